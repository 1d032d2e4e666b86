import { LabError } from '@lab/core';
import { checkBoard, copyBoard, type ReadonlyBoard } from '../rules/board';
import { checkGoal, type Goal, obstacle } from '../rules/goals';
import { Grid } from '../rules/grid';
import { givenOptions } from '../rules/options';
import { type Action, checkHistory, checkPar, checkPosition, type Game, type GameState, type Start } from './data';
import { stateOf, Table } from './table';

export function newGame(board: ReadonlyBoard, options: { goal?: Goal; par?: number } = {}): Game {
  const { goal = 'clear', par } = givenOptions(options);
  checkBoard(board);
  checkGoal(goal);
  checkPar(par, 'par');
  const start = { board: copyBoard(board), goal, ...(par === undefined ? {} : { par }) };
  return { start, actions: [], board: copyBoard(board), goal };
}

function replay(start: Start, actions: readonly Action[]): Game {
  const table = new Table(newGame(start.board, start));
  for (const action of actions) table.play(action);
  return table.game;
}

/** The game after a move or a power-up. A power-up that rules out `clear` changes the goal to `three`. */
export function play(game: Game, action: Action): Game {
  const table = new Table(game);
  table.play(action);
  return table.game;
}

/** The game before its last move or power-up. */
export function undo(game: Game): Game {
  checkHistory(game);
  const { start, actions } = game;
  if (actions.length === 0) throw new LabError('nothing-to-undo', 'there is nothing to undo');
  return replay(start, actions.slice(0, -1));
}

/** The same game, played for another goal from the start. Par belongs to the old goal, so it is dropped. */
export function withGoal(game: Game, goal: Goal): Game {
  checkHistory(game);
  checkGoal(goal);
  return goal === game.start.goal ? game : replay({ board: game.start.board, goal }, game.actions);
}

export function gameState(game: Game): GameState {
  checkPosition(game);
  return stateOf(Grid.of(game.board), game.goal);
}

/** Says why the game cannot be won, if counting pieces and columns is enough to prove that. It does not search. */
export function findObstacle(game: Game): string | undefined {
  checkPosition(game);
  return obstacle(Grid.of(game.board), game.goal);
}

import { LabError } from '@lab/core';
import { oneOf, optionsParser, wholeNumber } from '@lab/core/options';
import { type ClassicMove, checkBoard, copyBoard, type Move, type ReadonlyBoard } from '../rules/board';
import { checkGoal, GOALS, type Goal } from '../rules/goals';
import { type Action, checkGame, type Game, type GameState, MAX_PAR } from './data';
import { Table } from './table';

const parseOptions = optionsParser<{ goal?: Goal; par?: number }>({ goal: oneOf(GOALS), par: wholeNumber(0, MAX_PAR) });

/** A game with nothing played. Its goal is `clear` unless given. */
export function newGame(board: ReadonlyBoard, options: { goal?: Goal; par?: number } = {}): Game {
  const { goal = 'clear', par } = parseOptions(options);
  checkBoard(board);
  const start = { board: copyBoard(board), goal, ...(par === undefined ? {} : { par }) };
  return { start, actions: [], board: copyBoard(board), goal };
}

/** The game after a move or a power-up. A power-up that rules out `clear` changes the goal to `three`. */
export function play(game: Game, action: Action | Move | ClassicMove): Game {
  const table = new Table(game);
  table.play(action);
  return table.game;
}

/** The game before its last move or power-up. */
export function undo(game: Game): Game {
  const table = new Table(game);
  table.undo();
  return table.game;
}

/** The same game, played for another goal from the start. Par belongs to the old goal, so it is dropped. */
export function withGoal(game: Game, goal: Goal): Game {
  checkGame(game);
  checkGoal(goal);
  if (goal === game.start.goal) return game;
  const table = new Table(newGame(game.start.board, { goal }));
  for (const action of game.actions) table.play(action);
  return table.game;
}

/** The game with that goal from now on. Throws `goal-ruled-out` if a power-up has made the goal impossible. */
export function adoptGoal(game: Game, goal: Goal): Game {
  checkGame(game);
  const changed = goal === game.goal ? game : withGoal(game, goal);
  if (changed.goal === goal) return changed;
  throw new LabError('goal-ruled-out', `a power-up has ruled out the goal ${goal}; undo it`);
}

/** Whether the game is won, stuck or still being played. */
export function gameState(game: Game): GameState {
  return new Table(game).standing.state;
}

/** Says why the game cannot be won, if counting pieces and columns is enough to prove that. It does not search. */
export function findObstacle(game: Game): string | undefined {
  return new Table(game).standing.obstacle;
}

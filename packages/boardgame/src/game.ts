import { LabError, quote, ValueError } from '@lab/core';
import { checkBoard, copyBoard, type Move, type ReadonlyBoard } from './rules/board';
import { checkGoal, type Goal, meetsGoal, obstacle } from './rules/goals';
import { Grid } from './rules/grid';
import { applyMove, availableMoves } from './rules/moves';
import { boardCombiner, cornerDestroyer } from './rules/power-ups';

/** The save format allows nine digits for par. */
const MAX_PAR = 999_999_999;

/** A move or a power-up. */
export type Action = ({ type: 'move' } & Move) | { type: 'corners' } | { type: 'combine'; board: ReadonlyBoard };

export interface Start {
  readonly board: ReadonlyBoard;
  readonly goal: Goal;
  /** The length of a known solution. */
  readonly par?: number;
}

/** A start, what has been played since, and the board and goal that this has led to. Never changed in place. */
export interface Game {
  readonly start: Start;
  readonly actions: readonly Action[];
  readonly board: ReadonlyBoard;
  readonly goal: Goal;
}

/** `stuck`: not won, and no move would change the board. */
export type GameState = 'playing' | 'won' | 'stuck';

/** A game that changes in place, so that a long one replays quickly. */
export class Table {
  readonly #start: Start;
  readonly #actions: Action[];
  #grid: Grid;
  #goal: Goal;

  constructor({ start, actions, board, goal }: Game) {
    this.#start = start;
    this.#actions = [...actions];
    this.#grid = Grid.of(board);
    this.#goal = goal;
  }

  get game(): Game {
    return { start: this.#start, actions: [...this.#actions], board: this.#grid.toBoard(), goal: this.#goal };
  }

  play(action: Action): void {
    switch (action.type) {
      case 'move':
        applyMove(this.#grid, action);
        this.#actions.push({ ...action });
        return;
      case 'corners': {
        const board = this.#grid.toBoard();
        cornerDestroyer(board);
        this.#powerUp({ type: 'corners' }, board);
        return;
      }
      case 'combine': {
        const board = boardCombiner(this.#grid.toBoard(), action.board);
        this.#powerUp({ type: 'combine', board: copyBoard(action.board) }, board);
        return;
      }
      default:
        throw new ValueError(`an action is move, corners or combine, not ${quote(String((action as Action).type))}`);
    }
  }

  #powerUp(action: Action, result: ReadonlyBoard): void {
    this.#actions.push(action);
    this.#grid = Grid.of(result);
    if (obstacle(this.#grid, 'clear')) this.#goal = 'three';
  }
}

export function newGame(board: ReadonlyBoard, { goal = 'clear', par }: { goal?: Goal; par?: number } = {}): Game {
  checkBoard(board);
  checkGoal(goal);
  if (par !== undefined && !(Number.isInteger(par) && par >= 0 && par <= MAX_PAR)) {
    throw new ValueError(`par must be a whole number from 0 to ${MAX_PAR}, not ${par}`);
  }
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
export function undo({ start, actions }: Game): Game {
  if (actions.length === 0) throw new LabError('nothing-to-undo', 'there is nothing to undo');
  return replay(start, actions.slice(0, -1));
}

/** The same game, played for another goal from the start. Par belongs to the old goal, so it is dropped. */
export function withGoal(game: Game, goal: Goal): Game {
  return goal === game.start.goal ? game : replay({ board: game.start.board, goal }, game.actions);
}

export function gameState({ board, goal }: Game): GameState {
  if (meetsGoal(Grid.of(board), goal)) return 'won';
  return availableMoves(board).length > 0 ? 'playing' : 'stuck';
}

/** Says why the game cannot be won, if counting pieces and columns is enough to prove that. It does not search. */
export function findObstacle({ board, goal }: Game): string | undefined {
  return obstacle(Grid.of(board), goal);
}

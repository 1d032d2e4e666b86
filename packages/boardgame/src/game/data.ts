// A game as plain data, and the checks on one that a caller passes in.
import { checkArgument, checkObject } from '@lab/core';
import { checkBoard, checkMoveFields, type Move, type ReadonlyBoard } from '../rules/board';
import { checkGoal, type Goal } from '../rules/goals';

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

/** How a game stands. */
export interface Standing {
  state: GameState;
  /** How many moves have been played. */
  moves: number;
  /** How many power-ups have been played. */
  powerUps: number;
  /** The length of the solution found at the deal. It no longer applies once a power-up has been played. */
  par?: number;
  /** Why the game cannot be won, if counting pieces and columns proves that. */
  obstacle?: string;
}

const ACTION_TYPES: readonly string[] = ['move', 'corners', 'combine'];

/** The save format allows nine digits for par. */
export const MAX_PAR = 999_999_999;

/** Checks the kind of an action. Whether the rules allow it shows when it is played. */
export function checkAction(action: Action, name: string): void {
  checkObject(name, action);
  checkArgument(ACTION_TYPES.includes(action.type), `${name}.type`, 'move, corners or combine', action.type);
  if (action.type === 'combine') checkBoard(action.board, `${name}.board`);
}

function checkPosition(game: Start, name: string): void {
  checkObject(name, game);
  checkBoard(game.board, `${name}.board`);
  checkGoal(game.goal, `${name}.goal`);
}

export function checkGame(game: Game, name: string = 'game'): void {
  checkPosition(game, name);
  checkPosition(game.start, `${name}.start`);
  const par = game.start.par ?? 0;
  checkArgument(Number.isInteger(par) && par >= 0 && par <= MAX_PAR, `${name}.start.par`, 'a number of moves', par);
  checkArgument(Array.isArray(game.actions), `${name}.actions`, 'an array', game.actions);
  const actionName = `an action of ${name}.actions`;
  for (const action of game.actions) {
    checkAction(action, actionName);
    if (action.type === 'move') checkMoveFields(action, actionName);
  }
}

// How a game stands, as data and as the sentences that a player reads.
import { groupDigits } from '@lab/core';
import { findObstacle, type Game, type GameState, gameState } from '../game';
import type { Goal } from '../rules/goals';

const GOALS: Readonly<Record<Goal, string>> = { clear: 'clear the board', three: 'leave at most three of each colour' };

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

/** "1 move", "2,048 moves". */
export function inMoves(count: number): string {
  return count === 1 ? '1 move' : `${groupDigits(count)} moves`;
}

function countMoves({ actions }: Game): number {
  return actions.filter(({ type }) => type === 'move').length;
}

function parOf(game: Game): number | undefined {
  const isAsDealt = game.goal === game.start.goal && countMoves(game) === game.actions.length;
  return isAsDealt ? game.start.par : undefined;
}

export function standingOf(game: Game): Standing {
  const moves = countMoves(game);
  const powerUps = game.actions.length - moves;
  return { state: gameState(game), moves, powerUps, par: parOf(game), obstacle: findObstacle(game) };
}

/** The goal, the moves played and par, as in "Goal: clear the board. 2 moves played, par 7." */
export function describeScore(game: Game): string {
  const par = parOf(game);
  const played = `${inMoves(countMoves(game))} played`;
  return `Goal: ${GOALS[game.goal]}. ${par === undefined ? played : `${played}, par ${par}`}.`;
}

/** Says that the game is won, stuck or out of reach. Returns undefined while play can go on. */
export function describeVerdict(game: Game): string | undefined {
  const { state, moves, obstacle } = standingOf(game);
  if (state === 'won') return `Won in ${inMoves(moves)}!`;
  if (state === 'stuck') return 'Stuck: no move is left. Undo, or use a power-up.';
  return obstacle === undefined ? undefined : `This cannot be won as it stands: ${obstacle}.`;
}

/** Says that a turn has changed the goal. Returns undefined if it has not. */
export function describeGoalChange(before: Game, after: Game): string | undefined {
  if (before.goal === after.goal) return undefined;
  const change = `goal is now ${after.goal}: ${GOALS[after.goal]}.`;
  return after.goal === 'three' ? `The board can no longer be cleared, so the ${change}` : `The ${change}`;
}

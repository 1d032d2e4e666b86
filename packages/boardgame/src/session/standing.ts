// How a game stands, as data and as the sentences that a player reads.
import { checkObject, plural } from '@lab/core';
import type { Game, Standing } from '../game/data';
import { Table } from '../game/table';
import { checkGoal, type Goal } from '../rules/goals';

const GOALS: Readonly<Record<Goal, string>> = { clear: 'clear the board', three: 'leave at most three of each colour' };

/** Whether a game is won, stuck or out of reach, and how much has been played. */
export function standingOf(game: Game | Table): Standing {
  return (game instanceof Table ? game : new Table(game)).standing;
}

/** The goal, the moves played and par, as in "Goal: clear the board. 2 moves played, par 7." */
export function describeScore(game: Game | Table): string {
  const { moves, par } = standingOf(game);
  const played = `${plural(moves, 'move')} played`;
  return `Goal: ${GOALS[game.goal]}. ${par === undefined ? played : `${played}, par ${par}`}.`;
}

/** Says that the game is won, stuck or out of reach. Returns undefined while play can go on. */
export function describeVerdict(game: Game | Table): string | undefined {
  const { state, moves, obstacle } = standingOf(game);
  if (state === 'won') return `Won in ${plural(moves, 'move')}!`;
  if (state === 'stuck') return 'Stuck: no move is left. Undo, or use a power-up.';
  return obstacle === undefined ? undefined : `This cannot be won as it stands: ${obstacle}.`;
}

/** Says that a turn has changed the goal. Returns undefined if it has not. */
export function describeGoalChange(before: Pick<Game, 'goal'>, after: Pick<Game, 'goal'>): string | undefined {
  for (const [name, game] of Object.entries({ before, after })) {
    checkObject(name, game);
    checkGoal(game.goal, `${name}.goal`);
  }
  if (before.goal === after.goal) return undefined;
  const change = `goal is now ${after.goal}: ${GOALS[after.goal]}.`;
  return after.goal === 'three' ? `The board can no longer be cleared, so the ${change}` : `The ${change}`;
}

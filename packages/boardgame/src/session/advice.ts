// Hints during play, and what a player is told about a search.
import { checkArgument, checkObject, plural, type WorkOptions } from '@lab/core';
import { formatBoard } from '../formats/bare-board';
import { checkGame, type Game } from '../game/data';
import { play } from '../game/game';
import { checkMoveFields, type Direction } from '../rules/board';
import { hint, type Solution, type Status, solve } from '../solver/solve';

/** The budget for finding a promising move, after a whole search has found no win. */
const GUESS_STEPS = 3_000_000;
const STATUSES: readonly Status[] = ['optimal', 'solved', 'unwinnable', 'unknown'];
const DIRECTION_NAMES: Readonly<Record<Direction, string>> = { u: 'up', d: 'down', l: 'left', r: 'right' };

/** A hint, and what `advise` needs to follow it up. */
export interface Advice {
  /** The next move, as `hint` gives it. */
  hint: Solution;
  /** The last solution that was found, and the game that it starts from. */
  plan?: { game: Game; solution: Solution };
}

function checkSolution(solution: Solution, name: string): void {
  checkObject(name, solution);
  const { status, moves } = solution;
  checkArgument(STATUSES.includes(status), `${name}.status`, 'optimal, solved, unwinnable or unknown', status);
  checkArgument(Array.isArray(moves), `${name}.moves`, 'an array', moves);
  for (const move of moves) checkMoveFields(move, `each of ${name}.moves`);
}

function checkAdvice(advice: Advice, name: string): void {
  checkObject(name, advice);
  if (!advice.plan) return;
  checkGame(advice.plan.game, `${name}.plan.game`);
  checkSolution(advice.plan.solution, `${name}.plan.solution`);
}

function isSamePosition(a: Game, b: Game): boolean {
  return a.goal === b.goal && formatBoard(a.board) === formatBoard(b.board);
}

/** What is left of a plan, if the player has since played its first move or nothing at all. */
function restOfPlan(plan: Advice['plan'], game: Game): Solution | undefined {
  if (!plan || plan.solution.moves.length === 0) return undefined;
  if (isSamePosition(plan.game, game)) return plan.solution;
  const [first, ...rest] = plan.solution.moves;
  const expected = play(plan.game, first);
  return isSamePosition(expected, game) ? { ...plan.solution, moves: rest } : undefined;
}

/**
 * Suggests the next move. Given the previous advice, it keeps to one solution for as long as the player does. Those
 * hints come at once, and they always end in a win, which a fresh search for each move cannot promise.
 */
export async function advise(game: Game, previous?: Advice, options: WorkOptions = {}): Promise<Advice> {
  checkGame(game);
  if (previous) checkAdvice(previous, 'previous');
  const { board, goal } = game;
  const solution = restOfPlan(previous?.plan, game) ?? (await solve(board, { ...options, goal }));
  if (solution.status === 'unknown') {
    const guess = await hint(board, { signal: options?.signal, goal, steps: GUESS_STEPS });
    return { hint: guess, plan: previous?.plan };
  }
  return { hint: { ...solution, moves: solution.moves.slice(0, 1) }, plan: { game, solution } };
}

/** One sentence on what a search found. */
export function describeSolution(solution: Solution): string {
  checkSolution(solution, 'solution');
  const { status, moves, reason } = solution;
  if (status === 'unwinnable') return `Unwinnable: ${reason}.`;
  if (status === 'unknown') return `Unknown: ${reason}.`;
  if (moves.length === 0) return 'Already won.';
  if (status === 'optimal') return `Optimal: ${plural(moves.length, 'move')}, and no solution is shorter.`;
  return `Solved in ${plural(moves.length, 'move')}; a shorter solution may exist.`;
}

/** Names the move to try, or says why there is none. */
export function describeHint(suggestion: Solution): string {
  checkSolution(suggestion, 'suggestion');
  if (suggestion.moves.length === 0) return describeSolution(suggestion);
  const [{ row, column, direction }] = suggestion.moves;
  const doubt = suggestion.status === 'unknown' ? ' It looks promising, but no win was found.' : '';
  return `Try row ${row}, column ${column}, ${DIRECTION_NAMES[direction]}.${doubt}`;
}

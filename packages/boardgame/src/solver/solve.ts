import { finishInSlices, type Work, type WorkOptions } from '@lab/core';
import { oneOf, optionsParser, satisfying } from '@lab/core/options';
import { checkBoard, type Move, type ReadonlyBoard } from '../rules/board';
import { GOALS, type Goal, meetsGoal, obstacle, sparePieces } from '../rules/goals';
import { Grid } from '../rules/grid';
import { availableMoves } from '../rules/moves';
import { type Attempt, Beam } from './beam';
import { Budget } from './budget';
import { searchExhaustively } from './exhaustive';
import { crop, extent } from './shape';
import { MAX_BEAM_PIECES, whittle } from './whittle';

export const DEFAULT_STEPS = 60_000_000;
/** Up to so many pieces, every position can be visited, and the budget is kept for that. */
const SMALL_BOARD = 18;
/** On a larger board, no longer solution can be proven shortest in reasonable time. */
const LONGEST_PROVABLE = 9;
/** Every search starts with this many exhaustive steps, which settle a board that is nearly won or nearly stuck. */
const GLANCE_STEPS = 20_000;
const MAX_WIDTH = 50_000;
/** The shares of the budget at which each stage ends. */
const SHARE = { findOnSmall: 1 / 100, find: 7 / 8, shorten: 1 / 8, prove: 1 / 6 } as const;

/** What a search has shown. */
export type Status = 'optimal' | 'solved' | 'unwinnable' | 'unknown';

/** The result of a search. */
export interface Solution {
  /** `optimal`: proven shortest. `solved`: a win. `unwinnable`: proven so. `unknown`: the budget ran out. */
  status: Status;
  moves: Move[];
  /** Why there is no solution, for `unwinnable` and `unknown`. */
  reason?: string;
}

/** What a search is for, and what it may spend. */
export interface SolveOptions extends WorkOptions {
  /** `clear` by default. */
  goal?: Goal;
  /** The budget. The same board and budget give the same answer on every machine. */
  steps?: number;
  /** Also ends the search after this long. */
  seconds?: number;
}

/** Widens the beam until it wins or passes `findLimit`, then looks for a shorter win until `shortenLimit`. */
export function* findWin(start: Grid, budget: Budget, findLimit: number, shortenLimit: number): Work<Attempt> {
  const beam = new Beam(start, budget);
  let best: Attempt = { isWin: false, moves: [] };
  let width = Math.ceil(200_000 / (start.width * start.height + 50) ** 2);
  for (;;) {
    const spentBefore = budget.spent;
    const maxMoves = best.isWin ? best.moves.length - 1 : Infinity;
    const attempt = yield* beam.search(width, maxMoves, best.isWin ? shortenLimit : findLimit);
    if (attempt.isWin || (!best.isWin && attempt.moves.length > 0)) best = attempt;
    const limit = best.isWin ? shortenLimit : findLimit;
    // A beam's cost grows with its width, so the last one shows how wide a beam the remaining steps can pay for.
    const lastCost = budget.spent - spentBefore + 1;
    const affordable = Math.floor((0.9 * width * (limit - budget.spent)) / lastCost);
    // The cost of a narrow beam says little about a wide one, so the width grows by stages.
    const wider = Math.min(MAX_WIDTH, affordable, width * (best.isWin ? 16 : 4));
    if (wider <= width || budget.isPast(limit)) return best;
    width = wider;
  }
}

function exhausted(board: ReadonlyBoard): Solution {
  const isStuck = availableMoves(board).length === 0;
  const reason = isStuck ? 'no move is left' : 'every sequence of moves has been tried, and none wins';
  return { status: 'unwinnable', moves: [], reason };
}

function unproven({ isWin, moves }: Attempt): Solution {
  if (isWin) return { status: 'solved', moves };
  return { status: 'unknown', moves, reason: 'the search ended before it found a win or proved that there is none' };
}

export function* searchLarge(grid: Grid, budget: Budget): Work<Solution> {
  const opening = yield* whittle(grid, budget, budget.steps * SHARE.find);
  if (grid.countPieces() === sparePieces(grid)) return { status: 'solved', moves: opening };
  // Once a square has gone, the pieces are packed into the top left corner.
  const rest = opening.length > 0 ? crop(grid, 0, 0, extent(grid, 0)) : grid;
  const shortenLimit = Math.min(budget.steps, budget.spent + budget.steps * SHARE.shorten);
  const { isWin, moves } = yield* findWin(rest, budget, budget.steps, shortenLimit);
  return unproven({ isWin, moves: [...opening, ...moves] });
}

/** Solves a board. With the status `unknown`, the moves lead to the most promising position that was found. */
export function* search(board: ReadonlyBoard, goal: Goal, budget: Budget): Work<Solution> {
  const start = Grid.of(board);
  if (meetsGoal(start, goal)) return { status: 'optimal', moves: [] };
  const reason = obstacle(start, goal);
  if (reason) return { status: 'unwinnable', moves: [], reason };

  const { steps } = budget;
  const glance = yield* searchExhaustively(start, Infinity, budget, Math.min(GLANCE_STEPS, steps / 2));
  if (glance !== 'unknown') return glance === 'none' ? exhausted(board) : { status: 'optimal', moves: glance };

  if (start.countPieces() > MAX_BEAM_PIECES) return yield* searchLarge(start, budget);

  const isSmall = start.countPieces() <= SMALL_BOARD;
  const findLimit = steps * (isSmall ? SHARE.findOnSmall : SHARE.find);
  const shortenLimit = isSmall ? 0 : steps * SHARE.shorten;
  const { isWin, moves } = yield* findWin(start, budget, findLimit, shortenLimit);
  if (isWin && !isSmall && moves.length > LONGEST_PROVABLE) return { status: 'solved', moves };

  const limit = isSmall || !isWin ? steps : steps * SHARE.prove;
  const shorter = yield* searchExhaustively(start, isWin ? moves.length - 1 : Infinity, budget, limit);
  if (shorter === 'none') return isWin ? { status: 'optimal', moves } : exhausted(board);
  if (shorter !== 'unknown') return { status: 'optimal', moves: shorter };
  return unproven({ isWin, moves });
}

const parseOptions = optionsParser<Omit<SolveOptions, keyof WorkOptions>>({
  goal: oneOf(GOALS),
  steps: satisfying((steps) => Number.isFinite(steps) && (steps as number) > 0, 'a positive number'),
  seconds: satisfying((seconds) => typeof seconds === 'number' && seconds > 0, 'a positive number'),
});

/** Checks what a search is asked for, and starts its clock. */
export function prepare(board: ReadonlyBoard, options: SolveOptions): { goal: Goal; budget: Budget } {
  checkBoard(board);
  const { goal = 'clear', steps = DEFAULT_STEPS, seconds } = parseOptions(options);
  return { goal, budget: new Budget(steps, seconds) };
}

function searchInSlices(board: ReadonlyBoard, options: SolveOptions): Promise<Solution> {
  const { goal, budget } = prepare(board, options);
  return finishInSlices(search(board, goal, budget), options);
}

/** A way to win, as short as the budget allows. There are no moves unless the status is `optimal` or `solved`. */
export async function solve(board: ReadonlyBoard, options: SolveOptions = {}): Promise<Solution> {
  const solution = await searchInSlices(board, options);
  return solution.status === 'unknown' ? { ...solution, moves: [] } : solution;
}

/** The first move of a solution. With the status `unknown` it is a move that looks promising. */
export async function hint(board: ReadonlyBoard, options: SolveOptions = {}): Promise<Solution> {
  const solution = await searchInSlices(board, options);
  return { ...solution, moves: solution.moves.slice(0, 1) };
}

import type { Work } from '@lab/core';
import type { ReadonlyBoard } from '../rules/board';
import { meetsGoal, obstacle } from '../rules/goals';
import { Grid } from '../rules/grid';
import { searchExhaustively } from './exhaustive';
import { findWin, prepare, type SolveOptions, searchLarge } from './solve';
import { MAX_BEAM_PIECES } from './whittle';

/** `unknown`: counting does not rule a win out, and the search found none within its budget. */
export type Outlook = 'won' | 'winnable' | 'unwinnable' | 'unknown';

/**
 * Whether a board can be won under the goal `three`, for a player who has just heard that it cannot be cleared. Any
 * win will do, so this is quicker than `solve`, which goes on to shorten it.
 */
export function* outlookUnderThree(
  board: ReadonlyBoard,
  options: Pick<SolveOptions, 'steps' | 'seconds'> = {},
): Work<Outlook> {
  const { budget } = prepare(board, options);
  const grid = Grid.of(board);
  if (meetsGoal(grid, 'three')) return 'won';
  if (obstacle(grid, 'three')) return 'unwinnable';
  if (grid.countPieces() > MAX_BEAM_PIECES) {
    const { status } = yield* searchLarge(grid, budget);
    return status === 'solved' ? 'winnable' : 'unknown';
  }
  const { isWin } = yield* findWin(grid, budget, budget.steps / 2, 0);
  if (isWin) return 'winnable';
  const moves = yield* searchExhaustively(grid, Infinity, budget, budget.steps);
  if (moves === 'unknown') return 'unknown';
  return moves === 'none' ? 'unwinnable' : 'winnable';
}

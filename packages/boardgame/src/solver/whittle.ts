import type { Move } from '../rules/board';
import type { Grid } from '../rules/grid';
import { applyMove } from '../rules/moves';
import { Beam } from './beam';
import type { Budget, Work } from './budget';
import { stepsToSettle } from './explorer';
import { crop, extent } from './shape';

/** A beam over the whole board is affordable up to so many pieces. */
export const MAX_BEAM_PIECES = 256;
const WINDOW_CELLS = 256;
const WINDOW_SIDE = 16;
/** The window takes in the start of a tail, so that the search can avoid making it longer. */
const TAIL_IN_WINDOW = 4;
const BEAM_WIDTHS: number[] = [1, 8, 64, 512];

/** Moves that make a square in a window at the far end of the board's longer side, which keeps the board compact. */
function* planSquare(grid: Grid, budget: Budget, limit: number): Work<Move[] | undefined> {
  const [outer, inner] = [extent(grid, 0), extent(grid, 1)];
  const width = Math.min(outer.width, inner.width + TAIL_IN_WINDOW);
  const height = Math.min(outer.height, inner.height + TAIL_IN_WINDOW);
  const across = Math.max(2, Math.min(WINDOW_SIDE, width, height));
  const along = Math.max(2, Math.min(Math.floor(WINDOW_CELLS / across), Math.max(width, height)));
  const isWide = width > height;
  const [top, left] = isWide ? [0, Math.max(0, width - along)] : [Math.max(0, height - along), 0];
  const window = crop(grid, top, left, isWide ? { width: along, height: across } : { width: across, height: along });
  const beam = new Beam(window, budget, 'square');
  for (const beamWidth of BEAM_WIDTHS) {
    const { isWin, moves } = yield* beam.search(beamWidth, Infinity, limit);
    if (isWin) return moves.map((move) => ({ ...move, row: top + move.row, column: left + move.column }));
  }
  return undefined;
}

/** Plays on a large board in place, a square at a time, until it is small enough for a beam or no square is found. */
export function* whittle(grid: Grid, budget: Budget, limit: number): Work<Move[]> {
  const played: Move[] = [];
  for (let pieces = grid.countPieces(); pieces > MAX_BEAM_PIECES; ) {
    const plan = yield* planSquare(grid, budget, limit);
    if (!plan) break;
    for (const move of plan) {
      played.push(move);
      const squares = applyMove(grid, move);
      budget.spent += squares * stepsToSettle(grid) + (stepsToSettle(grid) >> 2);
      pieces -= 4 * squares;
      // A square across the window's edge can end the plan early.
      if (squares > 0) break;
    }
  }
  return played;
}

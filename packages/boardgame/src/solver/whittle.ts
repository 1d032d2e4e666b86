import type { Move, Size } from '../rules/board';
import { Grid } from '../rules/grid';
import { applyMove } from '../rules/moves';
import { Beam } from './beam';
import type { Budget, Work } from './budget';
import { stepsToSettle } from './explorer';

/** A beam over the whole board is affordable up to so many pieces. */
export const MAX_BEAM_PIECES = 256;
const WINDOW_CELLS = 256;
const WINDOW_SIDE = 16;
const BEAM_WIDTHS: number[] = [1, 8, 64, 512];

/** The part of a grid of this size from a corner on. */
export function crop(grid: Grid, top: number, left: number, size: Size): Grid {
  const part = new Grid(size);
  for (let row = 0; row < size.height; row++) {
    const start = grid.index(top + row, left);
    part.cells.set(grid.cells.subarray(start, start + size.width), part.index(row, 0));
  }
  return part;
}

/** How far the pieces reach along one row and down one column. */
export function extent(grid: Grid, line: number): Size {
  let { width, height } = grid;
  while (width > 0 && grid.cells[grid.index(line, width - 1)] === 0) width--;
  while (height > 0 && grid.cells[grid.index(height - 1, line)] === 0) height--;
  return { width, height };
}

/** Moves that make a square in a window at the far end of the board's longer side, which keeps the board compact. */
function* planSquare(grid: Grid, budget: Budget, limit: number): Work<Move[] | undefined> {
  // Line 0 may run on with pieces that can never be part of a square.
  const { width, height } = extent(grid, 1);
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

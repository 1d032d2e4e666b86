import type { Work } from '@lab/core';
import type { Move } from '../rules/board';
import type { Grid } from '../rules/grid';
import { applyMove } from '../rules/moves';
import { Beam } from './beam';
import type { Budget } from './budget';
import { stepsToSettle } from './explorer';
import { crop, extent } from './shape';

/** A beam over the whole board is affordable up to so many pieces. */
export const MAX_BEAM_PIECES = 256;
const WINDOW_CELLS = 256;
const WINDOW_SIDE = 16;
/** The window takes in the start of a tail, so that the search can avoid making it longer. */
const TAIL_IN_WINDOW = 4;
const BEAM_WIDTHS: number[] = [1, 8, 64, 512];

/** The part of a grid that is searched for the next square, and where it lies. */
interface Window {
  part: Grid;
  top: number;
  left: number;
}

/** The window lies at the far end of the board's longer side, because taking squares there keeps the board compact. */
function chooseWindow(grid: Grid): Window {
  const outer = extent(grid, 0);
  const inner = extent(grid, 1);
  const width = Math.min(outer.width, inner.width + TAIL_IN_WINDOW);
  const height = Math.min(outer.height, inner.height + TAIL_IN_WINDOW);
  const across = Math.max(2, Math.min(WINDOW_SIDE, width, height));
  const along = Math.max(2, Math.min(Math.floor(WINDOW_CELLS / across), Math.max(width, height)));
  if (width > height) {
    const left = Math.max(0, width - along);
    return { part: crop(grid, 0, left, { width: along, height: across }), top: 0, left };
  }
  const top = Math.max(0, height - along);
  return { part: crop(grid, top, 0, { width: across, height: along }), top, left: 0 };
}

/** Moves that make one square, or undefined if none were found. */
function* planSquare(grid: Grid, budget: Budget, limit: number): Work<Move[] | undefined> {
  const { part, top, left } = chooseWindow(grid);
  const beam = new Beam(part, budget, 'square');
  for (const beamWidth of BEAM_WIDTHS) {
    const { isWin, moves } = yield* beam.search(beamWidth, Infinity, limit);
    if (isWin) return moves.map((move) => ({ ...move, row: top + move.row, column: left + move.column }));
  }
  return undefined;
}

/** Plays on a large board in place, a square at a time, until it is small enough for a beam or no square is found. */
export function* whittle(grid: Grid, budget: Budget, limit: number): Work<Move[]> {
  const played: Move[] = [];
  let pieces = grid.countPieces();
  while (pieces > MAX_BEAM_PIECES) {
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

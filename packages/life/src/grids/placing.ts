// Where cells go on a bounded grid.
import { LabError } from '@lab/core';
import { encloses } from '../cells/bounds';
import type { Cells } from '../cells/cells';
import { crop } from '../cells/crop';
import { type Grid, gridBounds } from './grid';

/** Keeps the size that a header claims finite, however many digits it has. */
const LARGEST_CLAIM = 1e300;

/** As Golly places an RLE body: centred by its header if that fits, else in the grid's top-left corner. */
export function placeByHeader(cells: Cells, grid: Grid, [width, height]: [number, number] = [0, 0]): Cells {
  const fitsAlong = (size: number, side: number): boolean => size > 0 && (side === 0 || size <= side);
  const fits = fitsAlong(width, grid.width) && fitsAlong(height, grid.height);
  const halfOf = (size: number): number => Math.floor(Math.min(size, LARGEST_CLAIM) / 2);
  return cells.translate(-halfOf(fits ? width : grid.width), -halfOf(fits ? height : grid.height));
}

export function liesOn(cells: Cells, grid: Grid): boolean {
  return !cells.bounds || encloses(gridBounds(grid, cells.bounds), cells.bounds);
}

/** The cells that lie on the grid. */
export function clipTo(cells: Cells, grid: Grid): Cells {
  return liesOn(cells, grid) ? cells : crop(cells, gridBounds(grid, cells.bounds));
}

export function centreOn(cells: Cells, grid: Grid): Cells {
  const { bounds } = cells;
  if (!bounds) return cells;
  const area = gridBounds(grid, bounds);
  if (bounds.width > area.width || bounds.height > area.height) {
    const sizes = `${bounds.width}x${bounds.height} cells and does not fit a grid of ${grid.width}x${grid.height}`;
    throw new LabError('grid-too-small', `the pattern is ${sizes}`);
  }
  const left = area.x + (area.width - bounds.width) / 2n;
  const top = area.y + (area.height - bounds.height) / 2n;
  return cells.translate(left - bounds.x, top - bounds.y);
}

import type { Size } from '../rules/board';
import { Grid } from '../rules/grid';

/** How far the pieces reach along row number `line`, as the width, and down column number `line`, as the height. */
export function extent(grid: Grid, line: number): Size {
  let { width, height } = grid;
  while (width > 0 && grid.cells[grid.index(line, width - 1)] === 0) width--;
  while (height > 0 && grid.cells[grid.index(height - 1, line)] === 0) height--;
  return { width, height };
}

/** How far the first row and column stick out past the second. Pieces in single file can hardly move. */
export function tailLength(grid: Grid): number {
  const outer = extent(grid, 0);
  const inner = extent(grid, 1);
  return outer.width - inner.width + outer.height - inner.height;
}

/** A copy of the rectangle of a grid that has this top left corner and this size. */
export function crop(grid: Grid, top: number, left: number, size: Size): Grid {
  const part = new Grid(size);
  for (let row = 0; row < size.height; row++) {
    const start = grid.index(top + row, left);
    part.cells.set(grid.cells.subarray(start, start + size.width), part.index(row, 0));
  }
  return part;
}

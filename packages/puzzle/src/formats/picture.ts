import { checkString } from '@lab/core';
import { callback, conform } from '@lab/core/options';
import { displayWidth } from '@lab/sheet';
import { GRID } from '../arguments';
import { checkGridSize, type Grid } from '../puzzle';

/** May replace a cell, or wrap it in a terminal's colour codes. */
export type Paint = (cell: string, row: number, column: number) => string;

/** The lines of a grid for a terminal, with its rows and columns numbered. */
export function* drawGrid(grid: Grid, paint: Paint = (cell: string): string => cell): Generator<string> {
  conform('grid', GRID, grid);
  conform('paint', callback(), paint);
  if (grid.length === 0) checkGridSize(0, 0);
  const margin = String(grid.length - 1).length;
  let pitch = String(grid[0].length - 1).length;
  for (const cells of grid) for (const cell of cells) pitch = Math.max(pitch, displayWidth(cell));
  const gaps = Array.from({ length: pitch + 1 }, (_, used) => ' '.repeat(pitch + 1 - used));
  yield ' '.repeat(margin + 1) + grid[0].map((_, column) => String(column).padStart(pitch + 1)).join('');
  for (const [row, cells] of grid.entries()) {
    let line = `${String(row).padStart(margin)} `;
    for (let column = 0; column < cells.length; column++) {
      const cell = cells[column];
      const painted = cell && paint(cell, row, column);
      checkString('the result of paint', painted);
      // Colour codes round a cell take no room, but a replacement has a width of its own.
      const visible = painted.includes(cell) ? cell : painted;
      line += (gaps[displayWidth(visible)] ?? ' ') + painted;
    }
    yield line.trimEnd();
  }
}

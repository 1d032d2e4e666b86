import type { Grid } from '../puzzle';

/** May replace a cell, or wrap it in a terminal's colour codes. */
export type Paint = (cell: string, row: number, column: number) => string;

const DOUBLE_WIDTH = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}ー\uff01-\uff60]/u;

/** The columns that a cell takes on a terminal. */
export function displayWidth(cell: string): number {
  if (cell.length === 1 && cell < '\u0900') return 1;
  return DOUBLE_WIDTH.test(cell) ? 2 : [...cell.replace(/[\p{Mn}\p{Cf}]/gu, '')].length;
}

/** The lines of a grid for a terminal, with its rows and columns numbered. */
export function* drawGrid(grid: Grid, paint: Paint = (cell: string): string => cell): Generator<string> {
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
      line += gaps[displayWidth(painted.includes(cell) ? cell : painted)] + painted;
    }
    yield line.trimEnd();
  }
}

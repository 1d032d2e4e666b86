import { modulo } from '../numbers';
import type { Grid } from './grid';

/** A row or column of cells, counted from the grid's top-left corner. */
export interface Stretch {
  isRow: boolean;
  line: number;
  start: number;
}

/** The cell at distance d along `from` is also seen at distance (sign × d + shift) mod length along `to`. */
export interface Seam {
  from: Stretch;
  to: Stretch;
  length: number;
  sign: 1 | -1;
  shift: number;
}

/** The cell seen diagonally outside a corner. */
function seenAtCorner({ topology, width, height, edges, shift }: Grid, x: number, y: number): [number, number] {
  if (topology === 'cross-surface' || topology === 'sphere') return [x < 0 ? 0 : x - 1, y < 0 ? 0 : y - 1];
  const moved = (along: number, length: number, across: number): number =>
    topology === 'klein' ? length - 1 - along - shift : along + (across < 0 ? -shift : shift);
  const [column, row] = edges === 'horizontal' ? [moved(x, width, y), y] : [x, moved(y, height, x)];
  return [modulo(column, width), modulo(row, height)];
}

function cornerSeams(grid: Grid): Seam[] {
  return [-1, grid.width].flatMap((x) =>
    [-1, grid.height].map((y): Seam => {
      const [column, row] = seenAtCorner(grid, x, y);
      const from = { isRow: true, line: row, start: column };
      return { from, to: { isRow: true, line: y, start: x }, length: 1, sign: 1, shift: 0 };
    }),
  );
}

/** The seams from the top and bottom rows, or from the left and right columns. An endless side reaches ±`far`. */
function edgeSeams(grid: Grid, isRow: boolean, far: number): Seam[] {
  const { topology } = grid;
  const [side, across] = isRow ? [grid.width, grid.height] : [grid.height, grid.width];
  if (across === 0) return [];
  const [start, length] = side === 0 ? [-far, 2 * far] : [0, side];
  const isMarked = isRow === (grid.edges === 'horizontal');
  const shift = isMarked ? grid.shift : 0;

  return [true, false].map((isFirst): Seam => {
    const from = { isRow, line: isFirst ? 0 : across - 1, start };
    if (topology === 'sphere') {
      return { from, to: { isRow: !isRow, line: isFirst ? -1 : across, start }, length, sign: 1, shift: 0 };
    }
    const to = { isRow, line: isFirst ? across : -1, start };
    if (topology === 'cross-surface' || (topology === 'klein' && isMarked)) {
      return { from, to, length, sign: -1, shift: length - 1 - shift };
    }
    return { from, to, length, sign: 1, shift: shift && modulo(isFirst ? -shift : shift, length) };
  });
}

/** How a grid's edges are joined. */
export function gridSeams(grid: Grid, far: number): Seam[] {
  if (grid.topology === 'plane') return [];
  const corners = grid.width > 0 && grid.height > 0 ? cornerSeams(grid) : [];
  return [...edgeSeams(grid, true, far), ...edgeSeams(grid, false, far), ...corners];
}

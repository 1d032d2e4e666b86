// The obvious step, a cell at a time, for every rule and grid: what the engines are tested against.

import type { Grid } from '../grids/grid';
import type { Pattern } from '../pattern/pattern';
import { readRule } from '../rules/rule';

export type CellList = [x: number, y: number, state: number][];

export function listCells({ cells }: Pick<Pattern, 'cells'>): CellList {
  return [...cells].map(([x, y, state]) => [Number(x), Number(y), state]);
}

function wrap(value: number, length: number): number {
  return length === 0 ? value : ((value % length) + length) % length;
}

/** The cell seen at a place on the grid or one step outside it, both counted from the grid's corner. */
function seenAt({ topology, width: w, height: h, edges, shift }: Grid, x: number, y: number): number[] | undefined {
  const beside = w > 0 && (x < 0 || x >= w);
  const beyond = h > 0 && (y < 0 || y >= h);
  if (!beside && !beyond) return [x, y];
  if (topology === 'plane') return undefined;
  if (topology === 'torus') {
    if (edges === 'horizontal') return [wrap(x + (beyond ? Math.sign(y) * shift : 0), w), wrap(y, h)];
    return [wrap(x, w), wrap(y + (beside ? Math.sign(x) * shift : 0), h)];
  }
  if (topology === 'klein') {
    if (edges === 'horizontal') return [wrap(beyond ? w - 1 - x - shift : x, w), wrap(y, h)];
    return [wrap(x, w), wrap(beside ? h - 1 - y - shift : y, h)];
  }
  if (beside && beyond) return [x < 0 ? 0 : w - 1, y < 0 ? 0 : h - 1];
  if (topology === 'cross-surface') return beside ? [wrap(x, w), h - 1 - y] : [w - 1 - x, wrap(y, h)];
  return beside ? [y, x < 0 ? 0 : w - 1] : [y < 0 ? 0 : w - 1, x];
}

/** A pattern's cells some generations later, in reading order. */
export function plainAdvance(pattern: Pattern, generations: number): CellList {
  const { transition, states, grid } = readRule(pattern.rule);
  const { table } = transition;
  const start = listCells(pattern);
  const span = (side: number | undefined, axis: number): number[] => {
    if (side) return [-Math.floor(side / 2), side];
    const places = start.length > 0 ? start.map((cell) => cell[axis]) : [0];
    const first = Math.min(...places) - generations;
    return [first, Math.max(...places) + generations + 1 - first];
  };
  const [[left, width], [top, height]] = [span(grid?.width, 0), span(grid?.height, 1)];
  let cells = new Uint8Array(width * height);
  for (const [x, y, state] of start) cells[(y - top) * width + x - left] = state;

  const isAlive = (x: number, y: number): number => {
    if (x >= 0 && x < width && y >= 0 && y < height) return Number(cells[y * width + x] === 1);
    const [column, row] = (grid && seenAt(grid, x, y)) || [-1, -1];
    return column >= 0 && column < width && row >= 0 && row < height ? isAlive(column, row) : 0;
  };
  // Under a B0 rule, what is stored is how a cell differs from the background.
  const background = (generation: number): number => table[0] && (table[511] || generation % 2);
  for (let step = 0; step < generations; step++) {
    const generation = Number(pattern.generation % 2n) + step;
    cells = cells.map((state, index) => {
      const x = index % width;
      const y = Math.floor(index / width);
      let around = background(generation) ? 511 : 0;
      for (let bit = 0; bit < 9; bit++) around ^= isAlive(x + (bit % 3) - 1, y + Math.floor(bit / 3) - 1) << bit;
      if (state < 2 && table[around] !== background(generation + 1)) return 1;
      return state && (state + 1) % states;
    });
  }
  const list: CellList = [];
  for (const [index, state] of cells.entries()) {
    if (state) list.push([left + (index % width), top + Math.floor(index / width), state]);
  }
  return list;
}

// What the two kernels share whose tiles are 32×32 cells: they take the edges of a grid as a ring of tiles or as seams.
import { LEAF_SIDE } from '../../cells/quadtree';
import { type Grid, gridBounds, isPlainTorus } from '../../grids/grid';
import { gridSeams } from '../../grids/seams';
import type { ParsedPattern } from '../../pattern/pattern';
import type { BitTransition, LookupTransition } from '../../rules/parsed-rule';
import type { Workspace } from '../../wasm/workspace';
import type { Origin, TileKernel, Tiling } from '../tile-engine';

/** The exports of assembly/tiles and of assembly/lookup. */
export interface SmallTileKernel extends TileKernel {
  reset(states: number, neighbours: number, parity: number, memoryLimit: number): number;
  setGrid(left: number, top: number, right: number, bottom: number): void;
  setRing(column: number, row: number, columns: number, rows: number): void;
  addSeam(...seam: (number | boolean)[]): void;
}

/** Where the open sides of the universe are put: farther than any pattern gets, one generation at a time. */
const FAR: number = 2 ** 60;

function isWholeTiles({ width, height }: Grid): boolean {
  return width % LEAF_SIDE === 0 && height % LEAF_SIDE === 0;
}

function shapeUniverse(kernel: SmallTileKernel, grid: Grid | null, origin: Origin): void {
  kernel.setGrid(-FAR, -FAR, FAR, FAR);
  if (!grid) return;
  const corner = gridBounds(grid, null);
  const left = grid.width ? Number(corner.x - origin.x) : 0;
  const top = grid.height ? Number(corner.y - origin.y) : 0;
  if (isPlainTorus(grid) && isWholeTiles(grid)) {
    kernel.setRing(left / LEAF_SIDE, top / LEAF_SIDE, grid.width / LEAF_SIDE, grid.height / LEAF_SIDE);
    return;
  }
  const [firstColumn, lastColumn] = grid.width ? [left, left + grid.width - 1] : [-FAR, FAR];
  const [firstRow, lastRow] = grid.height ? [top, top + grid.height - 1] : [-FAR, FAR];
  kernel.setGrid(firstColumn, firstRow, lastColumn, lastRow);
  for (const { from, to, length, sign, shift } of gridSeams(grid, FAR)) {
    const [source, ghost] = [from, to].map(({ isRow, line, start }) =>
      isRow ? [true, top + line, left + start] : [false, left + line, top + start],
    );
    kernel.addSeam(...source, length, ...ghost, sign, shift);
  }
}

export function smallTiling(
  { rule, generation }: ParsedPattern<BitTransition | LookupTransition>,
  workspace: Workspace,
  kernel: SmallTileKernel,
  bytesPerTile: number,
): Tiling {
  return {
    kernel,
    bytesPerTile,
    // No tile is then cut by an edge.
    startsAtCorner: rule.grid !== null && isWholeTiles(rule.grid),
    reset(origin: Origin): boolean {
      if (!kernel.reset(rule.states, rule.transition.neighbours, Number(generation & 1n), workspace.bytes))
        return false;
      shapeUniverse(kernel, rule.grid, origin);
      return true;
    },
  };
}

import { countBits } from '../numbers';
import type { Bounds } from './bounds';
import { NodeCounter } from './measure';
import { LEAF_LEVEL, LEAF_SIDE, occupiedRow, type Quadtree, visitLeaves, visitSquares } from './quadtree';

/** From this scale up, whole nodes are counted as if their cells were spread evenly. */
const BLURRED_SCALE: number = 2 * LEAF_SIDE;

export function measureDensity(
  tree: Quadtree,
  area: Bounds,
  scale: number,
  columns: number,
  rows: number,
): Float32Array {
  const shares = new Float32Array(columns * rows);
  const add = (column: number, row: number, cells: number): void => {
    // However few the cells, a square that holds one must not round to empty.
    if (cells > 0 && column >= 0 && column < columns && row >= 0 && row < rows) {
      shares[row * columns + column] += Math.max(1e-30, cells / scale / scale);
    }
  };

  if (scale < BLURRED_SCALE) {
    visitLeaves(tree, area, (leaf, left, top) => {
      for (let row = 0; row < LEAF_SIDE; row++) {
        let bits = occupiedRow(tree, leaf, row);
        while (bits !== 0) {
          const column = Math.floor((left + 31 - Math.clz32(bits & -bits)) / scale);
          const within = -1 >>> Math.max(0, left + LEAF_SIDE - (column + 1) * scale);
          add(column, Math.floor((top + row) / scale), countBits(bits & within));
          bits &= ~within;
        }
      }
    });
    return shares;
  }

  const counter = new NodeCounter(tree);
  const level = Math.min(tree.level, Math.max(LEAF_LEVEL, Math.floor(Math.log2(scale)) - 1));
  const side = 2 ** level;
  visitSquares(tree, area, level, (node, x, y) => {
    const cells = counter.count(node, level);
    const column = Math.floor(x / scale);
    const row = Math.floor(y / scale);
    const west = Math.min(1, ((column + 1) * scale - x) / side);
    const north = Math.min(1, ((row + 1) * scale - y) / side);
    add(column, row, cells * west * north);
    add(column + 1, row, cells * (1 - west) * north);
    add(column, row + 1, cells * west * (1 - north));
    add(column + 1, row + 1, cells * (1 - west) * (1 - north));
  });
  return shares;
}

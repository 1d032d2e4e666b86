// Cells as the squares that a camera shows. This runs for every frame, so it fills an array that the caller keeps.
import type { Bounds } from '../cells/bounds';
import type { Cells } from '../cells/cells';
import { LEAF_SIDE, occupiedRow, stateAt, visitLeaves } from '../cells/quadtree';

/** The shade of a block whose cells are all alive. */
const FULL = 255;
/** Up to this side of a block, adding its cells one by one is quicker than `Cells.density`. */
const SMALL_BLOCK = 4;

function addCells({ tree }: Cells, area: Bounds, block: number, squares: Uint8Array): void {
  const [width, height] = [Number(area.width), Number(area.height)];
  const columnOf = Int32Array.from({ length: width }, (_, x) => x / block);
  const isState = block === 1 && tree.planes > 1;
  const weight = block === 1 ? 1 : Math.floor(FULL / block ** 2);
  visitLeaves(tree, area, (leaf, leafLeft, leafTop) => {
    // Marking these as integers keeps the loops below out of floating point.
    const [left, top] = [leafLeft | 0, leafTop | 0];
    const visible = (-1 << Math.max(0, -left)) & (-1 >>> Math.max(0, left + LEAF_SIDE - width));
    for (let row = Math.max(0, -top); row < Math.min(LEAF_SIDE, height - top); row++) {
      const start = (((top + row) / block) | 0) * ((width / block) | 0);
      for (let bits = occupiedRow(tree, leaf, row) & visible; bits !== 0; bits &= bits - 1) {
        const column = 31 - Math.clz32(bits & -bits);
        squares[start + columnOf[left + column]] += isState ? stateAt(tree, leaf, column, row) : weight;
      }
    }
  });
}

/**
 * Writes a square for each block of the area, row by row. A block of one cell gets its state. A larger one gets a
 * shade, from 0 if it is empty to about 255 if it is full.
 */
export function fillSquares(cells: Cells, area: Bounds, block: number, squares: Uint8Array): void {
  if (block <= SMALL_BLOCK) {
    addCells(cells, area, block, squares.fill(0));
    return;
  }
  const shares = cells.density(area, block);
  for (let index = 0; index < shares.length; index++) squares[index] = Math.min(FULL, Math.ceil(FULL * shares[index]));
}

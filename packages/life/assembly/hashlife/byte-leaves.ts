// The bottom of the recursion for lookup rules. A leaf is 4×4 states of a byte each, and four leaves make a block
// of 8×8, whose middle is known for up to 2 generations.
import { nextState } from '../lookup-rule';
import { bytesToPlanes, planesToBytes } from '../planes';
import { findSmallLeaf, join } from './store';

/** 32×32 cells on their way in or out. */
const cells: usize = memory.data(32 * 32, 16);
const rows: usize = memory.data(64, 16);

/** The next states of `count` cells of a row of eight, from its second cell on. */
function nextRow(north: u64, row: u64, south: u64, count: i32): u64 {
  if (!(north | row | south)) return 0;
  let next: u64 = 0;
  for (let shift: u64 = 0; shift < <u64>(8 * count); shift += 8) {
    next |= (<u64>inline.always(nextState(<u32>(north >> shift), <u32>(row >> shift), <u32>(south >> shift)))) << shift;
  }
  return next;
}

/** Steps a square of `side` cells in `rows`. What is left is two cells smaller, and starts in the same corner. */
function stepRows(side: i32): void {
  for (let row = rows; row < rows + 8 * (side - 2); row += 8) {
    store<u64>(row, inline.always(nextRow(load<u64>(row), load<u64>(row, 8), load<u64>(row, 16), side - 2)));
  }
}

/** The leaf whose top-left cell is at `corner`, in rows that are `stride` apart. */
function leafAt(corner: usize, stride: usize): usize {
  const upper = <u64>load<u32>(corner) | ((<u64>load<u32>(corner + stride)) << 32);
  return findSmallLeaf(upper, <u64>load<u32>(corner + 2 * stride) | ((<u64>load<u32>(corner + 3 * stride)) << 32));
}

function spreadPair(west: v128, east: v128, to: usize): void {
  v128.store(to, v128.shuffle<i32>(west, east, 0, 4, 1, 5));
  v128.store(to, v128.shuffle<i32>(west, east, 2, 6, 3, 7), 16);
}

/** The leaf in the middle of four, 0 to 2 generations later. */
export function evolveByteLeaves(nw: usize, ne: usize, sw: usize, se: usize, generations: i32): usize {
  spreadPair(v128.load(nw), v128.load(ne), rows);
  spreadPair(v128.load(sw), v128.load(se), rows + 32);
  if (generations > 0) stepRows(8);
  if (generations > 1) stepRows(6);
  // The middle has moved one row up and one column left with each step.
  return leafAt(rows + 9 * (2 - generations), 8);
}

function squareAt(corner: usize, side: usize): usize {
  if (side === 4) return leafAt(corner, 32);
  const half = side >> 1;
  const nw = squareAt(corner, half);
  return join(
    nw,
    squareAt(corner + half, half),
    squareAt(corner + 32 * half, half),
    squareAt(corner + 33 * half, half),
  );
}

function writeSquare(square: usize, corner: usize, side: usize): void {
  const half = side >> 1;
  for (let part: usize = 0; part < 4; part++) {
    // A leaf's parts are its rows, and a node's are its quarters.
    if (side === 4) store<u32>(corner + 32 * part, load<u32>(square + 4 * part));
    else writeSquare(load<usize>(square + 4 * part), corner + half * ((part & 1) + 16 * (part & 2)), half);
  }
}

export function byteNodeFromPlanes(planes: usize, planeCount: i32): usize {
  planesToBytes(planes, planeCount, cells, 32);
  return squareAt(cells, 32);
}

export function byteNodeToPlanes(node: usize, planes: usize, planeCount: i32): void {
  writeSquare(node, cells, 32);
  bytesToPlanes(cells, 32, planes, planeCount);
}

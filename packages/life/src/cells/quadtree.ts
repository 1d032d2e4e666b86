import type { Bounds } from './bounds';
import { fromTheBottomUp } from './recursion';

export const LEAF_LEVEL = 5;
export const LEAF_SIDE = 32;
/** Up to this level, positions within a node are exact as numbers. */
export const NUMBER_LEVEL = 52;
export const MAX_LEVEL = 4000;

/**
 * Cells as a tree of squares, in which equal squares may be shared. A node of level k is 2^k cells wide; it is a
 * leaf's number at `LEAF_LEVEL` and a branch's number above. Node 0, and no other, is empty.
 */
export interface Quadtree {
  /** Bits in a cell's state. */
  readonly planes: number;
  /** For each leaf and each plane, 32 rows of 32 bits, the leftmost cell lowest. */
  readonly leaves: Int32Array;
  /** For each branch, its north-west, north-east, south-west and south-east child. */
  readonly branches: Int32Array;
  readonly root: number;
  readonly level: number;
  /** The root's top-left cell. */
  readonly x: bigint;
  readonly y: bigint;
}

export function planesFor(states: number): number {
  return Math.max(1, 32 - Math.clz32(states - 1));
}

/** A row of a leaf, with a bit for each cell in any state but 0. */
export function occupiedRow({ planes, leaves }: Quadtree, leaf: number, row: number): number {
  let bits = 0;
  for (let plane = 0; plane < planes; plane++) bits |= leaves[(leaf * planes + plane) * LEAF_SIDE + row];
  return bits;
}

export function stateAt(
  { planes, leaves }: Pick<Quadtree, 'planes' | 'leaves'>,
  leaf: number,
  column: number,
  row: number,
): number {
  let state = 0;
  for (let plane = 0; plane < planes; plane++) {
    state |= ((leaves[(leaf * planes + plane) * LEAF_SIDE + row] >>> column) & 1) << plane;
  }
  return state;
}

type Visit = (node: number, x: number, y: number) => void;

export function visitLeaves(tree: Quadtree, area: Bounds, visit: Visit): void {
  visitSquares(tree, area, LEAF_LEVEL, visit);
}

/** Visits the nodes of one level that hold cells and meet `area`, with their corners counted from the area's. */
export function visitSquares(tree: Quadtree, area: Bounds, squareLevel: number, visit: Visit): void {
  const squareSide = 2 ** squareLevel;
  const { branches } = tree;
  const width = Number(area.width);
  const height = Number(area.height);

  function visitNear(node: number, side: number, x: number, y: number): void {
    if (node === 0 || x >= width || y >= height || x + side <= 0 || y + side <= 0) return;
    if (side === squareSide) {
      visit(node, x, y);
      return;
    }
    const half = side / 2;
    visitNear(branches[4 * node], half, x, y);
    visitNear(branches[4 * node + 1], half, x + half, y);
    visitNear(branches[4 * node + 2], half, x, y + half);
    visitNear(branches[4 * node + 3], half, x + half, y + half);
  }

  // Places in the high nodes need bigints, and there may be more such levels than the call stack holds.
  const waiting = [{ node: tree.root, level: tree.level, x: tree.x - area.x, y: tree.y - area.y }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { node, level, x, y } = next;
    if (level - squareLevel < NUMBER_LEVEL - LEAF_LEVEL) {
      visitNear(node, 2 ** level, Number(x), Number(y));
      continue;
    }
    const half = 1n << BigInt(level - 1);
    if (node === 0 || x >= area.width || y >= area.height || x + 2n * half <= 0n || y + 2n * half <= 0n) continue;
    for (let quarter = 3; quarter >= 0; quarter--) {
      const child = branches[4 * node + quarter];
      waiting.push({ node: child, level: level - 1, x: quarter & 1 ? x + half : x, y: quarter & 2 ? y + half : y });
    }
  }
}

/** Calls a recursion that remembers its results on the root, however deep the tree is. */
export function fromRoot<Result>(
  { root, level, branches }: Quadtree,
  recursion: (node: number, level: number) => Result,
): Result {
  return fromTheBottomUp(root, level, (node, quarter) => branches[4 * node + quarter], recursion);
}

/** An array with room for at least `length` numbers, the old ones kept. */
export function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const larger = new Int32Array(Math.max(length, 2 * array.length));
  larger.set(array);
  return larger;
}

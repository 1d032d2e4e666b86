// The hash of some cells is the sum of state × ACROSS^x × DOWN^y in 32 bits, so it does not depend on how a tree cuts them.
import type { Cells } from './cells';
import { distinctLeaves } from './measure';
import { fromRoot, LEAF_LEVEL, LEAF_SIDE, type Quadtree } from './quadtree';

const ACROSS = 0x2c1b3c6d;
const DOWN = 0x297a2d3b;
/** An odd number to this power is 1 in 32 bits. */
const ORDER_BITS = 30;

function power(base: number, exponent: bigint): number {
  let result = 1;
  let square = base;
  for (let bits = Number(BigInt.asUintN(ORDER_BITS, exponent)); bits > 0; bits >>= 1) {
    if (bits & 1) result = Math.imul(result, square);
    square = Math.imul(square, square);
  }
  return result;
}

/** The hashes of the 256 values of a row's first byte, then of its second, third and fourth. */
let byteHashes: Int32Array | undefined;

function hashBytes(): Int32Array {
  const hashes = new Int32Array(1024);
  for (let x = 0; x < LEAF_SIDE; x++) {
    const cell = power(ACROSS, BigInt(x));
    for (let byte = 0; byte < 256; byte++) if ((byte >> (x & 7)) & 1) hashes[256 * (x >> 3) + byte] += cell;
  }
  return hashes;
}

function hashLeaf({ planes, leaves }: Quadtree, leaf: number, bytes: Int32Array): number {
  let hash = 0;
  for (let row = LEAF_SIDE - 1; row >= 0; row--) {
    hash = Math.imul(hash, DOWN);
    for (let plane = 0; plane < planes; plane++) {
      const bits = leaves[(leaf * planes + plane) * LEAF_SIDE + row];
      if (bits === 0) continue;
      const west = bytes[bits & 255] + bytes[256 + ((bits >> 8) & 255)];
      hash = (hash + ((west + bytes[512 + ((bits >> 16) & 255)] + bytes[768 + (bits >>> 24)]) << plane)) | 0;
    }
  }
  return hash;
}

/** Equal cells have equal hashes, and others very seldom do. Places are counted from `origin`. */
export function hashCells({ tree }: Cells, origin: { x: bigint; y: bigint } = { x: 0n, y: 0n }): number {
  byteHashes ??= hashBytes();
  const bytes = byteHashes;
  const [east, south] = [ACROSS, DOWN].map((base) => {
    const bySide = [base];
    while (bySide.length < tree.level) bySide.push(Math.imul(bySide[bySide.length - 1], bySide[bySide.length - 1]));
    return bySide;
  });
  const leaves = new Float64Array(distinctLeaves(tree)).fill(Number.NaN);
  const branches = new Float64Array(tree.branches.length / 4).fill(Number.NaN);

  const hashNode = (node: number, level: number): number => {
    if (node === 0) return 0;
    const known = level === LEAF_LEVEL ? leaves : branches;
    if (!Number.isNaN(known[node])) return known[node];
    known[node] =
      level === LEAF_LEVEL
        ? hashLeaf(tree, node, bytes)
        : (hashHalf(4 * node, level - 1) + Math.imul(hashHalf(4 * node + 2, level - 1), south[level - 1])) | 0;
    return known[node];
  };
  const hashHalf = (west: number, level: number): number =>
    hashNode(tree.branches[west], level) + Math.imul(hashNode(tree.branches[west + 1], level), east[level]);

  const corner = Math.imul(power(ACROSS, tree.x - origin.x), power(DOWN, tree.y - origin.y));
  return Math.imul(fromRoot(tree, hashNode), corner);
}

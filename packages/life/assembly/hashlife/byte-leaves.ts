// The bottom of the recursion for lookup rules. A leaf is 4×4 states of a byte each, and four leaves make a block
// of 8×8, whose middle is known for up to 2 generations.
import { stepCells } from '../lookup-rule';
import { bytesToPlanes, occupied, planesToBytes } from '../planes';
import { BLOCKS, CONTENTS, desk } from './desk';
import { findLeaf, findLeaves, join } from './table';

/** 32×32 cells on their way in or out. */
const cells: usize = memory.data(32 * 32, 16);

// A set of a block's cells has a bit for each, in reading order.
const MIDDLE_SIX: u64 = ((<u64>0x007e7e7e) << 32) | 0x7e7e7e00;
const MIDDLE_FOUR: u64 = ((<u64>0x00003c3c) << 32) | 0x3c3c0000;
/** Stands for the generation before a block's first, so that only empty space is taken to stay as it is. */
const nothing: usize = memory.data(64, 64);
/** A block's three generations lie one after the other. */
const BLOCK_BYTES: usize = 3 * 64;

function differing(first: usize, second: usize, offset: usize): u64 {
  return (<u64>occupied(v128.xor(v128.load(first + offset), v128.load(second + offset)))) << offset;
}

/** Steps those of the `wanted` cells that can see a difference from `before`. The next generation follows this one. */
function stepBlock(before: usize, now: usize, wanted: u64): void {
  const changed =
    inline.always(differing(before, now, 0)) |
    inline.always(differing(before, now, 16)) |
    inline.always(differing(before, now, 32)) |
    inline.always(differing(before, now, 48));
  const beside = changed | (changed << 1) | (changed >> 1);
  for (let at = now; at < now + 64; at += 16) v128.store(at, v128.load(at), 64);
  inline.always(stepCells(now, 8, beside | (beside << 8) | (beside >> 8), wanted, now + 64));
}

/** The 4×4 cells whose top-left one is at `corner`, in rows that are `stride` apart. */
function cellsAt(corner: usize, stride: usize): v128 {
  return i32x4(
    load<u32>(corner),
    load<u32>(corner + stride),
    load<u32>(corner + 2 * stride),
    load<u32>(corner + 3 * stride),
  );
}

function leafOf(leafCells: v128): usize {
  v128.store(desk, leafCells, CONTENTS);
  return findLeaf();
}

export function emptyByteLeaf(): usize {
  memory.fill(nothing, 0, 64);
  return leafOf(v128.load(nothing));
}

function spreadPair(west: v128, east: v128, to: usize): void {
  v128.store(to, v128.shuffle<i32>(west, east, 0, 4, 1, 5));
  v128.store(to, v128.shuffle<i32>(west, east, 2, 6, 3, 7), 16);
}

/** `evolveLeaves` for one group, by 0 to 2 generations. Each pass takes all its blocks, so that none waits for the one before. */
export function evolveByteLeaves(quads: usize, count: usize, generations: i32, found: usize): void {
  const first = desk + BLOCKS;
  const end = first + count * BLOCK_BYTES;
  for (let block = first, quad = quads; block < end; block += BLOCK_BYTES, quad += 16) {
    spreadPair(v128.load(load<usize>(quad)), v128.load(load<usize>(quad, 4)), block);
    spreadPair(v128.load(load<usize>(quad, 8)), v128.load(load<usize>(quad, 12)), block + 32);
  }
  for (let block = first; block < end && generations > 0; block += BLOCK_BYTES) stepBlock(nothing, block, MIDDLE_SIX);
  for (let block = first; block < end && generations > 1; block += BLOCK_BYTES)
    stepBlock(block, block + 64, MIDDLE_FOUR);
  for (let block = first, leaf = desk + CONTENTS; block < end; block += BLOCK_BYTES, leaf += 16) {
    v128.store(leaf, cellsAt(block + 64 * generations + 2 * 8 + 2, 8));
  }
  findLeaves(desk + CONTENTS, count, found);
}

function squareAt(corner: usize, side: usize): usize {
  if (side === 4) return leafOf(cellsAt(corner, 32));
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

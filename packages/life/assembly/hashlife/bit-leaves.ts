// The bottom of the recursion for rules that compile to gates.
// Four leaves make a block of 32×32, whose middle is known for up to 8 generations.
//
// A leaf's word j holds its rows j and j + 8. Under a Generations rule, what stands for a leaf is a list of them,
// one for each plane of its states, linked by nodes.
import { age, deriveAlive, PLANE_BYTES, rowsAbove, rowsBelow, statePlanes } from '../block';
import { nextAlive } from '../rule';
import { BLOCKS, CONTENTS, desk, FOUND, GROUP } from './desk';
import { findLeaf, findLeaves, findNodes, join } from './table';

const BLOCK_BYTES: usize = 9 * 128;

function nextRows(north: v128, rows: v128, south: v128, odd: v128): v128 {
  return nextAlive(
    i32x4.add(north, north),
    north,
    i32x4.shr_u(north, 1),
    i32x4.add(rows, rows),
    rows,
    i32x4.shr_u(rows, 1),
    i32x4.add(south, south),
    south,
    i32x4.shr_u(south, 1),
    odd,
  );
}

/** One generation. The outermost cells come out wrong, so each step leaves a smaller square that is right. */
function stepBlock(now: usize, next: usize, generation: i32): void {
  const odd = i32x4.splat(-(generation & 1));
  const above = rowsAbove(v128.load(now, 112), v128.load(now, 112));
  const r0 = v128.load(now);
  const r1 = v128.load(now, 16);
  v128.store(next, inline.always(nextRows(above, r0, r1, odd)), 0);
  const r2 = v128.load(now, 32);
  v128.store(next, inline.always(nextRows(r0, r1, r2, odd)), 16);
  const r3 = v128.load(now, 48);
  v128.store(next, inline.always(nextRows(r1, r2, r3, odd)), 32);
  const r4 = v128.load(now, 64);
  v128.store(next, inline.always(nextRows(r2, r3, r4, odd)), 48);
  const r5 = v128.load(now, 80);
  v128.store(next, inline.always(nextRows(r3, r4, r5, odd)), 64);
  const r6 = v128.load(now, 96);
  v128.store(next, inline.always(nextRows(r4, r5, r6, odd)), 80);
  const r7 = v128.load(now, 112);
  v128.store(next, inline.always(nextRows(r5, r6, r7, odd)), 96);
  const below = rowsBelow(r0, r0);
  v128.store(next, inline.always(nextRows(r6, r7, below, odd)), 112);
}

function spreadHalf(nw: v128, ne: v128, sw: v128, se: v128, to: usize): void {
  const northLow = v128.shuffle<i16>(nw, ne, 0, 8, 1, 9, 2, 10, 3, 11);
  const northHigh = v128.shuffle<i16>(nw, ne, 4, 12, 5, 13, 6, 14, 7, 15);
  const southLow = v128.shuffle<i16>(sw, se, 0, 8, 1, 9, 2, 10, 3, 11);
  const southHigh = v128.shuffle<i16>(sw, se, 4, 12, 5, 13, 6, 14, 7, 15);
  v128.store(to, v128.shuffle<i64>(northLow, southLow, 0, 2));
  v128.store(to, v128.shuffle<i64>(northLow, southLow, 1, 3), 16);
  v128.store(to, v128.shuffle<i64>(northHigh, southHigh, 0, 2), 32);
  v128.store(to, v128.shuffle<i64>(northHigh, southHigh, 1, 3), 48);
}

function spread(nw: usize, ne: usize, sw: usize, se: usize, plane: usize): void {
  inline.always(spreadHalf(v128.load(nw), v128.load(ne), v128.load(sw), v128.load(se), plane));
  inline.always(spreadHalf(v128.load(nw, 16), v128.load(ne, 16), v128.load(sw, 16), v128.load(se, 16), plane + 64));
}

/** The middle 16 columns of the middle two rows of each of four vectors. */
function middleWords(from: usize): v128 {
  const first = v128.shuffle<i32>(v128.load(from), v128.load(from, 16), 1, 2, 5, 6);
  const second = v128.shuffle<i32>(v128.load(from, 32), v128.load(from, 48), 1, 2, 5, 6);
  return i16x8.narrow_i32x4_s(i32x4.shr_s(i32x4.shl(first, 8), 16), i32x4.shr_s(i32x4.shl(second, 8), 16));
}

function copyMiddle(plane: usize, cells: usize): void {
  v128.store(cells, inline.always(middleWords(plane)));
  v128.store(cells, inline.always(middleWords(plane + 64)), 16);
}

/** Where the middles of a group's blocks are gathered, for one plane of their states. */
function middlesOf(plane: usize): usize {
  return desk + BLOCKS + 2 * BLOCK_BYTES + (plane - 1) * 32 * GROUP;
}

function evolveStates(quad: usize, place: usize, generations: i32, isOdd: bool): void {
  const blockA = desk + BLOCKS;
  const blockB = blockA + BLOCK_BYTES;
  let nw = load<usize>(quad);
  let ne = load<usize>(quad, 4);
  let sw = load<usize>(quad, 8);
  let se = load<usize>(quad, 12);
  for (let plane: usize = 1; plane <= statePlanes; plane++) {
    spread(load<usize>(nw), load<usize>(ne), load<usize>(sw), load<usize>(se), blockA + plane * PLANE_BYTES);
    nw = load<usize>(nw, 4);
    ne = load<usize>(ne, 4);
    sw = load<usize>(sw, 4);
    se = load<usize>(se, 4);
  }
  deriveAlive(blockA);
  let now = blockA;
  for (let step = 0; step < generations; step++) {
    stepBlock(now, blockA + blockB - now, step + <i32>isOdd);
    age(now, blockA + blockB - now);
    now = blockA + blockB - now;
  }
  for (let plane: usize = 1; plane <= statePlanes; plane++)
    copyMiddle(now + plane * PLANE_BYTES, middlesOf(plane) + 32 * place);
}

/** Makes the lists for a group's middles, from the last plane to the first. */
function linkPlanes(count: usize, lists: usize): void {
  for (let plane = statePlanes; plane > 0; plane--) {
    findLeaves(middlesOf(plane), count, desk + FOUND);
    for (let offset: usize = 0; offset < 4 * count; offset += 4) {
      const rest = plane === statePlanes ? 0 : load<usize>(lists + offset);
      v128.store(desk + 4 * offset, i32x4(load<usize>(desk + offset, FOUND), rest, 0, 0), CONTENTS);
    }
    findNodes(desk + CONTENTS, count, lists);
  }
}

/** `evolveLeaves` for one group, by 0 to 8 generations. */
export function evolveBitLeaves(quads: usize, count: usize, generations: i32, isOdd: bool, found: usize): void {
  if (statePlanes) {
    for (let place: usize = 0; place < count; place++) evolveStates(quads + 16 * place, place, generations, isOdd);
    linkPlanes(count, found);
    return;
  }
  const block = desk + BLOCKS;
  for (let quad = quads, leaf = desk + CONTENTS; quad < quads + 16 * count; quad += 16, leaf += 32) {
    spread(load<usize>(quad), load<usize>(quad, 4), load<usize>(quad, 8), load<usize>(quad, 12), block);
    for (let step = 0; step < generations; step++) inline.always(stepBlock(block, block, step + <i32>isOdd));
    copyMiddle(block, leaf);
  }
  findLeaves(desk + CONTENTS, count, found);
}

/** The leaf whose top-left cell is (x, y) in a block of plain rows, a plane after the other. */
export function leafFromRows(rows: usize, x: usize, y: usize): usize {
  const cells = desk + CONTENTS;
  let list: usize = 0;
  for (let plane = <i32>max(1, statePlanes) - 1; plane >= 0; plane--) {
    for (let row: usize = 0; row < 16; row++) {
      store<u16>(cells + 4 * (row & 7) + 2 * (row >> 3), load<u16>(rows + plane * PLANE_BYTES + 4 * (y + row) + x / 8));
    }
    list = statePlanes ? join(findLeaf(), list, 0, 0) : findLeaf();
  }
  return list;
}

/** The reverse of `leafFromRows`. */
export function leafToRows(leaf: usize, rows: usize, x: usize, y: usize): void {
  for (let plane: usize = 0, list = leaf; plane < max(1, statePlanes); plane++, list = load<usize>(list, 4)) {
    const words = statePlanes ? load<usize>(list) : leaf;
    for (let row: usize = 0; row < 16; row++) {
      store<u16>(rows + plane * PLANE_BYTES + 4 * (y + row) + x / 8, load<u16>(words + 4 * (row & 7) + 2 * (row >> 3)));
    }
  }
}

// A block is 32×32 cells, a bit each, in 8 vectors of 4 rows. Vector j holds rows j, j+8, j+16 and j+24, so the
// rows above and below a vector are simply the vectors before and after it. Bit 0 of a row is its leftmost cell.
//
// A Generations rule adds further planes of that shape after the first: the bits of each cell's state. The first
// plane always holds the cells in state 1, the only ones that count as neighbours.

export const PLANE_BYTES: usize = 128;

export let states: i32 = 2;
/** Planes that hold a state's bits; 0 for a rule of two states. */
export let statePlanes: usize = 0;
/** All the planes of a block. */
export let blockBytes: usize = PLANE_BYTES;

/** For each plane of the states, all ones if the last state has its bit. */
const lastState: usize = memory.data(9 * 16, 16);

export function setStates(count: i32): void {
  for (let bit = 0; bit < 8; bit++) v128.store(lastState + 16 * bit, i32x4.splat(-(((count - 1) >> bit) & 1)), 16);
  states = count;
  statePlanes = count > 2 ? 32 - clz(count - 1) : 0;
  blockBytes = PLANE_BYTES * (1 + statePlanes);
}

export function rowOffset(row: i32): usize {
  return ((row & 7) << 4) | ((row >> 3) << 2);
}

/** Rows -1, 7, 15 and 23, from the last vectors of the block above and of this one. */
export function rowsAbove(north: v128, last: v128): v128 {
  return v128.shuffle<i32>(north, last, 3, 4, 5, 6);
}

/** Rows 8, 16, 24 and 32, from the first vectors of this block and of the one below. */
export function rowsBelow(first: v128, south: v128): v128 {
  return v128.shuffle<i32>(first, south, 1, 2, 3, 4);
}

/** Fills the first plane of a Generations block from its state planes. */
export function deriveAlive(block: usize): void {
  for (let at = block; at < block + PLANE_BYTES; at += 16) {
    let alive = v128.load(at, PLANE_BYTES);
    for (let plane: usize = 2; plane <= statePlanes; plane++) {
      alive = v128.andnot(alive, v128.load(at + plane * PLANE_BYTES));
    }
    v128.store(at, alive);
  }
}

/** Ages one vector of each plane. A cell that is born or survives counts up from 0. */
function ageVector(now: usize, next: usize, end: usize): void {
  let occupied = i32x4.splat(0);
  let notLast = occupied;
  let plane = PLANE_BYTES;
  do {
    const bits = v128.load(now + plane);
    occupied = v128.or(occupied, bits);
    notLast = v128.or(notLast, v128.xor(bits, v128.load(lastState + (plane >> 3))));
    plane += PLANE_BYTES;
  } while (plane < end);
  const dying = v128.andnot(occupied, v128.load(now));
  const alive = v128.andnot(v128.load(next), dying);
  const ageing = v128.andnot(v128.and(occupied, notLast), alive);
  v128.store(next, alive);

  let carry = v128.or(ageing, alive);
  plane = PLANE_BYTES;
  do {
    const bits = v128.and(v128.load(now + plane), ageing);
    v128.store(next + plane, v128.xor(bits, carry));
    carry = v128.and(carry, bits);
    plane += PLANE_BYTES;
  } while (plane < end);
}

/** Completes a Generations step. The first plane of `next` comes in as the verdict of the birth and survival rule. */
export function age(now: usize, next: usize): void {
  const end = blockBytes;
  for (let at: usize = 0; at < PLANE_BYTES; at += 16) inline.always(ageVector(now + at, next + at, end));
}

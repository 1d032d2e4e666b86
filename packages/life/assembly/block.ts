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

export function setStates(count: i32): void {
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

/** Completes a Generations step. The first plane of `next` comes in as the verdict of the birth and survival rule. */
export function age(now: usize, next: usize): void {
  for (let at: usize = 0; at < PLANE_BYTES; at += 16) {
    let occupied = i32x4.splat(0);
    let notLast = i32x4.splat(0);
    for (let plane: usize = 1; plane <= statePlanes; plane++) {
      const bits = v128.load(now + at + plane * PLANE_BYTES);
      occupied = v128.or(occupied, bits);
      notLast = v128.or(notLast, v128.xor(bits, i32x4.splat(-(((states - 1) >> (<i32>plane - 1)) & 1))));
    }
    const dying = v128.andnot(occupied, v128.load(now + at));
    const alive = v128.andnot(v128.load(next + at), dying);
    const ageing = v128.andnot(v128.and(occupied, notLast), alive);
    v128.store(next + at, alive);

    let carry = ageing;
    for (let plane: usize = 1; plane <= statePlanes; plane++) {
      const bits = v128.load(now + at + plane * PLANE_BYTES);
      const sum = v128.and(v128.xor(bits, carry), ageing);
      v128.store(next + at + plane * PLANE_BYTES, plane === 1 ? v128.or(sum, alive) : sum);
      carry = v128.and(carry, bits);
    }
  }
}

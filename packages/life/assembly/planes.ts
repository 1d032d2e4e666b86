// Outside the kernels, a block of 32×32 cells is planes: 32 rows of 32 bits for each bit of its states. These turn
// such a block into a byte for each cell, and back.

export function planesFor(states: i32): i32 {
  return max(1, 32 - clz(states - 1));
}

/** `stride` is the distance from one row of bytes to the next. */
export function planesToBytes(planes: usize, planeCount: i32, bytes: usize, stride: usize): void {
  const bitOfLane = i64x2.shl(i64x2.splat(0x8040_2010), 32);
  const laneBits = v128.or(bitOfLane, i64x2.splat(0x0804_0201));
  for (let half: usize = 0; half < 64; half++) {
    let cells = i32x4.splat(0);
    for (let plane = planeCount - 1; plane >= 0; plane--) {
      const bits = v128.load16_splat(planes + 128 * plane + 2 * half);
      const spread = v128.shuffle<i8>(bits, bits, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
      // A lane that compares equal is -1, so subtracting it adds the bit.
      cells = i8x16.sub(i8x16.add(cells, cells), i8x16.eq(v128.and(spread, laneBits), laneBits));
    }
    v128.store(bytes + (half >> 1) * stride + 16 * (half & 1), cells);
  }
}

/** Returns whether the block holds any cell. */
export function bytesToPlanes(bytes: usize, stride: usize, planes: usize, planeCount: i32): bool {
  let any = i32x4.splat(0);
  for (let half: usize = 0; half < 64; half++) {
    const cells = v128.load(bytes + (half >> 1) * stride + 16 * (half & 1));
    any = v128.or(any, cells);
    for (let plane = 0; plane < planeCount; plane++) {
      store<u16>(planes + 128 * plane + 2 * half, i8x16.bitmask(i16x8.shl(cells, 7 - plane)));
    }
  }
  return v128.any_true(any);
}

/** A bit for each of 16 cells that is in any state but 0. */
export function occupied(cells: v128): u32 {
  return i8x16.bitmask(i8x16.ne(cells, i32x4.splat(0)));
}

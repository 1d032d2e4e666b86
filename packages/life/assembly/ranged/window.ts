// The window holds the weight of each cell that the cells being stepped can see, a lane each. Running sums turn it
// into a table from which any cell's count is a few look-ups, however large the neighbourhood.
import { firstBytes, lastLaneEverywhere, runningSum, widened } from './lanes';

/** The weight of each state, if the rule has such weights; otherwise only state 1 counts. */
export const stateWeights: usize = memory.data(256 * 4, 16);

function gatherWeighted<Lane>(from: usize, to: usize, width: i32): void {
  for (let x = 0; x < width; x++)
    store<Lane>(to + x * sizeof<Lane>(), <Lane>load<i32>(stateWeights + 4 * load<u8>(from + x)));
}

function storeWidened<Lane>(to: usize, bytes: v128): void {
  v128.store(to, inline.always(widened<Lane>(bytes, 0)));
  v128.store(to, inline.always(widened<Lane>(bytes, 1)), 16);
  if (sizeof<Lane>() === 2) return;
  v128.store(to, inline.always(widened<Lane>(bytes, 2)), 32);
  v128.store(to, inline.always(widened<Lane>(bytes, 3)), 48);
}

const spare: usize = memory.data(64, 16);

function gatherAlive<Lane>(from: usize, to: usize, width: i32): void {
  const one = i8x16.splat(1);
  let x = 0;
  for (; x + 16 <= width; x += 16) {
    inline.always(storeWidened<Lane>(to + x * sizeof<Lane>(), v128.and(i8x16.eq(v128.load(from + x), one), one)));
  }
  if (x === width) return;
  // The last few cells are added to what is there, since the lanes after them belong to another rectangle.
  inline.always(
    storeWidened<Lane>(spare, v128.and(i8x16.eq(v128.load(from + x), one), v128.and(one, firstBytes(width - x)))),
  );
  for (let offset: usize = 0; offset < 16 * sizeof<Lane>(); offset += 16) {
    const at = to + x * sizeof<Lane>() + offset;
    v128.store(at, v128.or(v128.load(at), v128.load(spare + offset)));
  }
}

/** Copies a rectangle of states into a window that is all zeros there. Strides are in bytes. */
export function gather<Lane>(
  from: usize,
  fromStride: usize,
  to: usize,
  toStride: usize,
  width: i32,
  height: i32,
  isWeighted: bool,
): void {
  for (let y = 0; y < height; y++) {
    if (isWeighted) gatherWeighted<Lane>(from + <usize>y * fromStride, to + <usize>y * toStride, width);
    else inline.always(gatherAlive<Lane>(from + <usize>y * fromStride, to + <usize>y * toStride, width));
  }
}

/** Adds to each lane the sum of all before it. The window counts as one long row, since any starting value will do. */
export function sumAlongRows<Lane>(start: usize, end: usize): void {
  let carry = i32x4.splat(0);
  for (let at = start; at < end; at += 32) {
    const first = inline.always(runningSum<Lane>(v128.load(at)));
    const second = inline.always(runningSum<Lane>(v128.load(at, 16)));
    const both = v128.add<Lane>(second, inline.always(lastLaneEverywhere<Lane>(first)));
    v128.store(at, v128.add<Lane>(first, carry));
    v128.store(at, v128.add<Lane>(both, carry), 16);
    carry = v128.add<Lane>(carry, inline.always(lastLaneEverywhere<Lane>(both)));
  }
}

/** Adds to each lane the sum that lies `distance` bytes before it: down the columns, or along a diagonal. */
export function sumAcrossRows<Lane>(start: usize, end: usize, distance: usize): void {
  for (let at = start; at < end; at += 32) {
    v128.store(at, v128.add<Lane>(v128.load(at), v128.load(at - distance)));
    v128.store(at, v128.add<Lane>(v128.load(at, 16), v128.load(at - distance, 16)), 16);
  }
}

/**
 * Sums along the rows and then down the columns, in one pass. Every row is all zeros but for the bytes from `first`
 * up to `last`, so its sums stay zero before those and do not grow after them.
 */
export function sumBothWays<Lane>(start: usize, end: usize, stride: usize, first: usize, last: usize): void {
  for (let row = start; row < end; row += stride) {
    let carry = i32x4.splat(0);
    let sums = carry;
    let at = row + (first & ~15);
    for (; at < row + last; at += 16) {
      const own = inline.always(runningSum<Lane>(v128.load(at)));
      sums = v128.add<Lane>(v128.add<Lane>(own, carry), v128.load(at - stride));
      v128.store(at, sums);
      carry = v128.add<Lane>(carry, inline.always(lastLaneEverywhere<Lane>(own)));
    }
    const total = inline.always(lastLaneEverywhere<Lane>(sums));
    for (; at < row + stride; at += 16) v128.store(at, total);
  }
}

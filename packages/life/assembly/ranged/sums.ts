// The window holds the weight of each cell that the cells being stepped can see, a lane each. Running sums turn it
// into a table from which any cell's count is a few look-ups, however large the neighbourhood.
import { firstBytes, lastLaneEverywhere, runningHalves, runningSum, STRIP_ROWS, widened } from './lanes';

/** The weight of each state, if the rule has such weights; otherwise only state 1 counts. */
export const stateWeights: usize = memory.data(256 * 4, 16);

function gatherWeighted<Lane>(from: usize, to: usize, width: i32): void {
  for (let x = 0; x < width; x++)
    store<Lane>(to + x * sizeof<Lane>(), <Lane>load<i32>(stateWeights + 4 * load<u8>(from + x)));
}

/** Adds some of 16 bytes to the lanes, since those beyond a rectangle belong to another. */
function addWidened<Lane>(to: usize, bytes: v128, part: i32): void {
  v128.store(to + 16 * part, v128.or(v128.load(to + 16 * part), inline.always(widened<Lane>(bytes, part))));
}

/** Rows are often short, so this goes down a strip of at most 16 columns. */
function gatherAlive<Lane>(from: usize, fromStride: usize, to: usize, toStride: usize, width: i32, height: i32): void {
  const one = v128.and(i8x16.splat(1), inline.always(firstBytes(width)));
  for (const end = to + <usize>height * toStride; to < end; from += fromStride, to += toStride) {
    const alive = v128.and(i8x16.eq(v128.load(from), one), one);
    inline.always(addWidened<Lane>(to, alive, 0));
    inline.always(addWidened<Lane>(to, alive, 1));
    if (sizeof<Lane>() === 2) continue;
    inline.always(addWidened<Lane>(to, alive, 2));
    inline.always(addWidened<Lane>(to, alive, 3));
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
  const rows = isWeighted ? 1 : STRIP_ROWS;
  for (let y = 0; y < height; y += rows, from += <usize>rows * fromStride, to += <usize>rows * toStride) {
    if (isWeighted) gatherWeighted<Lane>(from, to, width);
    for (let x = 0; x < width && !isWeighted; x += 16) {
      inline.always(
        gatherAlive<Lane>(from + x, fromStride, to + x * sizeof<Lane>(), toStride, width - x, min(rows, height - y)),
      );
    }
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

/** Adds a 1 for each live cell of a rectangle to bytes that are 0 there. Strides are in bytes. */
export function gatherBytes(from: usize, fromStride: usize, to: usize, toStride: usize, width: i32, height: i32): void {
  const one = i8x16.splat(1);
  const lastStart = (width - 1) & ~15;
  const lastOnes = v128.and(one, firstBytes(width - lastStart));
  const end = to + <usize>height * toStride;
  do {
    for (let x = 0; x < lastStart; x += 16) v128.store(to + x, v128.and(i8x16.eq(v128.load(from + x), one), one));
    const last = v128.and(i8x16.eq(v128.load(from + lastStart), one), lastOnes);
    v128.store(to + lastStart, v128.or(v128.load(to + lastStart), last));
    from += fromStride;
    to += toStride;
  } while (to < end);
}

/**
 * Sums rows of bytes that are 0 or 1 along and then down, into lanes of 16 bits. They go into each row from its byte
 * `first` on, so its sums are zero before those and do not grow after them.
 */
export function sumBothWays(bytes: usize, width: usize, start: usize, end: usize, stride: usize, first: usize): void {
  const none = i32x4.splat(0);
  let row = start;
  do {
    for (let at = row; at < row + first; at += 16) v128.store(at, none);
    let carry = none;
    let sums = none;
    let at = row + first;
    const last = bytes + width;
    do {
      const halves = inline.always(runningHalves(v128.load(bytes)));
      const west = i16x8.extend_low_i8x16_u(halves);
      const east = i16x8.add(i16x8.extend_high_i8x16_u(halves), inline.always(lastLaneEverywhere<u16>(west)));
      sums = i16x8.add(i16x8.add(east, carry), v128.load(at - stride, 16));
      v128.store(at, i16x8.add(i16x8.add(west, carry), v128.load(at - stride)));
      v128.store(at, sums, 16);
      carry = i16x8.add(carry, inline.always(lastLaneEverywhere<u16>(east)));
      at += 32;
      bytes += 16;
    } while (bytes < last);
    const total = inline.always(lastLaneEverywhere<u16>(sums));
    for (row += stride; at < row; at += 16) v128.store(at, total);
  } while (row < end);
}

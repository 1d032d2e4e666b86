// Counts are kept in lanes of 16 or 32 bits, whichever holds the rule's largest. Sums may wrap round on the way, since
// only the differences between them matter. The functions here are compiled for both widths.

/** A strip of columns is this high, so that the next one finds its rows in the first-level cache. */
export const STRIP_ROWS: i32 = 32;

/** Widens the low or the high half of 16 bytes to 16 bits, or a quarter of them to 32. */
export function widened<Lane>(bytes: v128, part: i32): v128 {
  const isLow = sizeof<Lane>() === 2 ? part === 0 : part < 2;
  const half = isLow ? i16x8.extend_low_i8x16_u(bytes) : i16x8.extend_high_i8x16_u(bytes);
  if (sizeof<Lane>() === 2) return half;
  return part & 1 ? i32x4.extend_high_i16x8_u(half) : i32x4.extend_low_i16x8_u(half);
}

/** The low half, above zeros. Two shuffles that the processor has are much quicker than one that it lacks. */
function intoHighHalf(lanes: v128): v128 {
  return v128.shuffle<i64>(i32x4.splat(0), lanes, 0, 2);
}

/** Each lane plus all the lanes before it. */
export function runningSum<Lane>(lanes: v128): v128 {
  if (sizeof<Lane>() === 2) {
    const pairs = i16x8.add(lanes, i64x2.shl(lanes, 16));
    const fours = i16x8.add(pairs, i64x2.shl(pairs, 32));
    return i16x8.add(fours, intoHighHalf(v128.shuffle<i16>(fours, fours, 3, 3, 3, 3, 4, 5, 6, 7)));
  } else {
    const pairs = i32x4.add(lanes, i64x2.shl(lanes, 32));
    return i32x4.add(pairs, intoHighHalf(v128.shuffle<i32>(pairs, pairs, 1, 1, 2, 3)));
  }
}

/** For each half of 16 bytes, each byte plus all before it.  */
export function runningHalves(bytes: v128): v128 {
  const pairs = i8x16.add(bytes, i64x2.shl(bytes, 8));
  const fours = i8x16.add(pairs, i64x2.shl(pairs, 16));
  return i8x16.add(fours, i64x2.shl(fours, 32));
}

export function lastLaneEverywhere<Lane>(lanes: v128): v128 {
  if (sizeof<Lane>() === 2) return v128.shuffle<i16>(lanes, lanes, 7, 7, 7, 7, 7, 7, 7, 7);
  else return v128.shuffle<i32>(lanes, lanes, 3, 3, 3, 3);
}

/** As `within`, for two vectors of 16-bit counts. A difference that saturates at 0 is one that was not above `span`. */
export function pairWithin(west: v128, east: v128, low: v128, span: v128): v128 {
  const none = i32x4.splat(0);
  const first = i16x8.sub_sat_u(i16x8.sub(west, low), span);
  return i8x16.eq(i8x16.narrow_i16x8_s(first, i16x8.sub_sat_u(i16x8.sub(east, low), span)), none);
}

/** A byte of all ones for each of 16 counts that is at most `span` above `low`. */
export function within<Lane>(counts: usize, low: v128, span: v128): v128 {
  const first = v128.le<Lane>(v128.sub<Lane>(v128.load(counts), low), span);
  const second = v128.le<Lane>(v128.sub<Lane>(v128.load(counts, 16), low), span);
  if (sizeof<Lane>() === 2) return i8x16.narrow_i16x8_s(first, second);
  const third = v128.le<Lane>(v128.sub<Lane>(v128.load(counts, 32), low), span);
  const fourth = v128.le<Lane>(v128.sub<Lane>(v128.load(counts, 48), low), span);
  return i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(first, second), i16x8.narrow_i32x4_s(third, fourth));
}

const ONES_THEN_ZEROS: usize = memory.data(32, 16);

export function resetLanes(): void {
  v128.store(ONES_THEN_ZEROS, i32x4.splat(-1));
  v128.store(ONES_THEN_ZEROS, i32x4.splat(0), 16);
}

/** All ones in the first `count` bytes, or in all 16. */
export function firstBytes(count: i32): v128 {
  return v128.load(ONES_THEN_ZEROS + 16 - min(16, count));
}

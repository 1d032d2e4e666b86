// Compresses the rectangle that changed as a PNG's image data: its scanlines, in a zlib stream (RFC 1950).
import { bottom, left, lineAfter, right, top } from './change';
import { deflate } from './deflate';
import { WORKING_LINE } from './memory';

const FILTER_NONE: u8 = 0;
/** This filter stores a row as its difference from the one above, so a repeated row is all zeros. */
const FILTER_UP: u8 = 2;
/** Deflate with the whole window. */
const ZLIB_HEADER: u16 = 0x0178;
const ADLER_MODULUS: u64 = 65521;
/** After this many bytes, the checksum's lanes still hold their sums. */
const ADLER_STRETCH: usize = 4096;
/** Room for a vector to run over the end of the scanlines. */
const SLACK: usize = 16;

/** Copies a line to `WORKING_LINE` with a byte for each pixel, and zeros after them. */
function spread(line: usize, columns: usize, unit: usize): void {
  if (unit === 1) {
    memory.copy(WORKING_LINE, line, columns);
  } else if (unit <= 16) {
    for (let x: usize = 0; x < columns; x++) v128.store(WORKING_LINE + x * unit, v128.load8_splat(line + x));
  } else {
    for (let x: usize = 0; x < columns; x++) memory.fill(WORKING_LINE + x * unit, load<u8>(line + x), unit);
  }
  v128.store(WORKING_LINE + columns * unit, i8x16.splat(0));
}

/** In each lane, the two values of `bits` bits as one, with the first on top. */
function joinPairs(pairs: v128, bits: i32): v128 {
  return v128.or(i16x8.shl(v128.and(pairs, i16x8.splat(255)), bits), i16x8.shr_u(pairs, 8));
}

/** Packs the pixels in `WORKING_LINE` into `bytes` bytes, by joining neighbours until they fill one. */
function pack(bytes: usize, bitsPerPixel: i32): void {
  for (let bits = bitsPerPixel; bits < 8; bits *= 2) {
    const joined = (bytes * 4) / bits;
    for (let at: usize = 0; at < joined; at += 16) {
      const first = joinPairs(v128.load(WORKING_LINE + 2 * at), bits);
      const second = joinPairs(v128.load(WORKING_LINE + 2 * at, 16), bits);
      v128.store(WORKING_LINE + at, i8x16.narrow_i16x8_u(first, second));
    }
  }
}

/** Each scanline is a byte for its filter, and then `bytes` of pixels. */
function writeScanlines(start: usize, bytes: usize, unit: i32, bitsPerPixel: i32): void {
  for (let y = top, at = start; y < bottom; y++, at += 1 + bytes) {
    if (y > top && lineAfter(y) === lineAfter(y - 1)) {
      store<u8>(at, FILTER_UP);
      memory.fill(at + 1, 0, bytes);
    } else {
      spread(lineAfter(y) + left, right - left, unit);
      pack(bytes, bitsPerPixel);
      store<u8>(at, FILTER_NONE);
      memory.copy(at + 1, WORKING_LINE, bytes);
    }
  }
}

function sumOfLanes(lanes: v128): u64 {
  const halves = i64x2.add(i64x2.extend_low_i32x4_u(lanes), i64x2.extend_high_i32x4_u(lanes));
  return i64x2.extract_lane(halves, 0) + i64x2.extract_lane(halves, 1);
}

/** The checksum is the sum of the bytes, and the sum of that sum after each of them. */
function adler32(start: usize, end: usize): u32 {
  let sum: u64 = 1;
  let sumOfSums: u64 = 0;
  let at = start;
  while (end - at >= 16) {
    const stop = at + min(ADLER_STRETCH, (end - at) & ~15);
    let sums = i32x4.splat(0);
    let weighted = i32x4.splat(0);
    sumOfSums += sum * (stop - at);
    for (; at < stop; at += 16) {
      const bytes = v128.load(at);
      const low = i32x4.dot_i16x8_s(i16x8.extend_low_i8x16_u(bytes), i16x8(16, 15, 14, 13, 12, 11, 10, 9));
      const high = i32x4.dot_i16x8_s(i16x8.extend_high_i8x16_u(bytes), i16x8(8, 7, 6, 5, 4, 3, 2, 1));
      weighted = i32x4.add(i32x4.add(weighted, i32x4.shl(sums, 4)), i32x4.add(low, high));
      sums = i32x4.add(sums, i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(bytes)));
    }
    sum = (sum + sumOfLanes(sums)) % ADLER_MODULUS;
    sumOfSums = (sumOfSums + sumOfLanes(weighted)) % ADLER_MODULUS;
  }
  for (; at < end; at++) {
    sum += load<u8>(at);
    sumOfSums += sum;
  }
  return u32(((sumOfSums % ADLER_MODULUS) << 16) | (sum % ADLER_MODULUS));
}

/** No byte takes more than 15 bits, and the sixteenth pays for the heading of each block but the last. */
function compressedRoom(bytes: usize): usize {
  return 2 * bytes + 512;
}

/** The room that `pngData` needs at its output. The scanlines lie there too, after the compressed bytes. */
export function pngRoom(width: usize, height: usize): usize {
  const bytes: usize = (1 + width) * height;
  return compressedRoom(bytes) + bytes + SLACK;
}

/** Writes the rectangle's image data to `output`, and returns its length. */
export function pngData(output: usize, unit: i32, bitsPerPixel: i32): usize {
  const rowBytes: usize = ((right - left) * unit * bitsPerPixel + 7) >> 3;
  const bytes: usize = (1 + rowBytes) * (bottom - top);
  const start = output + compressedRoom(bytes);
  const end = start + bytes;
  writeScanlines(start, rowBytes, unit, bitsPerPixel);
  // What an earlier picture left here must not sway the choice of copies.
  memory.fill(end, 0, SLACK);
  store<u16>(output, ZLIB_HEADER);
  const after = deflate(start, end, output + 2);
  store<u32>(after, bswap(adler32(start, end)));
  return after + 4 - output;
}

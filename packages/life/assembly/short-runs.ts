// The bulk of a large RLE body: `b` and `o` with counts of one digit, and the line breaks between them.

export const WINDOW_BYTES: i32 = 1 << 14;
/** A stretch of the text, a byte for each character. */
export const text: usize = memory.data((1 << 14) + 16, 16);
/** Takes the words of 32 cells that are filled. */
export const words: usize = memory.data(1 << 15, 16);
/** As 32-bit numbers: the cells of the word being filled, how many those are, words filled, and line breaks passed. */
export const state: usize = memory.data(16, 16);

const NEWLINE: u32 = 0x0a;
const ONE: u32 = 0x31;
const DEAD: u32 = 0x62;
const ALIVE: u32 = 0x6f;

/** Reads from `start` until `end` or any other token, and returns where it stopped. */
export function readShortRuns(start: i32, end: i32): i32 {
  let cells = <u64>load<u32>(state);
  let count = load<u32>(state, 4);
  let filled: u32 = 0;
  let lines = 0;
  let at = start;
  while (at + 1 < end) {
    // Cells without counts come up to 16 at a time.
    const characters = v128.load(text + at);
    const alive = i8x16.bitmask(i8x16.eq(characters, i8x16.splat(<i8>ALIVE)));
    let length = min<u32>(end - at, ctz(~(alive | i8x16.bitmask(i8x16.eq(characters, i8x16.splat(<i8>DEAD))))));
    cells |= (<u64>(alive & ((1 << length) - 1))) << count;
    at += length;
    if (length < 16 && at + 1 < end) {
      const first: u32 = load<u8>(text + at);
      const second: u32 = load<u8>(text + at, 1);
      if (first - ONE < 9 && <i32>(second === ALIVE) | <i32>(second === DEAD)) {
        const run = first - ONE + 1;
        cells |= (<u64>(((1 << run) - 1) & -(<i32>(second === ALIVE)))) << (count + length);
        length += run;
        at += 2;
      } else if (first === NEWLINE) {
        lines++;
        at++;
      } else {
        end = at;
      }
    }
    count += length;
    store<u32>(words + 4 * filled, <u32>cells);
    filled += count >> 5;
    cells >>= count & 32;
    count &= 31;
  }
  store<u32>(state, <u32>cells);
  store<u32>(state, count, 4);
  store<u32>(state, filled, 8);
  store<u32>(state, lines, 12);
  return at;
}

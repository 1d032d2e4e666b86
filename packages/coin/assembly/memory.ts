// Where the kernel keeps things. The first page is left to the compiler's own tables.

const KILOBYTE: usize = 1024;
/** The most symbols of a reading that are scored. */
export const MAX_SCORED: i32 = 4096;
const KEY_ROOM: usize = 2 * KILOBYTE;

/** From the caller: the cost of each four letters, which are numbered with five bits each. */
export const TABLE: usize = 64 * KILOBYTE;
/** From the caller: the text, a byte for each symbol. */
export const SYMBOLS: usize = TABLE + 1024 * KILOBYTE;
/** From the caller: how the cipher moves or joins its symbols. Each search says what it expects. */
export const LAYOUT: usize = SYMBOLS + 256 * KILOBYTE;
/** From the caller: the keywords to try, each as its length and then its letters. */
export const WORDS: usize = LAYOUT + 16 * KILOBYTE;
/** The best key, which is what a search gives back. */
export const BEST: usize = WORDS + 1024 * KILOBYTE;
/** The key that a search stands on, and the one that it is trying. */
export const PRESENT: usize = BEST + KEY_ROOM;
export const TRIED: usize = PRESENT + KEY_ROOM;
/** Counters, which are all zero between two uses. */
export const COUNTS: usize = TRIED + KEY_ROOM;
/** Each search lays out this room for itself. */
export const SCRATCH: usize = COUNTS + 1024 * KILOBYTE;

export const LETTER_COUNT: i32 = 26;

/** The last four letters, after one more. */
export function gramAfter(gram: u32, letter: u32): u32 {
  return ((gram << 5) | letter) & 0xfffff;
}

export function costOfGram(gram: u32): i32 {
  return load<u8>(gram, TABLE);
}

export function swapBytes(first: usize, second: usize): void {
  const held = load<u8>(first);
  store<u8>(first, load<u8>(second));
  store<u8>(second, held);
}

// GIF's variant of LZW, a run at a time.
//
// LZW keeps a table of strings of pixels, each with a code. It writes the code of the longest known string that comes
// next, and learns that string with one more pixel. The usual encoder looks up every pixel. Here the codes of the
// strings that extend one string by 1, 2, 3… pixels of one colour lie side by side, as a chain, so a whole run is
// crossed with one look-up.
//
// A full table is kept, and then nothing is learnt. A row that repeats the one above soon comes to the same match at the
// same place, and from there on its codes are copied.
import { storeBits } from './bits';
import { CHAINS, CHAINS_PER_COLOR, LINKS, MAX_CODES, PARENTS, RUN_BYTES, RUNS } from './memory';
import { colorOf, lengthOf, markRun, matchedAfter, outputBitAfter } from './runs';

const FULL_CODE_BITS: u32 = 12;
/** A full table is judged after each stretch of this many bits. */
const STRETCH: u32 = 1024 * FULL_CODE_BITS;
/** A full table is stale once a bit covers less than this share of the pixels that it has covered on average. */
const STALE_SHARE: f64 = 0.5;
/** A full table is cleared sooner than spend more codes than this on one run. */
const MOST_CODES_FOR_RUN: u32 = 2048;
/** A chain is packed as `(start << LENGTH_BITS) | length`. */
const LENGTH_BITS: u32 = 12;
const LENGTH_MASK: u32 = 4095;

/** The code that empties the table. It also stands for the empty string here. The next code ends the image. */
let clearCode: u32 = 0;
let nextCode: u32 = 0;
let linksUsed: u32 = 0;
/** The code of the pixels that have been matched but not yet written. */
let matched: u32 = 0;
/** The place of the next code, in bits from the start of the memory. */
let outputBit: u32 = 0;
/** The pixels since the table was cleared and before the current stretch, and where the output stood at those times. */
let pixels: u32 = 0;
let pixelsBeforeStretch: u32 = 0;
let bitAtClear: u32 = 0;
let bitAtStretch: u32 = 0;
/** The runs in `RUNS` have been gone through with the full table, and are marked. */
let areRunsMarked = false;

/** The chains of one colour lie together, so that the few colours that are common stay in the processor's cache. */
function chainOf(code: u32, color: u32): usize {
  return CHAINS + 4 * (color * CHAINS_PER_COLOR + code);
}

/** Writes a code with as many bits as the highest code needs, when `codeCount` codes exist. */
function write(code: u32, codeCount: u32): void {
  storeBits(outputBit, code);
  outputBit += 32 - clz(codeCount - 1);
}

/** Writes again what has been written between two places. */
function writeAgain(from: u32, end: u32): void {
  for (; from < end; from += 56) {
    const count = min(56, end - from);
    storeBits(outputBit, (load<u64>(from >> 3) >> (from & 7)) & ((u64(1) << count) - 1));
    outputBit += count;
  }
}

/** The code of the string that goes `length` pixels along a chain. */
function linkOf(chain: u32, length: u32): u32 {
  return load<u16>(LINKS + 2 * ((chain >> LENGTH_BITS) + length) - 2);
}

/** The code of the longest string of a chain, which extends the string `prefix`. */
function longestOf(chain: u32, prefix: u32): u32 {
  return select(linkOf(chain, chain & LENGTH_MASK), prefix, (chain & LENGTH_MASK) > 0);
}

/** Empties every chain that is in use. */
function forget(): void {
  for (let code = clearCode + 2; code < nextCode; code++) store<u32>(load<u32>(PARENTS + 4 * code), 0);
  for (let color: u32 = 0; color < clearCode; color++) store<u32>(chainOf(clearCode, color), 0);
}

/** Fills an empty table with the single pixels, each of which is a chain of one from the empty string. */
function startTable(): void {
  for (let color: u32 = 0; color < clearCode; color++) {
    store<u16>(LINKS + 2 * color, color);
    store<u32>(chainOf(clearCode, color), (color << LENGTH_BITS) | 1);
  }
  matched = clearCode;
  linksUsed = clearCode;
  nextCode = clearCode + 2;
  pixels = 0;
  pixelsBeforeStretch = 0;
  bitAtClear = outputBit;
  bitAtStretch = outputBit;
  areRunsMarked = false;
}

/** Learns a new string, one pixel longer than the last of the chain at `address`. */
function extend(address: usize, chain: u32): void {
  const length = chain & LENGTH_MASK;
  const oldStart = chain >> LENGTH_BITS;
  // A chain's room is a power of two, so it is full when its length is one, or is 0. It then moves to twice the room.
  // The processor cannot predict that, so the first links are copied in any case, which does no harm.
  const isFull = (length & (length - 1)) === 0;
  v128.store(LINKS + 2 * linksUsed, v128.load(LINKS + 2 * oldStart));
  if (length > 8 && isFull) memory.copy(LINKS + 2 * linksUsed, LINKS + 2 * oldStart, 2 * length);
  const start = select(linksUsed, oldStart, isFull);
  linksUsed += select(max(1, 2 * length), 0, isFull);
  store<u32>(PARENTS + 4 * nextCode, address);
  store<u16>(LINKS + 2 * (start + length), nextCode);
  store<u32>(address, (start << LENGTH_BITS) | (length + 1));
  nextCode++;
}

/** Starts again, in mid-image, from a table that is full. */
function clear(): void {
  write(matched, MAX_CODES);
  write(clearCode, MAX_CODES);
  forget();
  startTable();
}

/** Whether the table's strings of this run's colour are so short that crossing it would cost more than a new table. */
function isFarTooLong(run: usize): bool {
  return lengthOf(run) > MOST_CODES_FOR_RUN * (load<u32>(chainOf(clearCode, colorOf(run))) & LENGTH_MASK);
}

/** Clears a full table if it now does much worse than it has so far. Otherwise keeping it beats starting again. */
function clearIfStale(): void {
  const recentPixelsPerBit = f64(pixels - pixelsBeforeStretch) / (outputBit - bitAtStretch);
  pixelsBeforeStretch = pixels;
  bitAtStretch = outputBit;
  if (recentPixelsPerBit <= (STALE_SHARE * pixels) / (outputBit - bitAtClear)) clear();
}

/** Starts an image whose pixels have `symbolBits` bits. Its codes go to `output`. */
export function beginCodes(output: usize, symbolBits: u32): void {
  forget();
  clearCode = 1 << symbolBits;
  outputBit = 8 * output;
  startTable();
  store<u8>(output, 0);
  write(clearCode, nextCode);
}

function addWhileLearning(start: usize, end: usize): void {
  let prefix = matched;
  for (let run = start; run < end; run += RUN_BYTES) {
    const color = colorOf(run);
    let left = lengthOf(run);
    let address = chainOf(prefix, color);
    let chain = load<u32>(address);
    while (left > (chain & LENGTH_MASK)) {
      // The run outlasts the chain. Write the longest known string, and go on from the empty one.
      write(longestOf(chain, prefix), nextCode);
      left -= chain & LENGTH_MASK;
      if (nextCode < MAX_CODES) extend(address, chain);
      address = chainOf(clearCode, color);
      chain = load<u32>(address);
    }
    prefix = linkOf(chain, left);
  }
  matched = prefix;
}

function addToFullTable(start: usize, end: usize): void {
  let prefix = matched;
  let bit = outputBit;
  for (let run = start; run < end; run += RUN_BYTES) {
    const color = colorOf(run);
    let left = lengthOf(run);
    let chain = load<u32>(chainOf(prefix, color));
    while (left > (chain & LENGTH_MASK)) {
      storeBits(bit, longestOf(chain, prefix));
      bit += FULL_CODE_BITS;
      left -= chain & LENGTH_MASK;
      chain = load<u32>(chainOf(clearCode, color));
    }
    prefix = linkOf(chain, left);
    if (!areRunsMarked) {
      markRun(run, prefix, bit);
    } else if (run >= RUNS && prefix === matchedAfter(run)) {
      outputBit = bit;
      writeAgain(outputBitAfter(run), outputBitAfter(end - RUN_BYTES));
      matched = matchedAfter(end - RUN_BYTES);
      return;
    }
  }
  outputBit = bit;
  matched = prefix;
  areRunsMarked = true;
}

/**
 * Adds the runs between two addresses, for a row of `width` pixels. No run may have the colour of the one before it. In
 * a row that `repeats` the last, the runs after `RUNS` are the same as they were. The width is 0 for the image's last run.
 */
export function addRuns(start: usize, end: usize, width: u32, repeats: bool): void {
  if (!repeats) areRunsMarked = false;
  // Only the first run can reach over several rows.
  if (nextCode === MAX_CODES && start < end && isFarTooLong(start)) clear();
  if (nextCode < MAX_CODES) addWhileLearning(start, end);
  else addToFullTable(start, end);
  pixels += width;
  if (nextCode === MAX_CODES && outputBit - bitAtStretch >= STRETCH && width > 0) clearIfStale();
}

/** Ends the image, and returns the address after the last code. */
export function endCodes(): usize {
  write(matched, nextCode);
  write(clearCode + 1, min(MAX_CODES, nextCode + 1));
  return (outputBit + 7) >> 3;
}

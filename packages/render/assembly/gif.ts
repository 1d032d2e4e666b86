// Compresses the rectangle that changed as a GIF's image data.
import { bottom, left, lineAfter, lineBefore, repeatsRowAbove, right, top } from './change';
import { addRuns, beginCodes, endCodes } from './lzw';
import { RUN_BYTES, RUNS } from './memory';
import { blendedRuns, colorOf, lengthOf, opaqueRuns, storeRun, transparentRuns } from './runs';

/** The maskings, numbered as in src/change.ts. */
const OPAQUE = 0;
const TRANSPARENT = 1;
const MAX_BLOCK: usize = 255;

/** The last run so far. It is held back, since the next row may go on in its colour. */
let heldColor: u32 = 0;
let heldPixels: u32 = 0;

/** Adds the runs of a row, which end at the address `end`. They are left as they were, for the next row to repeat. */
function addRow(end: usize, width: u32, repeats: bool): void {
  const firstColor = colorOf(RUNS);
  const firstPixels = lengthOf(RUNS);
  const isJoined = heldPixels === 0 || heldColor === firstColor;
  const start = isJoined ? RUNS : RUNS - RUN_BYTES;
  if (isJoined) storeRun(start, firstColor, heldPixels + firstPixels);
  else storeRun(start, heldColor, heldPixels);
  const last = end - RUN_BYTES;
  addRuns(start, last, width, repeats);
  heldColor = colorOf(last);
  heldPixels = lengthOf(last);
  storeRun(RUNS, firstColor, firstPixels);
}

/** Lays codes out as image data: `symbolBits`, blocks that open with their length, and 0. Returns its length. */
function writeBlocks(output: usize, symbolBits: u32, codes: usize, end: usize): usize {
  store<u8>(output, symbolBits);
  let at = output + 1;
  for (; codes < end; codes += MAX_BLOCK) {
    const length = min(MAX_BLOCK, end - codes);
    store<u8>(at, length);
    memory.copy(at + 1, codes, length);
    at += 1 + length;
  }
  store<u8>(at, 0);
  return at + 1 - output;
}

/**
 * The room that `gifData` needs at its output. A code takes 12 bits at most and covers a pixel at least, which leaves half a
 * byte a pixel for the clears and the blocks' lengths.
 */
export function gifRoom(width: usize, height: usize): usize {
  return 2 * width * height + 32;
}

/** Writes the rectangle's image data to `output`, and returns its length. */
export function gifData(
  output: usize,
  unit: i32,
  symbolBits: u32,
  masking: i32,
  transparent: u32,
  shortRun: i32,
): usize {
  const columns = right - left;
  // The codes are written further on, by more than the blocks' lengths will take, and are then moved back.
  const codes = output + 8 + (columns * unit * (bottom - top)) / 128;
  beginCodes(codes, symbolBits);
  heldPixels = 0;
  let end = RUNS;
  for (let y = top; y < bottom; y++) {
    const repeats = y > top && repeatsRowAbove(y);
    if (!repeats) {
      const before = lineBefore(y) + left;
      const after = lineAfter(y) + left;
      if (masking === OPAQUE) end = opaqueRuns(after, columns, unit);
      else if (masking === TRANSPARENT) end = transparentRuns(before, after, columns, unit, transparent);
      else end = blendedRuns(before, after, columns, unit, transparent, shortRun);
    }
    addRow(end, columns * unit, repeats);
  }
  storeRun(RUNS, heldColor, heldPixels);
  addRuns(RUNS, RUNS + RUN_BYTES, 0, false);
  return writeBlocks(output, symbolBits, codes, endCodes());
}

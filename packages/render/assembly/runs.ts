// Turns the changed part of a line into runs of one colour, and stores them in `RUNS`.
// The bytes of a line stand for `unit` pixels each. Each way of doing it returns the address after the last run.
import { differences, within } from './change';
import { RUN_BYTES, RUNS, WORKING_LINE } from './memory';

export function colorOf(run: usize): u32 {
  return load<u32>(run);
}

export function lengthOf(run: usize): u32 {
  return load<u32>(run, 4);
}

export function storeRun(run: usize, color: u32, pixels: u32): void {
  store<u32>(run, color);
  store<u32>(run, pixels, 4);
}

/** Notes where LZW stood at the end of a run: the code that it had matched, and the place of the next that it wrote. */
export function markRun(run: usize, matched: u32, outputBit: u32): void {
  store<u32>(run, matched, 8);
  store<u32>(run, outputBit, 12);
}

export function matchedAfter(run: usize): u32 {
  return load<u32>(run, 8);
}

export function outputBitAfter(run: usize): u32 {
  return load<u32>(run, 12);
}

/** Every pixel in its own colour. */
export function opaqueRuns(line: usize, columns: i32, unit: i32): usize {
  let next = RUNS;
  let start = 0;
  for (let x = 1; x < columns; x += 16) {
    for (let edges = differences(line + x, line + x - 1) & within(x, columns); edges !== 0; edges &= edges - 1) {
      const end = x + ctz(edges);
      storeRun(next, load<u8>(line + start), (end - start) * unit);
      next += RUN_BYTES;
      start = end;
    }
  }
  storeRun(next, load<u8>(line + start), (columns - start) * unit);
  return next + RUN_BYTES;
}

/** Unchanged pixels as transparent. */
export function transparentRuns(before: usize, after: usize, columns: i32, unit: i32, transparent: u32): usize {
  const clear = i8x16.splat(transparent as i8);
  for (let x = 0; x < columns; x += 16) {
    const colors = v128.load(after + x);
    v128.store(WORKING_LINE + x, v128.bitselect(clear, colors, i8x16.eq(colors, v128.load(before + x))));
  }
  return opaqueRuns(WORKING_LINE, columns, unit);
}

/** Unchanged pixels as transparent, except for stretches of up to `shortRun` pixels that lengthen the run before. */
export function blendedRuns(
  before: usize,
  after: usize,
  columns: i32,
  unit: i32,
  transparent: u32,
  shortRun: i32,
): usize {
  let next = RUNS;
  let start = 0;
  let runStart = 0;
  let runColor: u32 = 256;
  for (let x = 1; x <= columns; x += 16) {
    // A stretch ends where either line changes colour, and at the end of the line.
    let edges = (differences(before + x, before + x - 1) | differences(after + x, after + x - 1)) & within(x, columns);
    if (columns - x < 16) edges |= 1 << (columns - x);
    for (; edges !== 0; edges &= edges - 1) {
      const end = x + ctz(edges);
      const own: u32 = load<u8>(after + start);
      // This is written without branches, since the processor cannot predict the colours of a random soup.
      const lengthensRun = i32(own === runColor) & i32((end - start) * unit <= shortRun);
      const color = select(own, transparent, i32(own !== load<u8>(before + start)) | lengthensRun);
      next += RUN_BYTES * i32(color !== runColor);
      runStart = select(start, runStart, color !== runColor);
      storeRun(next - RUN_BYTES, color, (end - runStart) * unit);
      runColor = color;
      start = end;
    }
  }
  return next;
}

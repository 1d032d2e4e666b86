// Works out the next states of a rectangle, a row at a time.
import { cornerOf, countRow, counts, isBox, MAX_TILE_SIDE } from './count';
import { firstBytes, pairWithin, within } from './lanes';

/** Not zero for each column in which a cell has changed, and for each that now holds a cell. */
const changedColumns: usize = memory.data(MAX_TILE_SIDE + 16, 16);
const liveColumns: usize = memory.data(MAX_TILE_SIDE + 16, 16);
/**
 * The boxes around the changed cells and around the live cells of the last rectangle. Each is a left, a top, a right
 * and a bottom, of which the last two lie just beyond it. A box with nothing in it has a bottom of 0.
 */
export const boxes: usize = memory.data(32, 16);

// A band is a state, the lowest count at which a cell in that state lives on, and how far above that it still does.
const BAND_BYTES: usize = 12;

let lastState: i32 = 1;
let bands: usize = 0;
let bandsEnd: usize = 0;

export function setBands(states: i32, list: usize, count: usize): void {
  lastState = states - 1;
  bands = list;
  bandsEnd = list + count * BAND_BYTES;
}

/** All ones for each of 16 cells that is born or survives. */
function judge<Lane>(states: v128, theirCounts: usize, first: usize, end: usize): v128 {
  let lives = i32x4.splat(0);
  for (let band = first; band < end; band += BAND_BYTES) {
    const isInBand = inline.always(
      within<Lane>(theirCounts, v128.load_splat<Lane>(band, 4), v128.load_splat<Lane>(band, 8)),
    );
    lives = v128.or(lives, v128.and(isInBand, i8x16.eq(states, v128.load8_splat(band))));
  }
  return lives;
}

function includeRow(box: usize, y: i32): void {
  if (!load<i32>(box, 12)) store<i32>(box, y, 4);
  store<i32>(box, y + 1, 12);
}

function findSides(box: usize, columns: usize, width: i32): void {
  if (!load<i32>(box, 12)) return;
  let left = 0;
  let right = width;
  while (!load<u8>(columns + left)) left++;
  while (!load<u8>(columns + right - 1)) right--;
  store<i32>(box, left);
  store<i32>(box, right, 8);
}

/** The next states of 16 cells. One that does not live on counts up through the states, and goes from the last to 0. */
function nextStates(states: v128, lives: v128, one: v128, last: v128): v128 {
  return v128.bitselect(one, v128.andnot(i8x16.add(states, i8x16.min_u(states, one)), i8x16.eq(states, last)), lives);
}

/** Adds 16 cells to those of `columns` at `x`, and to `sofar`, which it returns. */
function gathered(columns: usize, x: i32, cells: v128, sofar: v128): v128 {
  v128.store(columns + x, v128.or(v128.load(columns + x), cells));
  return v128.or(sofar, cells);
}

function boxCounts<Lane>(nw: usize, ne: usize, sw: usize, se: usize, offset: usize): v128 {
  const plus = v128.add<Lane>(v128.load(nw + offset), v128.load(se + offset));
  return v128.sub<Lane>(plus, v128.add<Lane>(v128.load(ne + offset), v128.load(sw + offset)));
}

/**
 * Most rules count a box in 16 bits, and have one band for birth and then one for survival. For those `isPlain` is
 * true, and the counts go straight from the window to the verdict. It is a constant wherever this is inlined.
 */
function stepRow<Lane>(now: usize, next: usize, width: i32, y: i32, windowRow: i32, isPlain: bool): void {
  const one = i8x16.splat(1);
  const last = i8x16.splat(<i8>lastState);
  const nw = inline.always(cornerOf<Lane>(0, windowRow));
  const ne = inline.always(cornerOf<Lane>(1, windowRow));
  const sw = inline.always(cornerOf<Lane>(2, windowRow));
  const se = inline.always(cornerOf<Lane>(3, windowRow));
  const birthLow = v128.load16_splat(bands, 4);
  const birthSpan = v128.load16_splat(bands, 8);
  const survivalLow = v128.load16_splat(bands, 4 + BAND_BYTES);
  const survivalSpan = v128.load16_splat(bands, 8 + BAND_BYTES);
  let anyChanged = i32x4.splat(0);
  let anyLive = i32x4.splat(0);
  for (let x = 0; x < width; x += 16) {
    let states = v128.load(now + x);
    let lives: v128;
    if (isPlain) {
      const west = inline.always(boxCounts<u16>(nw, ne, sw, se, 2 * x));
      const east = inline.always(boxCounts<u16>(nw, ne, sw, se, 2 * x + 16));
      const isBorn = inline.always(pairWithin(west, east, birthLow, birthSpan));
      if (!v128.any_true(v128.or(states, isBorn))) {
        v128.store(next + x, states);
        continue;
      }
      const survives = inline.always(pairWithin(west, east, survivalLow, survivalSpan));
      lives = v128.or(v128.and(isBorn, i8x16.eq(states, i32x4.splat(0))), v128.and(survives, i8x16.eq(states, one)));
    } else {
      lives = inline.always(judge<Lane>(states, counts + x * sizeof<Lane>(), bands, bandsEnd));
    }
    if (x + 16 > width) {
      const isInRow = inline.always(firstBytes(width - x));
      states = v128.and(states, isInRow);
      lives = v128.and(lives, isInRow);
    }
    const result = inline.always(nextStates(states, lives, one, last));
    v128.store(next + x, result);
    anyChanged = inline.always(gathered(changedColumns, x, v128.xor(result, states), anyChanged));
    anyLive = inline.always(gathered(liveColumns, x, result, anyLive));
  }
  if (v128.any_true(anyChanged)) inline.always(includeRow(boxes, y));
  if (v128.any_true(anyLive)) inline.always(includeRow(boxes + 16, y));
}

function stepPlainRows(now: usize, next: usize, tileSide: usize, width: i32, height: i32, firstRow: i32): void {
  for (let y = 0; y < height; y++) {
    inline.always(stepRow<u16>(now + <usize>y * tileSide, next + <usize>y * tileSide, width, y, firstRow + y, true));
  }
}

/** `firstRow` is the row of the window that is in line with the rectangle's first. */
export function stepRectangle<Lane>(
  now: usize,
  next: usize,
  tileSide: usize,
  width: i32,
  height: i32,
  firstRow: i32,
  parity: i32,
): void {
  const none = i32x4.splat(0);
  for (let x = 0; x < width; x += 16) {
    v128.store(changedColumns + x, none);
    v128.store(liveColumns + x, none);
  }
  v128.store(boxes, none);
  v128.store(boxes, none, 16);
  const hasPlainBands = bandsEnd - bands === 2 * BAND_BYTES && load<i32>(bands) < load<i32>(bands, BAND_BYTES);
  if (sizeof<Lane>() === 2 && isBox && hasPlainBands) {
    stepPlainRows(now, next, tileSide, width, height, firstRow);
  } else {
    for (let y = 0; y < height; y++) {
      inline.always(countRow<Lane>(firstRow + y, width, ((parity + y) & 1) === 1));
      inline.always(
        stepRow<Lane>(now + <usize>y * tileSide, next + <usize>y * tileSide, width, y, firstRow + y, false),
      );
    }
  }
  findSides(boxes, changedColumns, width);
  findSides(boxes + 16, liveColumns, width);
}

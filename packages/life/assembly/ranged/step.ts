// Works out the next states of a rectangle, a row at a time.
import { box, heightOf, leftOf, moved, noBox, topOf, widthOf } from './box';
import { cornerOf, countRow, counts, isBox, MAX_TILE_SIDE } from './count';
import { firstBytes, pairWithin, STRIP_ROWS, within } from './lanes';

/** Not zero for each column in which a cell has changed, and for each that now holds a cell. */
const changedColumns: usize = memory.data(MAX_TILE_SIDE + 16, 16);
const liveColumns: usize = memory.data(MAX_TILE_SIDE + 16, 16);
// The same for each row, as a vector; and where the top left and bottom left corners of its first cell's box look.
const CHANGED: usize = 0;
const LIVE: usize = 16;
const ABOVE: usize = 32;
const BELOW: usize = 36;
const ROW_NOTE_BYTES: usize = 48;
const rowNotes: usize = memory.data(<i32>ROW_NOTE_BYTES * MAX_TILE_SIDE, 16);
/** Around the changed cells and around the live cells of the last rectangle. */
export let changedBox: v128 = noBox();
export let liveBox: v128 = noBox();

// A band is a state, the lowest count at which a cell in that state lives on, and how far above that it still does.
const BAND_BYTES: usize = 12;

/** Where the bands of even and of odd generations start and end. */
const bandLists: usize = memory.data(16, 16);

let lastState: i32 = 1;
let bands: usize = 0;
let bandsEnd: usize = 0;

export function setBands(states: i32, parity: i32, list: usize, count: usize): void {
  lastState = states - 1;
  store<usize>(bandLists + 8 * parity, list);
  store<usize>(bandLists + 8 * parity, list + count * BAND_BYTES, 4);
}

export function useBands(parity: i32): void {
  bands = load<usize>(bandLists + 8 * parity);
  bandsEnd = load<usize>(bandLists + 8 * parity, 4);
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

function findBox(columns: usize, rows: usize, area: v128): v128 {
  let left = 0;
  let top = 0;
  let right = widthOf(area);
  let bottom = heightOf(area);
  while (bottom > 0 && !v128.any_true(v128.load(rows + ROW_NOTE_BYTES * (bottom - 1)))) bottom--;
  if (!bottom) return noBox();
  while (!v128.any_true(v128.load(rows + ROW_NOTE_BYTES * top))) top++;
  while (!load<u8>(columns + left)) left++;
  while (!load<u8>(columns + right - 1)) right--;
  return moved(box(left, top, right, bottom), leftOf(area), topOf(area));
}

/** The next states of 16 cells. One that does not live on counts up through the states, and goes from the last to 0. */
function nextStates(states: v128, lives: v128, one: v128, last: v128): v128 {
  return v128.bitselect(one, v128.andnot(i8x16.add(states, i8x16.min_u(states, one)), i8x16.eq(states, last)), lives);
}

function note(seen: usize, cells: v128): void {
  v128.store(seen, v128.or(v128.load(seen), cells));
}

/** Steps a row from its `counts`. */
function stepRow<Lane>(now: usize, next: usize, width: i32, y: i32): void {
  const one = i8x16.splat(1);
  const last = i8x16.splat(<i8>lastState);
  let anyChanged = i32x4.splat(0);
  let anyLive = i32x4.splat(0);
  for (let x = 0; x < width; x += 16) {
    const isInRow = inline.always(firstBytes(width - x));
    const states = v128.and(v128.load(now + x), isInRow);
    const lives = inline.always(judge<Lane>(states, counts + x * sizeof<Lane>(), bands, bandsEnd));
    const result = inline.always(nextStates(states, v128.and(lives, isInRow), one, last));
    v128.store(next + x, result);
    anyChanged = v128.or(anyChanged, v128.xor(result, states));
    anyLive = v128.or(anyLive, result);
    inline.always(note(changedColumns + x, v128.xor(result, states)));
    inline.always(note(liveColumns + x, result));
  }
  v128.store(rowNotes + ROW_NOTE_BYTES * y, anyChanged, CHANGED);
  v128.store(rowNotes + ROW_NOTE_BYTES * y, anyLive, LIVE);
}

/** The sums of eight cells' boxes, from the window's rows at their tops and bottoms. */
function boxCounts(above: usize, below: usize, across: usize, offset: usize): v128 {
  const west = i16x8.sub(v128.load(above + offset), v128.load(below + offset));
  return i16x8.add(west, i16x8.sub(v128.load(below + across + offset), v128.load(above + across + offset)));
}

/**
 * Most rules count a box in 16 bits, and have one band for birth and then one for survival. Their counts go straight from
 * the window to the verdict. Rows are often short, so this goes down a strip of 16 columns, from row `top` up to `bottom`.
 */
function stepStrip(now: usize, next: usize, rowStep: usize, x: i32, width: i32, top: i32, bottom: i32): void {
  const none = i32x4.splat(0);
  const isInRow = inline.always(firstBytes(width - x));
  // A cell beyond the row cannot live, since 1 is 0 there.
  const one = v128.and(i8x16.splat(1), isInRow);
  const last = i8x16.splat(<i8>lastState);
  const birthLow = v128.load16_splat(bands, 4);
  const birthSpan = v128.load16_splat(bands, 8);
  const survivalLow = v128.load16_splat(bands, 4 + BAND_BYTES);
  const survivalSpan = v128.load16_splat(bands, 8 + BAND_BYTES);
  const across = inline.always(cornerOf(1, 0)) - inline.always(cornerOf(0, 0));
  let cell = now + x + <usize>top * rowStep;
  const toNext = next - now;
  let anyChanged = none;
  let anyLive = none;
  let row = rowNotes + ROW_NOTE_BYTES * top;
  const end = rowNotes + ROW_NOTE_BYTES * bottom;
  // V8 keeps constant work out of a loop only if the test comes last.
  do {
    const above = load<usize>(row, ABOVE) + 2 * x;
    const below = load<usize>(row, BELOW) + 2 * x;
    const west = inline.always(boxCounts(above, below, across, 0));
    const east = inline.always(boxCounts(above, below, across, 16));
    const states = v128.and(v128.load(cell), isInRow);
    const isBorn = v128.and(inline.always(pairWithin(west, east, birthLow, birthSpan)), i8x16.eq(states, none));
    const survives = v128.and(inline.always(pairWithin(west, east, survivalLow, survivalSpan)), i8x16.eq(states, one));
    const result = inline.always(nextStates(states, v128.or(isBorn, survives), one, last));
    v128.store(cell + toNext, result);
    anyChanged = v128.or(anyChanged, v128.xor(result, states));
    anyLive = v128.or(anyLive, result);
    inline.always(note(row + CHANGED, v128.xor(result, states)));
    inline.always(note(row + LIVE, result));
    row += ROW_NOTE_BYTES;
    cell += rowStep;
  } while (row < end);
  inline.always(note(changedColumns + x, anyChanged));
  inline.always(note(liveColumns + x, anyLive));
}

/** `firstRow` is the row of the window that is in line with the rectangle's first. */
export function stepRectangle<Lane>(
  now: usize,
  next: usize,
  rowStep: usize,
  area: v128,
  firstRow: i32,
  cellParity: i32,
): void {
  const width = widthOf(area);
  const height = heightOf(area);
  const parity = cellParity + leftOf(area) + topOf(area);
  const none = i32x4.splat(0);
  for (let x = 0; x < width; x += 16) {
    v128.store(changedColumns + x, none);
    v128.store(liveColumns + x, none);
  }
  const hasPlainBands = bandsEnd - bands === 2 * BAND_BYTES && load<i32>(bands) < load<i32>(bands, BAND_BYTES);
  if (sizeof<Lane>() === 2 && isBox && hasPlainBands) {
    for (let y = 0; y < height; y++) {
      const row = rowNotes + ROW_NOTE_BYTES * y;
      v128.store(row, none, CHANGED);
      v128.store(row, none, LIVE);
      store<usize>(row, inline.always(cornerOf(0, firstRow + y)), ABOVE);
      store<usize>(row, inline.always(cornerOf(2, firstRow + y)), BELOW);
    }
    for (let top = 0; top < height; top += STRIP_ROWS) {
      const bottom = min(height, top + STRIP_ROWS);
      for (let x = 0; x < width; x += 16) stepStrip(now, next, rowStep, x, width, top, bottom);
    }
  } else {
    for (let y = 0; y < height; y++) {
      inline.always(countRow<Lane>(firstRow + y, width, ((parity + y) & 1) === 1));
      inline.always(stepRow<Lane>(now + <usize>y * rowStep, next + <usize>y * rowStep, width, y));
    }
  }
  changedBox = findBox(changedColumns, rowNotes + CHANGED, area);
  liveBox = findBox(liveColumns, rowNotes + LIVE, area);
}

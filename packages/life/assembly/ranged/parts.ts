// Cuts a box that reaches out of its tile into the parts that lie in one tile each. A grid starts at tile (0, 0). What
// lies off it wraps round a torus, and else is left out.
import { COLUMN, ROW, record } from '../tiling/store';
import { bottomOf, box, leftOf, rightOf, topOf } from './box';
import { side } from './tile';

// A stretch is a part of a row or a column: its tile, its start and end in that, and how far from there it was seen.
const TILE: usize = 0;
const START: usize = 8;
const END: usize = 12;
const SHIFT: usize = 16;
const STRETCH_BYTES: usize = 24;
/** Neither a tile nor a grid is shorter than the reach, so a box is cut by at most three of each one's edges. */
const MOST_STRETCHES = 8;
const columns: usize = memory.data(MOST_STRETCHES * <i32>STRETCH_BYTES, 8);
const rows: usize = memory.data(MOST_STRETCHES * <i32>STRETCH_BYTES, 8);

// A part is its tile's place, its box in that tile, and what to add to that box to have it where it was seen.
export const PART_COLUMN: usize = 0;
export const PART_ROW: usize = 8;
export const PART_BOX: usize = 16;
export const PART_SHIFT: usize = 32;
export const PART_BYTES: usize = 48;
export const parts: usize = memory.data(MOST_STRETCHES * MOST_STRETCHES * <i32>PART_BYTES, 16);

/** 0 for an endless side. */
let gridWidth: i64 = 0;
let gridHeight: i64 = 0;
let wraps = false;

export function setGrid(width: f64, height: f64, isTorus: bool): void {
  gridWidth = <i64>width;
  gridHeight = <i64>height;
  wraps = isTorus;
}

/** Writes the stretches from `start` up to `end` of a tile's column or row, and returns where they end. */
function cutLine(tile: i64, start: i32, end: i32, length: i64, stretches: usize): usize {
  const corner = tile * side;
  let at = corner + start;
  let last = corner + end;
  if (length && !wraps) {
    at = max(0, at);
    last = min(length, last);
  }
  for (; at < last; stretches += STRETCH_BYTES) {
    const place = length && <u64>at >= <u64>length ? ((at % length) + length) % length : at;
    const inTile = <i32>place & (side - 1);
    const taken = <i32>min(min(last - at, side - inTile), length ? length - place : side);
    store<i64>(stretches, place >> ctz(side), TILE);
    store<i32>(stretches, inTile, START);
    store<i32>(stretches, inTile + taken, END);
    store<i32>(stretches, <i32>(at - corner) - inTile, SHIFT);
    at += taken;
  }
  return stretches;
}

/** Writes the `parts` of a box that counts from a tile's corner, and returns where they end. */
export function cutUp(tile: u32, cells: v128): usize {
  const at = record(tile);
  const columnsEnd = cutLine(load<i64>(at, COLUMN), leftOf(cells), rightOf(cells), gridWidth, columns);
  const rowsEnd = cutLine(load<i64>(at, ROW), topOf(cells), bottomOf(cells), gridHeight, rows);
  let part = parts;
  for (let down = rows; down < rowsEnd; down += STRETCH_BYTES) {
    for (let across = columns; across < columnsEnd; across += STRETCH_BYTES, part += PART_BYTES) {
      const dx = load<i32>(across, SHIFT);
      const dy = load<i32>(down, SHIFT);
      store<i64>(part, load<i64>(across, TILE), PART_COLUMN);
      store<i64>(part, load<i64>(down, TILE), PART_ROW);
      v128.store(
        part,
        box(load<i32>(across, START), load<i32>(down, START), load<i32>(across, END), load<i32>(down, END)),
        PART_BOX,
      );
      v128.store(part, box(dx, dy, dx, dy), PART_SHIFT);
    }
  }
  return part;
}

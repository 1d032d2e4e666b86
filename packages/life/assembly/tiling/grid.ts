// Bounded grids. Just outside the grid lies a ring of ghost cells, each a copy of the cell that the grid's shape
// puts there, so tiles on the rim are stepped like any other. Seams say which cell each ghost copies.
import { addTile, COLUMN, findTile, INNER, OUTSIDE, RIM, ROW } from './store';

const MAX_SEAMS = 8;
// A seam copies a straight stretch of cells to ghosts. The cell at distance d along it has the ghost at distance
// (sign × d + shift) modulo its length along the other stretch.
export const IS_ROW: usize = 0;
export const LINE: usize = 8;
export const START: usize = 16;
export const LENGTH: usize = 24;
export const GHOST_IS_ROW: usize = 32;
export const GHOST_LINE: usize = 40;
export const GHOST_START: usize = 48;
export const SIGN: usize = 56;
export const SHIFT: usize = 64;
export const SEAM_BYTES = 72;
export const seams: usize = memory.data(MAX_SEAMS * SEAM_BYTES, 16);

export let seamsEnd: usize = seams;
let left: i64 = 0;
let top: i64 = 0;
let right: i64 = 0;
let bottom: i64 = 0;

/** The first and last columns and rows of the grid; an open side lies very far away. */
export function setGrid(firstColumn: f64, firstRow: f64, lastColumn: f64, lastRow: f64): void {
  left = <i64>firstColumn;
  top = <i64>firstRow;
  right = <i64>lastColumn;
  bottom = <i64>lastRow;
  seamsEnd = seams;
}

export function addSeam(
  isRow: bool,
  line: f64,
  start: f64,
  length: f64,
  ghostIsRow: bool,
  ghostLine: f64,
  ghostStart: f64,
  sign: f64,
  shift: f64,
): void {
  store<bool>(seamsEnd, isRow, IS_ROW);
  store<i64>(seamsEnd, <i64>line, LINE);
  store<i64>(seamsEnd, <i64>start, START);
  store<i64>(seamsEnd, <i64>length, LENGTH);
  store<bool>(seamsEnd, ghostIsRow, GHOST_IS_ROW);
  store<i64>(seamsEnd, <i64>ghostLine, GHOST_LINE);
  store<i64>(seamsEnd, <i64>ghostStart, GHOST_START);
  store<i64>(seamsEnd, <i64>sign, SIGN);
  store<i64>(seamsEnd, <i64>shift, SHIFT);
  seamsEnd += SEAM_BYTES;
}

export function meetsGrid(column: i64, row: i64): bool {
  return column * 32 + 31 >= left && column * 32 <= right && row * 32 + 31 >= top && row * 32 <= bottom;
}

export function tileAt(column: i64, row: i64): u32 {
  const tile = findTile(column, row);
  if (tile) return tile;
  const clearance = min(min(column * 32 - left, right - column * 32 - 31), min(row * 32 - top, bottom - row * 32 - 31));
  const isInner = clearance > 0 || (clearance === 0 && seamsEnd === seams);
  return addTile(column, row, isInner ? INNER : meetsGrid(column, row) ? RIM : OUTSIDE);
}

/** A bit for each of the 32 places from `start` that lies between `first` and `last`. */
export function within(start: i64, first: i64, last: i64): u32 {
  const skipped = max<i64>(0, min<i64>(32, first - start));
  const reached = max<i64>(0, min<i64>(32, last + 1 - start));
  return <u32>((((<i64>1) << reached) - 1) & ~(((<i64>1) << skipped) - 1));
}

/** A bit for each of a tile's columns that lies on the grid. */
export function columnsOnGrid(tile: usize): u32 {
  return within(load<i64>(tile, COLUMN) * 32, left, right);
}

export function rowsOnGrid(tile: usize): u32 {
  return within(load<i64>(tile, ROW) * 32, top, bottom);
}

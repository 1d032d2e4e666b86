// A tile of the ranged engine is a square of states, a byte each, then its boxes, then room for the next generation.
// The boxes count from the tile's corner.
import { addTile, BLOCKS, findTile, INNER, record } from '../tiling/store';
import { leftOf, noBox, topOf } from './box';

/** The kernel may read and write a vector past the end of anything. */
export const SLACK_BYTES: usize = 64;

/** Around all its cells, and perhaps more; and the same for the next generation. */
export const LIVE: usize = 0;
export const NEXT_LIVE: usize = 16;
/** Around the cells that have just changed. */
export const CHANGED: usize = 32;
/** Around the cells that can see a change, while a generation is being worked out. */
export const DUE: usize = 48;
/** The next tile in the list of those that have changed, and in the list of those that are due. */
export const NEXT_CHANGED: usize = 64;
export const NEXT_DUE: usize = 68;
const NOTES_BYTES: usize = 128;

export let side: i32 = 0;
/** Long rows are padded, or a column would fall into a few sets of the cache. */
export let rowBytes: i32 = 0;
/** From a cell to its next state. */
export let toNext: usize = 0;

/** Returns the bytes of one generation. */
export function setSide(tileSide: i32): usize {
  side = tileSide;
  rowBytes = side > 128 ? side + 64 : side;
  const cellBytes = side * rowBytes + SLACK_BYTES;
  toNext = cellBytes + NOTES_BYTES;
  return cellBytes;
}

export function notesOf(tile: u32): usize {
  return record(tile) + BLOCKS + toNext - NOTES_BYTES;
}

export function cellAt(tile: u32, x: i32, y: i32): usize {
  return record(tile) + BLOCKS + y * rowBytes + x;
}

export function cornerOf(tile: u32, cells: v128): usize {
  return cellAt(tile, leftOf(cells), topOf(cells));
}

/** 0 when memory has run out. */
export function findOrAdd(column: i64, row: i64): u32 {
  const known = findTile(column, row);
  if (known) return known;
  const tile = addTile(column, row, INNER);
  for (let offset = LIVE; tile && offset <= DUE; offset += 16) v128.store(notesOf(tile) + offset, noBox());
  return tile;
}

// Bounded grids. Just outside the grid lies a ring of ghost cells, each a copy of the cell that the grid's shape
// puts there, so tiles on the rim are stepped like any other. Ghosts are updated only where their originals change.
import { PLANE_BYTES, rowOffset } from '../block';
import { addTile, BLOCKS, blockBytes, COLUMN, findTile, INNER, OUTSIDE, RIM, ROW, record } from './store';
import { wakeAround } from './wake';

const MAX_SEAMS = 8;
// A seam copies a straight stretch of cells to ghosts. The cell at distance d along it has the ghost at distance
// (sign × d + shift) modulo its length along the other stretch.
const IS_ROW: usize = 0;
const LINE: usize = 8;
const START: usize = 16;
const LENGTH: usize = 24;
const GHOST_IS_ROW: usize = 32;
const GHOST_LINE: usize = 40;
const GHOST_START: usize = 48;
const SIGN: usize = 56;
const SHIFT: usize = 64;
const SEAM_BYTES = 72;
const seams: usize = memory.data(MAX_SEAMS * SEAM_BYTES, 16);

let seamsEnd: usize = seams;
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
function within(start: i64, first: i64, last: i64): u32 {
  const skipped = max<i64>(0, min<i64>(32, first - start));
  const reached = max<i64>(0, min<i64>(32, last + 1 - start));
  return <u32>((((<i64>1) << reached) - 1) & ~(((<i64>1) << skipped) - 1));
}

/** Fills a plane with the cells of a tile that lie on the grid. */
export function writeGridMask(tile: usize, plane: usize): void {
  const columns = i32x4.splat(within(load<i64>(tile, COLUMN) * 32, left, right));
  const rows = i32x4.splat(within(load<i64>(tile, ROW) * 32, top, bottom));
  for (let vector = 0; vector < 8; vector++) {
    const rowBits = i32x4.shl(i32x4(1, 1 << 8, 1 << 16, 1 << 24), vector);
    v128.store(plane + 16 * vector, v128.and(columns, i32x4.eq(v128.and(rows, rowBits), rowBits)));
  }
}

function columnBits(plane: usize, column: i32): u32 {
  let gathered = i32x4.splat(0);
  for (let vector = 7; vector >= 0; vector--) {
    const bits = v128.and(i32x4.shr_u(v128.load(plane + 16 * vector), column), i32x4.splat(1));
    gathered = v128.or(i32x4.add(gathered, gathered), bits);
  }
  return i32x4.extract_lane(v128.swizzle(gathered, i32x4(0x0c080400, 0, 0, 0)), 0);
}

/** Flips the cells given by `bits` along one row or column of a tile. */
function flipGhosts(isRow: bool, line: i64, stretch: i64, bits: u32, parity: i32): void {
  const tile = isRow ? tileAt(stretch, line >> 5) : tileAt(line >> 5, stretch);
  if (!tile) return;
  const plane = record(tile) + BLOCKS + parity * blockBytes;
  const across = <i32>line & 31;
  if (isRow) {
    store<u32>(plane + rowOffset(across), load<u32>(plane + rowOffset(across)) ^ bits);
  } else {
    let rows = i32x4(bits, bits >> 8, bits >> 16, bits >> 24);
    for (let at = plane; at < plane + PLANE_BYTES; at += 16) {
      v128.store(at, v128.xor(v128.load(at), i32x4.shl(v128.and(rows, i32x4.splat(1)), across)));
      rows = i32x4.shr_u(rows, 1);
    }
  }
  const rows = isRow ? 1 << across : bits;
  const columns = isRow ? bits : 1 << across;
  wakeAround(
    tile,
    i32x4.splat(columns),
    i32x4.splat(rows & 1 ? columns : 0),
    i32x4.splat(rows >>> 31 ? columns : 0),
    parity,
  );
}

function reverseBits(bits: u32): u32 {
  let swapped = ((bits >> 1) & 0x55555555) | ((bits & 0x55555555) << 1);
  swapped = ((swapped >> 2) & 0x33333333) | ((swapped & 0x33333333) << 2);
  return bswap<u32>(((swapped >> 4) & 0x0f0f0f0f) | ((swapped & 0x0f0f0f0f) << 4));
}

/** Passes the changes in a rim tile's live cells on to their ghosts in the generation of the given parity. */
export function updateGhosts(tile: usize, changes: usize, parity: i32): void {
  const x = load<i64>(tile, COLUMN) * 32;
  const y = load<i64>(tile, ROW) * 32;
  for (let seam = seams; seam < seamsEnd; seam += SEAM_BYTES) {
    const isRow = load<bool>(seam, IS_ROW);
    const across = load<i64>(seam, LINE) - (isRow ? y : x);
    if (<u64>across > 31) continue;
    const length = load<i64>(seam, LENGTH);
    let distance = (isRow ? x : y) - load<i64>(seam, START);
    let bits = isRow ? load<u32>(changes + rowOffset(<i32>across)) : columnBits(changes, <i32>across);
    bits &= within(distance, 0, length - 1);
    if (load<i64>(seam, SIGN) < 0) {
      bits = reverseBits(bits);
      distance = -distance - 31;
    }
    distance += load<i64>(seam, SHIFT);

    // The ghosts follow each other until they reach the end of a tile or wrap round the end of the seam.
    while (bits) {
      const skipped = ctz(bits);
      bits >>= skipped;
      distance += skipped;
      if (distance < 0) distance += length;
      if (distance >= length) distance -= length;
      const ghost = load<i64>(seam, GHOST_START) + distance;
      const count = min<i64>(32 - (ghost & 31), length - distance);
      const flips = (bits & within(0, 0, count - 1)) << (<u32>ghost & 31);
      flipGhosts(load<bool>(seam, GHOST_IS_ROW), load<i64>(seam, GHOST_LINE), ghost >> 5, flips, parity);
      bits = <u32>(<u64>bits >> count);
      distance += count;
    }
  }
}

// The ghost cells of a bounded grid, 32 at a time. They are updated only where their originals change.
import { blockBytes, PLANE_BYTES, rowOffset } from '../block';
import {
  columnsOnGrid,
  GHOST_IS_ROW,
  GHOST_LINE,
  GHOST_START,
  IS_ROW,
  LENGTH,
  LINE,
  rowsOnGrid,
  SEAM_BYTES,
  SHIFT,
  SIGN,
  START,
  seams,
  seamsEnd,
  tileAt,
  within,
} from '../tiling/grid';
import { BLOCKS, COLUMN, ROW, record } from '../tiling/store';
import { wakeAround } from './wake';

/** Fills a plane with the cells of a tile that lie on the grid. */
export function writeGridMask(tile: usize, plane: usize): void {
  const columns = i32x4.splat(inline.always(columnsOnGrid(tile)));
  const onGrid = inline.always(rowsOnGrid(tile));
  // Each lane has its rows from its highest bit down, so shifting brings the next into the sign.
  let rows = i32x4(onGrid << 24, onGrid << 16, onGrid << 8, onGrid);
  for (let at = plane + PLANE_BYTES; at > plane; rows = i32x4.add(rows, rows)) {
    at -= 16;
    v128.store(at, v128.and(columns, i32x4.shr_s(rows, 31)));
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
  wakeAround(tile, i32x4.splat(columns), i32x4.splat(rows & 1 ? columns : 0), i32x4.splat(rows >>> 31 ? columns : 0));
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

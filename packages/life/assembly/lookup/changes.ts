// The second half of a generation: a tile takes on its new cells, and tells the tiles and ghosts that copy them.
import {
  GHOST_IS_ROW,
  GHOST_LINE,
  GHOST_START,
  IS_ROW,
  LENGTH,
  LINE,
  meetsGrid,
  SEAM_BYTES,
  SHIFT,
  SIGN,
  START,
  seams,
  seamsEnd,
  tileAt,
} from '../tiling/grid';
import { COLUMN, columnStep, E, KIND, N, NE, NW, RIM, ROW, record, rowStep, S, SE, SW, W } from '../tiling/store';
import { CELLS, CHANGED, CHANGED_ROWS, markAround, markRowsDue, NEXT, ROW_BYTES, writeCell } from './tile';

function makeNeighbour(at: usize, direction: usize): u32 {
  const column = load<i64>(at, COLUMN) + columnStep(direction);
  const row = load<i64>(at, ROW) + rowStep(direction);
  return meetsGrid(column, row) ? tileAt(column, row) : 0;
}

/** The tile in some direction, which is made if need be, or 0 if there can be none. */
function neighbourOf(at: usize, direction: usize): u32 {
  const known = load<u32>(at + 4 * direction);
  return known ? known : makeNeighbour(at, direction);
}

/** Passes on the changes that some rows have in column `x`, the first or the last. */
function tellBeside(at: usize, direction: usize, x: i32, rows: u32): void {
  const neighbour = inline.always(neighbourOf(at, direction));
  if (!neighbour) return;
  const to = record(neighbour);
  const borderX = x ? -1 : 32;
  for (let rest = rows; rest; rest &= rest - 1) {
    const y = <i32>ctz(rest);
    store<u8>(to + CELLS + y * ROW_BYTES + borderX, load<u8>(at + CELLS + y * ROW_BYTES + x));
    inline.always(markAround(to, y, 0, 1 << (31 - x)));
  }
  inline.always(markRowsDue(neighbour, rows | (rows << 1) | (rows >> 1)));
}

function tellCorner(at: usize, direction: usize, x: i32, y: i32): void {
  const neighbour = neighbourOf(at, direction);
  if (neighbour) writeCell(neighbour, x ? -1 : 32, y ? -1 : 32, load<u8>(at + CELLS + y * ROW_BYTES + x));
}

/** Passes on the changes in row `y`, the top or the bottom one. */
function tellAboveOrBelow(at: usize, y: i32, west: usize, straight: usize, east: usize): void {
  const changed = load<u32>(at + CHANGED + 4 * y);
  if (changed & 1) tellCorner(at, west, 0, y);
  if (changed >> 31) tellCorner(at, east, 31, y);
  const neighbour = inline.always(neighbourOf(at, straight));
  if (!neighbour) return;
  const to = record(neighbour);
  const borderY = y ? -1 : 32;
  inline.always(copyChanged(at, at + CELLS + y * ROW_BYTES, to + CELLS + borderY * ROW_BYTES, changed));
  inline.always(markAround(to, borderY, changed, changed | (changed << 1) | (changed >> 1)));
  inline.always(markRowsDue(neighbour, 1 << (31 - y)));
}

/** Writes a ghost cell into every tile that holds it, as one of its own cells or on its border. */
function writeGhost(x: i64, y: i64, state: u8): void {
  for (let row = (y - 1) >> 5; row <= (y + 1) >> 5; row++) {
    for (let column = (x - 1) >> 5; column <= (x + 1) >> 5; column++) {
      const tile = meetsGrid(column, row) ? tileAt(column, row) : 0;
      if (tile) writeCell(tile, <i32>(x - 32 * column), <i32>(y - 32 * row), state);
    }
  }
}

/** Passes on the changes that lie along a seam. */
function tellGhosts(at: usize, seam: usize, changedRows: u32): void {
  const isRow = load<bool>(seam, IS_ROW);
  const left = load<i64>(at, COLUMN) * 32;
  const top = load<i64>(at, ROW) * 32;
  const across = load<i64>(seam, LINE) - (isRow ? top : left);
  if (<u64>across > 31) return;
  const length = load<i64>(seam, LENGTH);
  const line = load<i64>(seam, GHOST_LINE);
  for (let along = 0; along < 32; along++) {
    const x = isRow ? along : <i32>across;
    const y = isRow ? <i32>across : along;
    if (!((changedRows >> y) & (load<u32>(at + CHANGED + 4 * y) >> x) & 1)) continue;
    const distance = (isRow ? left : top) + along - load<i64>(seam, START);
    if (distance < 0 || distance >= length) continue;
    const ghost =
      load<i64>(seam, GHOST_START) + ((load<i64>(seam, SIGN) * distance + load<i64>(seam, SHIFT) + length) % length);
    const state = load<u8>(at + CELLS + y * ROW_BYTES + x);
    if (load<bool>(seam, GHOST_IS_ROW)) writeGhost(ghost, line, state);
    else writeGhost(line, ghost, state);
  }
}

/** Copies the changed cells of a tile's row. On the rim the others are left alone, since there may be newer ghosts. */
function copyChanged(at: usize, from: usize, to: usize, changed: u32): void {
  if (load<i32>(at, KIND) === RIM) {
    for (let rest = changed; rest; rest &= rest - 1) store<u8>(to + ctz(rest), load<u8>(from + ctz(rest)));
  } else {
    v128.store(to, v128.load(from));
    v128.store(to, v128.load(from, 16), 16);
  }
}

export function carryOutChanges(tile: u32): void {
  const at = record(tile);
  const rows = load<u32>(at, CHANGED_ROWS);
  let westRows: u32 = 0;
  let eastRows: u32 = 0;
  for (let rest = rows; rest; rest &= rest - 1) {
    const y = <i32>ctz(rest);
    const changed = load<u32>(at + CHANGED + 4 * y);
    inline.always(copyChanged(at, at + NEXT + 32 * y, at + CELLS + y * ROW_BYTES, changed));
    inline.always(markAround(at, y, changed, changed | (changed << 1) | (changed >> 1)));
    westRows |= (changed & 1) << y;
    eastRows |= (changed >> 31) << y;
  }
  inline.always(markRowsDue(tile, rows | (rows << 1) | (rows >> 1)));
  if (westRows) tellBeside(at, W, 0, westRows);
  if (eastRows) tellBeside(at, E, 31, eastRows);
  if (rows & 1) tellAboveOrBelow(at, 0, NW, N, NE);
  if (rows >> 31) tellAboveOrBelow(at, 31, SW, S, SE);
  if (load<i32>(at, KIND) === RIM)
    for (let seam = seams; seam < seamsEnd; seam += SEAM_BYTES) tellGhosts(at, seam, rows);
}

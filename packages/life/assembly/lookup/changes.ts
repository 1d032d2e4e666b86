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

/** Copies the cell (x, y) of a tile to the border of the tile in some direction, which is made if need be. */
function tellNeighbour(at: usize, direction: usize, x: i32, y: i32): void {
  let neighbour = load<u32>(at + 4 * direction);
  if (!neighbour) {
    const column = load<i64>(at, COLUMN) + columnStep(direction);
    const row = load<i64>(at, ROW) + rowStep(direction);
    if (meetsGrid(column, row)) neighbour = tileAt(column, row);
    if (!neighbour) return;
  }
  const state = load<u8>(at + CELLS + y * ROW_BYTES + x);
  writeCell(neighbour, x - 32 * <i32>columnStep(direction), y - 32 * <i32>rowStep(direction), state);
}

/** Passes on the changes in the top or the bottom row. */
function tellAboveOrBelow(at: usize, y: i32, west: usize, straight: usize, east: usize): void {
  const changed = load<u32>(at + CHANGED + 4 * y);
  for (let rest = changed; rest; rest &= rest - 1) tellNeighbour(at, straight, ctz(rest), y);
  if (changed & 1) tellNeighbour(at, west, 0, y);
  if (changed >> 31) tellNeighbour(at, east, 31, y);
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

/** Copies the changed cells of a row. The others are left alone, since they may be newer ghosts. */
function copyChanged(from: usize, to: usize, changed: u32): void {
  for (let rest = changed; rest; rest &= rest - 1) store<u8>(to + ctz(rest), load<u8>(from + ctz(rest)));
}

export function carryOutChanges(tile: u32): void {
  const at = record(tile);
  const rows = load<u32>(at, CHANGED_ROWS);
  const isRim = load<i32>(at, KIND) === RIM;
  for (let rest = rows; rest; rest &= rest - 1) {
    const y = <i32>ctz(rest);
    const changed = load<u32>(at + CHANGED + 4 * y);
    const from = at + NEXT + 32 * y;
    const to = at + CELLS + y * ROW_BYTES;
    if (isRim) {
      copyChanged(from, to, changed);
    } else {
      v128.store(to, v128.load(from));
      v128.store(to, v128.load(from, 16), 16);
    }
    inline.always(markAround(at, y, changed, changed | (changed << 1) | (changed >> 1)));
    if (changed & 1) tellNeighbour(at, W, 0, y);
    if (changed >> 31) tellNeighbour(at, E, 31, y);
  }
  markRowsDue(tile, rows | (rows << 1) | (rows >> 1));
  if (rows & 1) tellAboveOrBelow(at, 0, NW, N, NE);
  if (rows >> 31) tellAboveOrBelow(at, 31, SW, S, SE);
  if (isRim) for (let seam = seams; seam < seamsEnd; seam += SEAM_BYTES) tellGhosts(at, seam, rows);
}

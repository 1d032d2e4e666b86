// Folding the plane along the mirror of a symmetric soup, and opening it out again.
import { imageLeft, imageRow, mirrorY, setMirror } from './mirror';
import { addRow, now } from './plane';
import { FIRST_TILE, isFolded, setFolded, tilesEnd } from './store';
import { ENTRY_BYTES, HEIGHT, IS_ASLEEP, IS_COUNTED, POPULATION, ROW, TILE_BYTES, WINDOW_BYTES } from './tile';

/** Folds an empty plane. Only cells from the row 0 down may then be added. */
export function fold(turns: bool, sumOfColumns: i32, sumOfRows: i32): void {
  setMirror(turns, sumOfColumns, sumOfRows);
  setFolded(true);
}

/** Makes the ghosts ordinary tiles, and fills in the upper half. The tiles have to be counted. False if the plane is full. */
export function unfold(): bool {
  if (!isFolded) return true;
  setFolded(false);
  const end = tilesEnd;
  for (let tile = FIRST_TILE; tile < end; tile += TILE_BYTES) {
    if (load<i32>(tile, ROW) >= 0) continue;
    for (let at = tile; at < tile + 2 * WINDOW_BYTES; at += 16) v128.store(at, i32x4.splat(0));
    store<u8>(tile, ENTRY_BYTES, IS_ASLEEP);
    store<u8>(tile, ENTRY_BYTES, IS_COUNTED);
  }
  for (let tile = FIRST_TILE; tile < end; tile += TILE_BYTES) {
    if (!load<u16>(tile, POPULATION)) continue;
    const top = load<i32>(tile, ROW) * HEIGHT;
    for (let y = 0; y < HEIGHT; y++) {
      if (!addRow(imageLeft(tile), mirrorY - top - y, imageRow(tile + now, y))) return false;
    }
  }
  return true;
}

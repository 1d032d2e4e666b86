// A symmetric soup stays symmetric, so the plane can be folded: only the rows from 0 down are stepped. The tiles just
// above them are ghosts, which never wake, and whose last two rows hold the image of the rows below.
import { GHOST_LIST, tileAt } from './store';
import {
  BORDER,
  CHANGED_SIDES,
  COLUMN,
  ENTRY_BYTES,
  HEIGHT,
  OWN_COLUMNS,
  rowOffset,
  sidesOf,
  tileColumnOf,
  WIDTH,
  WINDOW_BYTES,
} from './tile';

/** The most tiles that `reflect`, and waking what lies around its ghosts, can add. */
export const REFLECTING_TILES: usize = 18;

/** The image of the row y is this, less y. It is 0 or -1. */
export let mirrorY: i32 = 0;
/** Under a half turn the image of the column x is `mirrorX - x`, and under a flip it is x. */
let isTurned: bool = false;
let mirrorX: i32 = 0;

export function setMirror(turns: bool, sumOfColumns: i32, sumOfRows: i32): void {
  isTurned = turns;
  mirrorX = sumOfColumns;
  mirrorY = sumOfRows;
}

function reversed(bits: u32): u32 {
  const pairs = ((bits >> 1) & 0x55555555) | ((bits & 0x55555555) << 1);
  const nibbles = ((pairs >> 2) & 0x33333333) | ((pairs & 0x33333333) << 2);
  return bswap<u32>(((nibbles >> 4) & 0x0f0f0f0f) | ((nibbles & 0x0f0f0f0f) << 4));
}

/** Where the image of a tile's rows starts. */
export function imageLeft(tile: usize): i32 {
  const left = load<i32>(tile, COLUMN) * WIDTH;
  return isTurned ? mirrorX - left - (WIDTH - 1) : left;
}

/** The image of a row in a window, with its leftmost cell in bit 0. */
export function imageRow(window: usize, y: i32): u32 {
  const row = load<u32>(window + rowOffset(y));
  return (isTurned ? reversed(row) : row) >> BORDER;
}

/** Sets some cells of a ghost's row, and returns those that differ from the step before. */
function writeGhostRow(at: usize, mask: i32, cells: i32): i32 {
  store<i32>(at, (load<i32>(at) & ~mask) | (cells & mask));
  return (load<i32>(at ^ WINDOW_BYTES) ^ cells) & mask;
}

/** Copies a tile of row 0 to its ghosts. Those that change are put on `GHOST_LIST`, whose end is returned. */
export function reflect(tile: usize, now: usize): usize {
  const left = imageLeft(tile);
  let column = tileColumnOf(left);
  const shift = left - column * WIDTH + BORDER;
  let nearer = (<u64>imageRow(tile + now, mirrorY + 1)) << shift;
  let further = (<u64>imageRow(tile + now, mirrorY + 2)) << shift;
  let end = GHOST_LIST;
  for (let span = (<u64>(OWN_COLUMNS >> BORDER)) << shift; span & OWN_COLUMNS; span >>= WIDTH) {
    const ghost = tileAt(column++, -1);
    const mask = <i32>span & OWN_COLUMNS;
    const change =
      writeGhostRow(ghost + now + rowOffset(HEIGHT - 1), mask, <i32>nearer) |
      writeGhostRow(ghost + now + rowOffset(HEIGHT - 2), mask, <i32>further);
    store<i32>(ghost, sidesOf(i32x4.replace_lane(i32x4.splat(0), 3, change)), CHANGED_SIDES);
    store<u32>(end, ghost);
    end += select<usize>(ENTRY_BYTES, 0, change);
    nearer >>= WIDTH;
    further >>= WIDTH;
  }
  return end;
}

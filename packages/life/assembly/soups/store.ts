// The tiles of the plane, found by their place, and the lists that they are on.
import { reserve } from '../arena';
import {
  COLUMN,
  ENTRY_BYTES,
  IS_ASLEEP,
  IS_COUNTED,
  NEAR_E,
  NEAR_N,
  NEAR_NE,
  NEAR_NW,
  NEAR_S,
  NEAR_SE,
  NEAR_SW,
  NEAR_W,
  NEIGHBOURS,
  NEXT_IN_BUCKET,
  OPEN_SIDES,
  ROW,
  TILE_BYTES,
} from './tile';

const MAX_TILES: usize = 1 << 18;
const BUCKET_COUNT: i32 = 1 << 14;
/** A list is written one entry past its end. */
const LIST_BYTES: usize = MAX_TILES * ENTRY_BYTES + 64;

// The memory, in order. Only the pages that are touched cost anything.
/** An empty tile that stands in for all that are missing. It never wakes. */
const NO_TILE: usize = 1 << 15;
/** Room for what gliders.ts keeps. */
export const GLIDER_AREA: usize = NO_TILE + TILE_BYTES;
const BUCKETS: usize = 1 << 16;
/** Room for the ghosts of one tile. */
export const GHOST_LIST: usize = BUCKETS - 16;
export const FIRST_LIST: usize = BUCKETS + 4 * BUCKET_COUNT;
export const SECOND_LIST: usize = FIRST_LIST + LIST_BYTES;
export const UNCOUNTED_LIST: usize = SECOND_LIST + LIST_BYTES;
export const FIRST_TILE: usize = (UNCOUNTED_LIST + LIST_BYTES + TILE_BYTES) & ~(TILE_BYTES - 1);

/** The first byte past the last tile. */
export let tilesEnd: usize = FIRST_TILE;

/** Whether the tiles above the row 0 are ghosts, as mirror.ts describes. */
export let isFolded: bool = false;

export function setFolded(folded: bool): void {
  isFolded = folded;
}

export function startStore(): bool {
  if (!reserve(FIRST_TILE)) return false;
  memory.fill(NO_TILE, 0, FIRST_LIST - NO_TILE);
  return true;
}

function bucketOf(column: i32, row: i32): usize {
  return BUCKETS + 4 * ((column + 181 * row) & (BUCKET_COUNT - 1));
}

export function removeTiles(): void {
  for (let tile = FIRST_TILE; tile < tilesEnd; tile += TILE_BYTES) {
    store<u32>(bucketOf(load<i32>(tile, COLUMN), load<i32>(tile, ROW)), 0);
  }
  tilesEnd = FIRST_TILE;
  isFolded = false;
}

/** Makes sure that this many more tiles can be added. */
export function makeRoom(tiles: usize): bool {
  const end = tilesEnd + tiles * TILE_BYTES;
  return end <= FIRST_TILE + MAX_TILES * TILE_BYTES && reserve(end);
}

/** 0 if there is none. */
export function findTile(column: i32, row: i32): usize {
  let tile: usize = load<u32>(bucketOf(column, row));
  while (tile && ((load<i32>(tile, COLUMN) ^ column) | (load<i32>(tile, ROW) ^ row)) !== 0) {
    tile = load<u32>(tile, NEXT_IN_BUCKET);
  }
  return tile;
}

// Directions run clockwise from 0, the north. Each constant holds, in two bits for each, the step plus one.
function columnStep(direction: i32): i32 {
  return ((0b00_00_00_01_10_10_10_01 >> (2 * direction)) & 3) - 1;
}

function rowStep(direction: i32): i32 {
  return ((0b00_01_10_10_10_01_00_00 >> (2 * direction)) & 3) - 1;
}

/** An empty tile, asleep and linked with the neighbours that it has. */
function addTile(column: i32, row: i32): usize {
  const tile = tilesEnd;
  tilesEnd += TILE_BYTES;
  for (let at = tile; at < tilesEnd; at += 16) v128.store(at, i32x4.splat(0));
  store<i32>(tile, column, COLUMN);
  store<i32>(tile, row, ROW);
  // A ghost seems to be on the lists already, so it is never put on one.
  const absent = isFolded && row < 0 ? 0 : ENTRY_BYTES;
  store<u8>(tile, absent, IS_ASLEEP);
  store<u8>(tile, absent, IS_COUNTED);
  for (let direction = 0; direction < 8; direction++) {
    const found = findTile(column + columnStep(direction), row + rowStep(direction));
    const neighbour = select<usize>(found, NO_TILE, found);
    store<u32>(tile + 4 * direction, neighbour, NEIGHBOURS);
    // The links of `NO_TILE` are never followed, so writing to them does no harm.
    store<u32>(neighbour + 4 * (direction ^ 4), tile, NEIGHBOURS);
  }
  store<i32>(tile, -1, OPEN_SIDES);
  const bucket = bucketOf(column, row);
  store<u32>(tile, load<u32>(bucket), NEXT_IN_BUCKET);
  store<u32>(bucket, tile);
  return tile;
}

export function tileAt(column: i32, row: i32): usize {
  const tile = findTile(column, row);
  return tile ? tile : addTile(column, row);
}

function sidesNear(direction: i32): i32 {
  const straight = direction & 4 ? (direction & 2 ? NEAR_W : NEAR_S) : direction & 2 ? NEAR_E : NEAR_N;
  const diagonal = direction & 4 ? (direction & 2 ? NEAR_NW : NEAR_SW) : direction & 2 ? NEAR_SE : NEAR_NE;
  return direction & 1 ? diagonal : straight;
}

/** Gives a tile the neighbours that lie on some of its sides, and works out anew which sides are open. */
export function addNeighbours(tile: usize, sides: i32): void {
  let open = 0;
  for (let direction = 0; direction < 8; direction++) {
    const isOpen = load<u32>(tile + 4 * direction, NEIGHBOURS) === NO_TILE;
    const near = select<i32>(sidesNear(direction), 0, isOpen);
    if (near & sides)
      addTile(load<i32>(tile, COLUMN) + columnStep(direction), load<i32>(tile, ROW) + rowStep(direction));
    else open |= near;
  }
  store<i32>(tile, open, OPEN_SIDES);
}

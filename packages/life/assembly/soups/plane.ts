// The plane through time. A tile sleeps while its window is as it was two generations before, so still lifes and
// blinkers cost nothing. Both windows of a sleeping tile hold the same cells.
import { evolve } from './evolve';
import { REFLECTING_TILES, reflect } from './mirror';
import {
  addNeighbours,
  FIRST_LIST,
  FIRST_TILE,
  GHOST_LIST,
  isFolded,
  makeRoom,
  removeTiles,
  SECOND_LIST,
  tileAt,
  tilesEnd,
  UNCOUNTED_LIST,
} from './store';
import {
  BORDER,
  CHANGED_SIDES,
  E,
  ENTRY_BYTES,
  HEIGHT,
  IS_ASLEEP,
  IS_COUNTED,
  N,
  NE,
  NEAR_E,
  NEAR_N,
  NEAR_NE,
  NEAR_NW,
  NEAR_S,
  NEAR_SE,
  NEAR_SW,
  NEAR_W,
  NW,
  OPEN_SIDES,
  OWN_COLUMNS,
  ROW,
  rowOffset,
  S,
  SE,
  SW,
  sidesOf,
  TILE_BYTES,
  TRAIL,
  tileColumnOf,
  tileRowOf,
  W,
  WIDTH,
  WINDOW_BYTES,
} from './tile';

/** The offset of the window that holds the present generation. */
export let now: usize = 0;
/** The tiles to step next. */
export let awake: usize = FIRST_LIST;
export let awakeEnd: usize = FIRST_LIST;
/** The end of the list of tiles that have changed since they were counted. */
let uncountedEnd: usize = UNCOUNTED_LIST;

/** How many more times a tile may be stepped. When none are left, the plane counts as full. */
let stepsLeft: i32 = 0;

export function emptyPlane(steps: i32): void {
  stepsLeft = steps;
  removeTiles();
  awakeEnd = awake;
  uncountedEnd = UNCOUNTED_LIST;
}

/** Empties the list of tiles that have changed since they were counted, and returns where it ended. */
export function takeUncounted(): usize {
  const end = uncountedEnd;
  uncountedEnd = UNCOUNTED_LIST;
  return end;
}

/** Adds a tile to the list that ends at `end`, if `sides` are any and its flag says that it is not there yet. */
function enlist(end: usize, tile: usize, flag: usize, sides: i32): usize {
  const absent: usize = load<u8>(tile + flag);
  const added = absent & (-sides >> 31);
  store<u32>(end, tile);
  store<u8>(tile + flag, absent ^ added);
  return end + added;
}

/** Wakes each tile of a list that has changed, and the neighbours that see the change. */
function wakeAround(list: usize, listEnd: usize): void {
  let end = awakeEnd;
  let uncounted = uncountedEnd;
  for (let entry = list; entry < listEnd; entry += ENTRY_BYTES) {
    const tile: usize = load<u32>(entry);
    const sides = load<i32>(tile, CHANGED_SIDES);
    if (sides & load<i32>(tile, OPEN_SIDES)) addNeighbours(tile, sides);
    uncounted = enlist(uncounted, tile, IS_COUNTED, sides);
    end = enlist(end, tile, IS_ASLEEP, sides);
    end = enlist(end, load<u32>(tile, N), IS_ASLEEP, sides & NEAR_N);
    end = enlist(end, load<u32>(tile, E), IS_ASLEEP, sides & NEAR_E);
    end = enlist(end, load<u32>(tile, S), IS_ASLEEP, sides & NEAR_S);
    end = enlist(end, load<u32>(tile, W), IS_ASLEEP, sides & NEAR_W);
    if (!(sides & (NEAR_NE | NEAR_SE | NEAR_SW | NEAR_NW))) continue;
    end = enlist(end, load<u32>(tile, NE), IS_ASLEEP, sides & NEAR_NE);
    end = enlist(end, load<u32>(tile, SE), IS_ASLEEP, sides & NEAR_SE);
    end = enlist(end, load<u32>(tile, SW), IS_ASLEEP, sides & NEAR_SW);
    end = enlist(end, load<u32>(tile, NW), IS_ASLEEP, sides & NEAR_NW);
  }
  awakeEnd = end;
  uncountedEnd = uncounted;
}

/** `wakeAround`, also across the fold if there is one. False if the plane is full. */
function spreadChanges(list: usize, listEnd: usize): bool {
  wakeAround(list, listEnd);
  if (!isFolded) return true;
  for (let entry = list; entry < listEnd; entry += ENTRY_BYTES) {
    const tile: usize = load<u32>(entry);
    if (load<i32>(tile, ROW) !== 0) continue;
    if (!makeRoom(REFLECTING_TILES)) return false;
    wakeAround(GHOST_LIST, reflect(tile, now));
  }
  return true;
}

function spareList(): usize {
  return FIRST_LIST + SECOND_LIST - awake;
}

/** Treats the live cells of the tiles from `first` up to `last` as cells that have changed. False if the plane is full. */
function wakeLiveCells(first: usize, last: usize): bool {
  const list = spareList();
  let end = list;
  for (let tile = first; tile <= last; tile += TILE_BYTES) {
    const upper = v128.or(v128.load(tile + now), v128.load(tile + now, 16));
    const lower = v128.or(v128.load(tile + now, 32), v128.load(tile + now, 48));
    const sides = sidesOf(v128.or(upper, lower));
    store<i32>(tile, sides, CHANGED_SIDES);
    store<u32>(end, tile);
    end += select<usize>(ENTRY_BYTES, 0, sides);
  }
  if (!makeRoom((8 * (end - list)) / ENTRY_BYTES)) return false;
  return spreadChanges(list, end);
}

export function wakeAll(): bool {
  return wakeLiveCells(FIRST_TILE, tilesEnd - TILE_BYTES);
}

function step(generations: i32, isTraced: bool): bool {
  const list = awake;
  const end = awakeEnd;
  const tiles = (end - list) / ENTRY_BYTES;
  stepsLeft -= <i32>tiles;
  if (stepsLeft < 0 || !makeRoom(8 * tiles)) return false;
  evolve(list, end, now, generations, isTraced);
  now ^= WINDOW_BYTES;
  awake = spareList();
  awakeEnd = awake;
  return spreadChanges(list, end);
}

/** Brings to life the cells of a row that starts at `x`, which are given as bits. False if the plane is full. */
export function addRow(x: i32, y: i32, cells: i32): bool {
  const row = tileRowOf(y);
  let column = tileColumnOf(x);
  for (let rest = (<u64>(<u32>cells)) << (x - column * WIDTH); rest; rest >>= WIDTH) {
    if (!makeRoom(1)) return false;
    const tile = tileAt(column++, row);
    const at = tile + now + rowOffset(y - row * HEIGHT);
    store<i32>(at, load<i32>(at) | (((<i32>rest) << BORDER) & OWN_COLUMNS));
    if (!wakeLiveCells(tile, tile)) return false;
  }
  return true;
}

/** Empties a tile that is awake, and whose cells are far from all others. */
export function eraseTile(tile: usize): void {
  for (let at = tile + now; at < tile + now + WINDOW_BYTES; at += 16) v128.store(at, i32x4.splat(0));
  uncountedEnd = enlist(uncountedEnd, tile, IS_COUNTED, 1);
}

/** Steps the tiles. False if the plane is full. */
export function run(generations: i32): bool {
  // Which tiles may sleep is known only for steps of two generations.
  if (generations & 1 && !(wakeAll() && step(1, false) && wakeAll())) return false;
  for (let steps = generations >> 1; steps > 0 && awakeEnd > awake; steps--) {
    if (!step(2, false)) return false;
  }
  return true;
}

/** Advances by an even number of generations, and leaves in the trails the cells that were alive in any of them. */
export function runTraced(generations: i32): bool {
  if (!wakeAll()) return false;
  for (let tile = FIRST_TILE; tile < tilesEnd; tile += TILE_BYTES) {
    for (let at = tile; at < tile + WINDOW_BYTES; at += 16) v128.store(at, v128.load(at + now), TRAIL);
  }
  for (let steps = generations >> 1; steps > 0 && awakeEnd > awake; steps--) {
    if (!step(2, true)) return false;
  }
  return true;
}

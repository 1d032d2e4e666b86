import { meetsGrid, tileAt } from '../tiling/grid';
import {
  COLUMN,
  columnStep,
  MISSING,
  ROW,
  record,
  recordBytes,
  records,
  rowStep,
  SPARE,
  wakeMap,
} from '../tiling/store';
import { desk, LACKING, margin } from './desk';

// A summary of a tile's changes is three vectors: the changed cells of its first seven vectors folded together,
// those of its first, and those of its last.
export const TOP: usize = 16;
export const BOTTOM: usize = 32;
export const SUMMARY_BYTES: usize = 48;

/** The generations in a long round. A lane holds eight rows, so a summary knows the changes that near to an edge. */
export const LONG_ROUND: i32 = 8;

/** The cells of a row that each neighbour can feel. In memory, since V8 rebuilds a vector constant at every use. */
const FELT: usize = memory.data(32, 64);

/** A change wakes the tiles within this many cells, 1 or LONG_ROUND, since it may spread that far in the next round. */
export function setReach(reach: i32): void {
  const west = (1 << reach) - 1;
  const east = west << (32 - reach);
  v128.store(FELT, i32x4(west, -1, east, west));
  v128.store(FELT, i32x4(east, west, -1, east), 16);
}

/** Whether the reach is more than 1. */
function reachesFar(): bool {
  return load<i32>(FELT) !== 1;
}

/** Puts a tile on this thread's list, with the directions in which it lacks neighbours. */
function noteLacking(tile: u32, directions: i32): void {
  store<u32>(record(tile), (load<u32>(desk, LACKING) << 8) | directions, SPARE);
  store<u32>(desk, tile, LACKING);
}

/** Wakes a tile's neighbours in some directions, and adds those that are not there yet. */
function wakeNeighbours(tile: u32, directions: i32): void {
  const at = record(tile);
  for (let rest = directions; rest; rest &= rest - 1) {
    const direction: usize = ctz(rest);
    if ((load<i32>(at, MISSING) >> <i32>direction) & 1) {
      const column = load<i64>(at, COLUMN) + columnStep(direction);
      const row = load<i64>(at, ROW) + rowStep(direction);
      if (meetsGrid(column, row)) tileAt(column, row);
    }
    store<u8>(wakeMap + load<u32>(at + 4 * direction), 1);
  }
  store<i32>(at, load<i32>(at, MISSING) & ~directions, MISSING);
}

/** Adds and wakes the tiles that a thread has found lacking. No other thread may be at work. */
export function addLacking(threadDesk: usize): void {
  for (let tile = load<u32>(threadDesk, LACKING); tile; ) {
    const entry = load<u32>(record(tile), SPARE);
    wakeNeighbours(tile, entry & 255);
    tile = entry >> 8;
  }
  store<u32>(threadDesk, 0, LACKING);
}

/** The changed columns of a tile, in every lane. */
function changedColumns(changes: v128): v128 {
  const halves = v128.or(changes, v128.shuffle<i32>(changes, changes, 2, 3, 0, 1));
  return v128.or(halves, v128.shuffle<i32>(halves, halves, 1, 0, 3, 2));
}

/** Which of the neighbours to the north-west, north, north-east and west feel nothing. */
function upperSleepers(top: v128, columns: v128, none: v128): v128 {
  return i32x4.eq(v128.and(v128.shuffle<i32>(top, columns, 0, 0, 0, 7), v128.load(FELT)), none);
}

/** The same for the east, south-west, south and south-east. */
function lowerSleepers(bottom: v128, columns: v128, none: v128): v128 {
  return i32x4.eq(v128.and(v128.shuffle<i32>(columns, bottom, 0, 7, 7, 7), v128.load(FELT, 16)), none);
}

function directionsAwake(upperSleeps: v128, lowerSleeps: v128): i32 {
  return 255 ^ (i32x4.bitmask(upperSleeps) | (i32x4.bitmask(lowerSleeps) << 4));
}

/**
 * Marks the nine tiles whose numbers have replaced each summary. Loads come first and in a loop of their own, since a
 * load waits for the addresses of the stores before it.
 */
function markAwake(map: usize, summaries: usize, end: usize): void {
  for (let summary = summaries; summary < end; summary += SUMMARY_BYTES) {
    const first = load<u64>(summary);
    const second = load<u64>(summary, 8);
    const third = load<u64>(summary, 16);
    const fourth = load<u64>(summary, 24);
    store<u8>(map + load<u32>(summary, 32), 1);
    markPair(map, first);
    markPair(map, second);
    markPair(map, third);
    markPair(map, fourth);
  }
}

function markPair(map: usize, tiles: u64): void {
  store<u8>(map + <u32>tiles, 1);
  store<u8>(map + <u32>(tiles >> 32), 1);
}

/**
 * For each tile in a list, wakes the tiles that can feel its changes. There is no branch to mispredict: a tile that
 * is not wanted turns into a mark before the map, where each thread has a cache line of its own.
 */
export function wake(list: usize, end: usize, summaries: usize): void {
  const none = i32x4.splat(0);
  const ownMargin = margin;
  const nowhere = i32x4.splat(ownMargin);
  const innerRows = i32x4.splat(-(<i32>reachesFar()));
  for (let entry = list, summary = summaries; entry < end; entry += 4, summary += SUMMARY_BYTES) {
    const tile = load<u32>(entry);
    const at = records + tile * recordBytes;
    const all = v128.or(v128.load(summary), v128.load(summary, BOTTOM));
    const columns = inline.always(changedColumns(all));
    const inner = v128.and(all, innerRows);
    const upperSleeps = inline.always(upperSleepers(v128.or(v128.load(summary, TOP), inner), columns, none));
    const lowerSleeps = inline.always(lowerSleepers(v128.or(v128.load(summary, BOTTOM), inner), columns, none));

    const lacking = load<i32>(at, MISSING) & inline.always(directionsAwake(upperSleeps, lowerSleeps));
    if (lacking) inline.always(noteLacking(tile, lacking));
    v128.store(summary, v128.bitselect(nowhere, v128.load(at), upperSleeps));
    v128.store(summary, v128.bitselect(nowhere, v128.load(at, 16), lowerSleeps), 16);
    store<u32>(summary, select<u32>(tile, ownMargin, i32x4.extract_lane(columns, 0) !== 0), 32);
  }
  markAwake(wakeMap, summaries, summaries + ((end - list) >> 2) * SUMMARY_BYTES);
}

/** `wake` for one tile that has changed, from the vectors of its summary. The reach is 1, and no other thread is at work. */
export function wakeAround(tile: u32, all: v128, top: v128, bottom: v128): void {
  const none = i32x4.splat(0);
  const columns = changedColumns(all);
  store<u8>(wakeMap + tile, 1);
  wakeNeighbours(tile, directionsAwake(upperSleepers(top, columns, none), lowerSleepers(bottom, columns, none)));
}

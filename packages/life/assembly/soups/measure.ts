// The population, and a fingerprint of the middle of the plane. Both are kept up from the tiles that have changed.
import { now, takeUncounted, wakeAll } from './plane';
import { UNCOUNTED_LIST } from './store';
import {
  BORDER,
  COLUMN,
  ENTRY_BYTES,
  FINGERPRINT,
  HEIGHT,
  IS_COUNTED,
  POPULATION,
  ROW,
  rowOffset,
  TOP_POPULATION,
  WIDTH,
  WINDOW_BYTES,
} from './tile';

// apgsearch watches a disc of 120 bricks around the soup. How much debris a puffer leaves before it is counted depends
// on when it leaves that disc, so the disc has just the same outline here.
const BRICK_SIDE: f64 = 28;
const WATCHED_BRICKS: f64 = 120;

let liveCells: i32 = 0;
/** Those of the row 0, when the tiles were last counted. */
export let axisCells: i32 = 0;
let watchedSum: i32 = 0;
export let isWatching: bool = false;

export function forgetMeasures(): void {
  liveCells = 0;
  axisCells = 0;
  watchedSum = 0;
  isWatching = false;
}

/** Each row of bricks lies half a brick to the east of the one above. */
function isWatched(x: i32, y: i32): bool {
  const row = floor<f64>(y / BRICK_SIDE);
  const column = floor<f64>(x / BRICK_SIDE - row / 2);
  return column * column + column * row + row * row < WATCHED_BRICKS * WATCHED_BRICKS;
}

function scramble(x: i32, y: i32): i32 {
  const place = (((<i64>x) << 32) + y) * 0x5f4914f6cdd1d;
  return <i32>(((place ^ (place >>> 29)) * 0x1f42d4c957f2d) >>> 32);
}

function updateFingerprint(tile: usize): void {
  const left = load<i32>(tile, COLUMN) * WIDTH - BORDER;
  const top = load<i32>(tile, ROW) * HEIGHT;
  let sum = 0;
  for (let y = 0; y < HEIGHT; y++) {
    for (let bits = load<i32>(tile + now + rowOffset(y)); bits; bits &= bits - 1) {
      if (isWatched(left + ctz(bits), top + y)) sum += scramble(left + ctz(bits), top + y);
    }
  }
  watchedSum += sum - load<i32>(tile, FINGERPRINT);
  store<i32>(tile, sum, FINGERPRINT);
}

/** The number of live cells in the tiles. Each tile then knows its own. */
export function countTiles(): i32 {
  const end = takeUncounted();
  for (let entry = UNCOUNTED_LIST; entry < end; entry += ENTRY_BYTES) {
    const tile: usize = load<u32>(entry);
    let count: i64 = 0;
    for (let at = tile + now; at < tile + now + WINDOW_BYTES; at += 32) {
      count += popcnt(load<i64>(at)) + popcnt(load<i64>(at, 8)) + popcnt(load<i64>(at, 16)) + popcnt(load<i64>(at, 24));
    }
    liveCells += <i32>count - load<u16>(tile, POPULATION);
    store<u16>(tile, <i32>count, POPULATION);
    store<u8>(tile, ENTRY_BYTES, IS_COUNTED);
    if (load<i32>(tile, ROW) === 0) {
      const top = popcnt(load<i32>(tile + now + rowOffset(0)));
      axisCells += top - load<u8>(tile, TOP_POPULATION);
      store<u8>(tile, top, TOP_POPULATION);
    }
    if (isWatching) updateFingerprint(tile);
  }
  return liveCells;
}

/** Starts to keep the fingerprint. False if the plane is full. */
export function startWatching(): bool {
  isWatching = true;
  return wakeAll();
}

/** A number that is the same whenever the watched cells are. */
export function fingerprint(): i32 {
  countTiles();
  return watchedSum;
}

// The engine for ranged rules. Cells are counted through running sums over a window, so one costs the same at any range.
// It is run through the same exports as the tile engine, though its tiles are many blocks of 32×32 cells.
import { arenaStart, reserve } from '../arena';
import { bytesToPlanes, occupied, planesFor, planesToBytes } from '../planes';
import { COLUMN, FREE, KIND, liveTiles, outOfMemory, ROW, record, resetStore, sweepIfDue, used } from '../tiling/store';
import { around, bottomOf, box, isEmpty, leftOf, overlap, rightOf, topOf } from './box';
import { firstChanged, noteChange, resetLists, stepGeneration } from './generation';
import { resetLanes } from './lanes';
import { useBands } from './step';
import { cellAt, findOrAdd, LIVE, notesOf, rowBytes, setSide, side, toNext } from './tile';
import { placeWindow, work } from './window';

export { setTaps } from './count';
export { setGrid } from './parts';
export { setReach, setSums } from './settings';
export { setBands } from './step';
export { stateWeights } from './sums';

/** A block on its way in or out: 32 plain rows for each plane of its states. */
export const transfer: usize = memory.data(8 * 128, 16);
/** The column and row of the block on its way out. */
export const transferPlace: usize = memory.data(16, 16);

let firstUnused: usize = arenaStart();
let planeCount: i32 = 1;
let parity: i32 = 0;
let isAlternating = false;
let cellParity: i32 = 0;

/** Room for one of the rule's lists, or 0 past the limit. These come before `reset`. */
export function allocate(bytes: usize, memoryLimit: f64): usize {
  const start = firstUnused;
  firstUnused += (bytes + 63) & ~63;
  return firstUnused <= memoryLimit && reserve(firstUnused) ? start : 0;
}

/** `originParity` is that of the cell (0, 0). An alternating rule has other bands in odd generations. */
export function reset(
  states: i32,
  tileSide: i32,
  startParity: i32,
  alternates: bool,
  originParity: i32,
  memoryLimit: f64,
): bool {
  planeCount = planesFor(states);
  parity = startParity;
  isAlternating = alternates;
  cellParity = originParity;
  resetLanes();
  resetLists();
  const cellBytes = setSide(tileSide);
  resetStore(placeWindow(firstUnused), toNext + cellBytes, cellBytes, cellBytes, 1, memoryLimit);
  return !outOfMemory;
}

/** Steps until `generations` are done or about `budget` tile steps are spent, and returns the number done. */
export function run(generations: i32, budget: f64): i32 {
  const limit = work + budget;
  let done = 0;
  for (; done < generations && work < limit && !outOfMemory && !isSettled(); done++) {
    sweepIfDue();
    useBands(parity);
    if (!stepGeneration(cellParity, isAlternating)) break;
    parity ^= 1;
  }
  return done;
}

export function isSettled(): bool {
  return !firstChanged;
}

/** A settled pattern never changes here, so passing an odd number of generations takes nothing. */
export function flip(): void {}

export function isOutOfMemory(): bool {
  return outOfMemory;
}

export function tileSteps(): f64 {
  return work;
}

function blocksPerSide(): i32 {
  return side >> 5;
}

/** In blocks. */
export function tileCount(): u32 {
  return liveTiles * blocksPerSide() * blocksPerSide();
}

/** Adds the block in `transfer`, before the first step. */
export function putBlock(column: f64, row: f64): bool {
  const shift = ctz(blocksPerSide());
  const tile = findOrAdd(<i64>column >> shift, <i64>row >> shift);
  if (!tile) return false;
  const x = ((<i32>(<i64>column)) << 5) & (side - 1);
  const y = ((<i32>(<i64>row)) << 5) & (side - 1);
  planesToBytes(transfer, planeCount, cellAt(tile, x, y), rowBytes);
  for (let line = y; line < y + 32; line++) {
    const cells = occupied(v128.load(cellAt(tile, x, line))) | (occupied(v128.load(cellAt(tile, x, line), 16)) << 16);
    if (!cells) continue;
    const added = box(x + ctz(cells), line, x + 32 - clz(cells), line + 1);
    v128.store(notesOf(tile), around(v128.load(notesOf(tile), LIVE), added), LIVE);
    noteChange(tile, added);
  }
  return true;
}

/** Copies the first block after `previous` that holds cells to `transfer`, and returns its number, or 0. */
export function takeBlock(previous: u32): u32 {
  const across = <u32>blocksPerSide();
  for (let block = max(previous + 1, across * across); block < used * across * across; block++) {
    const tile = block / (across * across);
    const x = 32 * (block % across);
    const y = 32 * ((block / across) % across);
    const at = record(tile);
    if (load<i32>(at, KIND) === FREE || isEmpty(overlap(v128.load(notesOf(tile), LIVE), box(x, y, x + 32, y + 32))))
      continue;
    if (!bytesToPlanes(cellAt(tile, x, y), rowBytes, transfer, planeCount)) continue;
    store<f64>(transferPlace, <f64>(load<i64>(at, COLUMN) * across + x / 32));
    store<f64>(transferPlace, <f64>(load<i64>(at, ROW) * across + y / 32), 8);
    return block;
  }
  return 0;
}

export function population(): f64 {
  let count: u64 = 0;
  for (let tile: u32 = 1; tile < used; tile++) {
    if (load<i32>(record(tile), KIND) === FREE) continue;
    const live = v128.load(notesOf(tile), LIVE);
    for (let y = topOf(live); y < bottomOf(live); y++) {
      for (let x = leftOf(live) & ~15; x < rightOf(live); x += 16)
        count += popcnt(occupied(v128.load(cellAt(tile, x, y))));
    }
  }
  return <f64>count;
}

// The steady engine for lookup rules. Each generation first works out the cells that are due, and then carries out
// the changes, which makes the cells around them due. So the cost follows the cells that change, not those that exist.
// It has the same exports as the tile engine.
import { arenaStart } from '../arena';
import { answerBytes, startRule, stepCells } from '../lookup-rule';
import { bytesToPlanes, occupied, planesFor, planesToBytes } from '../planes';
import { columnsOnGrid, rowsOnGrid, tileAt } from '../tiling/grid';
import {
  COLUMN,
  FREE,
  INNER,
  KIND,
  liveTiles,
  outOfMemory,
  ROW,
  record,
  resetStore,
  sweepIfDue,
  used,
  wakeMap,
} from '../tiling/store';
import { outdate, setTally, takeOutdated, totalTally } from '../tiling/tally';
import { carryOutChanges } from './changes';
import {
  CELLS,
  CELLS_BYTES,
  CHANGED,
  CHANGED_ROWS,
  CONTENT_BYTES,
  DUE,
  DUE_ROWS,
  NEXT,
  NEXT_CHANGED,
  NEXT_DUE,
  ROW_BYTES,
  setNeighbours,
  takeDueList,
} from './tile';

export { addSeam, setGrid } from '../tiling/grid';
export { setRing } from '../tiling/store';

/** A block on its way in or out: 32 plain rows for each plane of its states. */
export const transfer: usize = memory.data(8 * 128, 16);
/** The column and row of the block on its way out. */
export const transferPlace: usize = memory.data(16, 16);

/** Working out this many cells takes about as long as Life takes for a whole tile. */
const CELLS_PER_TILE_STEP: f64 = 12;

let planeCount: i32 = 1;
let cellsStepped: f64 = 0;
let hasSettled = false;

export function reset(states: i32, neighbours: i32, _parity: i32, memoryLimit: f64): bool {
  planeCount = planesFor(states);
  resetStore(arenaStart() + answerBytes(memoryLimit), CONTENT_BYTES, CELLS_BYTES, 0, 64, memoryLimit);
  if (outOfMemory) return false;
  startRule(arenaStart(), answerBytes(memoryLimit), neighbours, false);
  setNeighbours(neighbours);
  cellsStepped = 0;
  hasSettled = false;
  return true;
}

/** A bit for each cell that differs between two rows. */
function changesIn(row: usize, next: usize): u32 {
  const west = v128.xor(v128.load(row), v128.load(next));
  return occupied(west) | (occupied(v128.xor(v128.load(row, 16), v128.load(next, 16))) << 16);
}

/** Returns how many cells were due. */
function stepTile(tile: u32): i32 {
  const at = record(tile);
  const isInner = load<i32>(at, KIND) === INNER;
  const columns = isInner ? <u32>-1 : columnsOnGrid(at);
  const dueRows = load<u32>(at, DUE_ROWS) & (isInner ? <u32>-1 : rowsOnGrid(at));
  let count = 0;
  for (let rows = dueRows; rows; rows &= rows - 1) {
    const y = ctz(rows);
    const row = at + CELLS + y * ROW_BYTES;
    const next = at + NEXT + 32 * y;
    const due = load<u32>(at + DUE + 4 * y) & columns;
    store<u32>(at + DUE + 4 * y, 0);
    v128.store(next, v128.load(row));
    v128.store(next, v128.load(row, 16), 16);
    inline.always(stepCells(row, ROW_BYTES, due, columns, next));
    count += popcnt(due);
  }
  // Reading a row just after its single cells are written would stall.
  let changedRows: u32 = 0;
  for (let rows = dueRows; rows; rows &= rows - 1) {
    const y = ctz(rows);
    const changed = inline.always(changesIn(at + CELLS + y * ROW_BYTES, at + NEXT + 32 * y)) & columns;
    store<u32>(at + CHANGED + 4 * y, changed);
    changedRows |= (<u32>(changed !== 0)) << y;
  }
  store<u32>(at, 0, DUE_ROWS);
  store<u32>(at, changedRows, CHANGED_ROWS);
  return count;
}

function stepAll(): void {
  let firstChanged: u32 = 0;
  for (let tile = takeDueList(); tile; tile = load<u32>(record(tile), NEXT_DUE)) {
    store<bool>(wakeMap + tile, false);
    cellsStepped += inline.always(stepTile(tile)) + CELLS_PER_TILE_STEP;
    store<u32>(record(tile), firstChanged, NEXT_CHANGED);
    if (load<u32>(record(tile), CHANGED_ROWS)) firstChanged = tile;
  }
  hasSettled = !firstChanged;
  for (let tile = firstChanged; tile; tile = load<u32>(record(tile), NEXT_CHANGED)) {
    inline.always(outdate(tile, (<u64>1) << tile));
    carryOutChanges(tile);
  }
}

/**
 * Steps until `generations` are done or about `budget` tile steps are spent, and returns the number done. If memory
 * runs out, only borders are missing, so the generation under way is whole and can be read.
 */
export function run(generations: i32, budget: f64): i32 {
  const limit = cellsStepped + budget * CELLS_PER_TILE_STEP;
  let done = 0;
  for (; done < generations && cellsStepped < limit && !outOfMemory && !hasSettled; done++) {
    sweepIfDue();
    stepAll();
  }
  return done;
}

export function isSettled(): bool {
  return hasSettled;
}

/** A settled pattern never changes here, so passing an odd number of generations takes nothing. */
export function flip(): void {}

export function isOutOfMemory(): bool {
  return outOfMemory;
}

export function tileSteps(): f64 {
  return cellsStepped / CELLS_PER_TILE_STEP;
}

export function tileCount(): u32 {
  return liveTiles;
}

/** Adds the block in `transfer`, before the first step. Its cells come in as changes, which wakes all around them. */
export function putBlock(column: f64, row: f64): bool {
  const tile = tileAt(<i64>column, <i64>row);
  if (!tile) return false;
  const at = record(tile);
  planesToBytes(transfer, planeCount, at + NEXT, 32);
  let rows: u32 = 0;
  for (let y: u32 = 0; y < 32; y++) {
    const cells = occupiedInRow(at + NEXT + 32 * y);
    store<u32>(at + CHANGED + 4 * y, cells);
    rows |= (<u32>(cells !== 0)) << y;
  }
  store<u32>(at, rows, CHANGED_ROWS);
  carryOutChanges(tile);
  return !outOfMemory;
}

function occupiedInRow(row: usize): u32 {
  return occupied(v128.load(row)) | (occupied(v128.load(row, 16)) << 16);
}

/** Copies the first tile after `previous` that holds cells to `transfer`, and returns its number, or 0. */
export function takeBlock(previous: u32): u32 {
  for (let tile = previous + 1; tile < used; tile++) {
    const at = record(tile);
    if (load<i32>(at, KIND) === FREE || !bytesToPlanes(at + CELLS, ROW_BYTES, transfer, planeCount)) continue;
    // Ghost cells are left out.
    const columns = columnsOnGrid(at);
    const rows = rowsOnGrid(at);
    let any: u32 = 0;
    for (let word = 0; word < 32 * planeCount; word++) {
      const cells = (rows >> word) & 1 ? load<u32>(transfer + 4 * word) & columns : 0;
      store<u32>(transfer + 4 * word, cells);
      any |= cells;
    }
    if (!any) continue;
    store<f64>(transferPlace, <f64>load<i64>(at, COLUMN));
    store<f64>(transferPlace, <f64>load<i64>(at, ROW), 8);
    return tile;
  }
  return 0;
}

function cellsIn(tile: u32): u32 {
  const at = record(tile);
  if (load<i32>(at, KIND) === FREE) return 0;
  const columns = columnsOnGrid(at);
  let count: u32 = 0;
  for (let rows = rowsOnGrid(at); rows; rows &= rows - 1) {
    count += popcnt(occupiedInRow(at + CELLS + ctz(rows) * ROW_BYTES) & columns);
  }
  return count;
}

export function population(): f64 {
  for (let first: u32 = 0; first < used; first += 64) {
    for (let tiles = takeOutdated(first, used, 0); tiles; tiles &= tiles - 1) {
      const tile = first + <u32>ctz(tiles);
      setTally(tile, 0, cellsIn(tile));
    }
  }
  return totalTally(0);
}

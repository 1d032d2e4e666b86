// Where tiles live: an array of records, then a hash table by position, room for two lists of tiles, each tile's
// band, a wake map with a byte for each tile, and the tallies of their cells. Tile 0 stays empty and stands in for
// every missing neighbour.
import { reserve } from '../arena';
import { placeTallies, tallyBytes } from './tally';

// A record opens with its eight neighbours' numbers. Direction d and direction 7 - d are opposite.
export const NW: usize = 0;
export const N: usize = 1;
export const NE: usize = 2;
export const W: usize = 3;
export const E: usize = 4;
export const SW: usize = 5;
export const S: usize = 6;
export const SE: usize = 7;
export const COLUMN: usize = 32;
export const ROW: usize = 40;
/** A bit for each direction with no tile yet. */
export const MISSING: usize = 48;
export const KIND: usize = 52;
/** The next tile in a hash chain or in the free list. */
const NEXT: usize = 56;
/** Left to the engine. */
export const SPARE: usize = 60;
/** The tile's content follows, which is the engine's own affair. */
export const BLOCKS: usize = 64;

export const FREE: i32 = 0;
export const INNER: i32 = 1;
/** Cut by the edge of a bounded grid, or next to a seam. */
export const RIM: i32 = 2;
/** Beyond the grid, with ghost cells only. */
export const OUTSIDE: i32 = 3;

/** The bytes before the wake map, which may be written at will. */
export const MAP_MARGIN: u32 = 512;
/** Rows of tiles are dealt into this many bands, which lie in a circle. Tiles that touch lie in bands that touch. */
export const BANDS: i32 = 256;
/** Besides its record, a tile takes up to a bucket, a place in each list, its band, a mark and its tallies. */
const SIDE_BYTES: usize = 20;

export let recordBytes: usize = 0;
export let records: usize = 0;
/** Tiles numbered below this have been handed out. */
export let used: u32 = 0;
export let liveTiles: u32 = 0;
export let outOfMemory = false;
/** Whether any tile has been of another kind than INNER. */
export let hasRim = false;
/** Room for twice `capacity` tile numbers. What is there is lost when a tile is added. */
export let lists: usize = 0;
/** A byte for each tile. */
export let bands: usize = 0;

/** A byte for each tile. It moves when a tile is added. */
export let wakeMap: usize = 0;

/** A tile is empty if this many bytes at the start of its content are 0. */
let cellBytes: usize = 0;
/** So many at its end need not be 0 in a new tile. */
let scratchBytes: usize = 0;
export let capacity: u32 = 0;
let maxCapacity: u32 = 0;
let buckets: usize = 0;
let bucketMask: u32 = 0;
let firstFree: u32 = 0;
let sweepAt: u32 = 0;
let groupTiles: u32 = 0;
// A torus that is made of whole tiles needs no seams, since its tiles are simply linked round. 0 is an endless side.
let ringColumn: i64 = 0;
let ringRow: i64 = 0;
let ringColumns: i64 = 0;
let ringRows: i64 = 0;

export function record(tile: u32): usize {
  return records + tile * recordBytes;
}

/** Lets another thread see the tiles and the wake map. */
export function lookOn(start: usize, bytes: usize, map: usize): void {
  records = start;
  recordBytes = bytes;
  wakeMap = map;
}

/** The torus's first column and row of tiles, and how many it has. */
export function setRing(column: f64, row: f64, columns: f64, rows: f64): void {
  ringColumn = <i64>column;
  ringRow = <i64>row;
  ringColumns = <i64>columns;
  ringRows = <i64>rows;
}

/** For a place that is at most one tile off the ring. */
function ontoRing(place: i64, first: i64, count: i64): i64 {
  if (place < first) return place + count;
  return place < first + count ? place : place - count;
}

/** There is always room for whole groups of `group` tiles. Marks and tallies need groups of 64. */
export function resetStore(
  start: usize,
  contentBytes: usize,
  ofWhichCells: usize,
  ofWhichScratch: usize,
  group: u32,
  memoryLimit: f64,
): void {
  groupTiles = group;
  cellBytes = ofWhichCells;
  scratchBytes = ofWhichScratch;
  recordBytes = BLOCKS + contentBytes;
  records = start;
  maxCapacity = <u32>((memoryLimit - records - MAP_MARGIN) / (recordBytes + SIDE_BYTES)) & -group;
  capacity = liveTiles = firstFree = 0;
  used = 1;
  sweepAt = 0;
  ringColumns = ringRows = 0;
  hasRim = false;
  outOfMemory = !resize(4 * group);
  if (!outOfMemory) memory.fill(records, 0, recordBytes - scratchBytes);
}

function resize(wanted: u32): bool {
  const larger = min(wanted, maxCapacity);
  if (larger <= capacity) return false;
  const bucketCount: u32 = 1 << (31 - clz(larger));
  const newBuckets = records + larger * recordBytes;
  const newLists = newBuckets + 4 * bucketCount;
  const newBands = newLists + 8 * larger;
  const newMap = newBands + larger + MAP_MARGIN;
  const newTallies = newMap + larger;
  if (!reserve(<u64>newTallies + tallyBytes(larger))) return false;

  memory.copy(newMap, wakeMap, capacity);
  memory.fill(newMap + capacity, 0, larger - capacity);
  placeTallies(newTallies, larger);
  capacity = larger;
  wakeMap = newMap;
  buckets = newBuckets;
  lists = newLists;
  bands = newBands;
  bucketMask = bucketCount - 1;
  memory.fill(buckets, 0, 4 * bucketCount);
  for (let tile: u32 = 1; tile < used; tile++) if (load<i32>(record(tile), KIND) !== FREE) enter(tile);
  return true;
}

function bucket(column: i64, row: i64): usize {
  const mixed = (<u64>column * 0x2545f491 + <u64>row * 0x6a09e667f3bd) * 0x1e3779b97f4a7d;
  return buckets + 4 * (<u32>(mixed >> 36) & bucketMask);
}

function bucketOf(tile: u32): usize {
  return bucket(load<i64>(record(tile), COLUMN), load<i64>(record(tile), ROW));
}

function enter(tile: u32): void {
  const head = bucketOf(tile);
  store<u32>(record(tile), load<u32>(head), NEXT);
  store<u32>(head, tile);
  const row = load<i64>(record(tile), ROW);
  store<u8>(bands + tile, <u8>(ringRows ? ((row - ringRow) * BANDS) / ringRows : row));
}

export function findTile(column: i64, row: i64): u32 {
  column = ontoRing(column, ringColumn, ringColumns);
  row = ontoRing(row, ringRow, ringRows);
  let tile = load<u32>(bucket(column, row));
  while (tile) {
    const at = record(tile);
    if (load<i64>(at, COLUMN) === column && load<i64>(at, ROW) === row) break;
    tile = load<u32>(at, NEXT);
  }
  return tile;
}

export function columnStep(direction: usize): i64 {
  return <i64>((0x21020210 >> (4 * <i32>direction)) & 3) - 1;
}

export function rowStep(direction: usize): i64 {
  return <i64>((0x22211000 >> (4 * <i32>direction)) & 3) - 1;
}

function link(tile: u32, direction: usize, neighbour: u32): void {
  const at = record(tile);
  const bit = 1 << (<i32>direction);
  store<u32>(at + 4 * direction, neighbour);
  store<i32>(at, (load<i32>(at, MISSING) & ~bit) | (neighbour ? 0 : bit), MISSING);
}

/** A new, empty tile, or 0 when memory has run out. The wake map may move. */
export function addTile(column: i64, row: i64, kind: i32): u32 {
  let tile = firstFree;
  if (tile) {
    firstFree = load<u32>(record(tile), NEXT);
  } else if (used < capacity || resize(2 * capacity)) {
    tile = used++;
  } else {
    outOfMemory = true;
    return 0;
  }
  column = ontoRing(column, ringColumn, ringColumns);
  row = ontoRing(row, ringRow, ringRows);
  const at = record(tile);
  for (let offset: usize = 0; offset < recordBytes - scratchBytes; offset += 16)
    v128.store(at + offset, i32x4.splat(0));
  store<i64>(at, column, COLUMN);
  store<i64>(at, row, ROW);
  store<i32>(at, kind, KIND);
  if (kind !== INNER) hasRim = true;
  enter(tile);
  for (let direction: usize = 0; direction < 8; direction++) {
    const neighbour = findTile(column + columnStep(direction), row + rowStep(direction));
    link(tile, direction, neighbour);
    if (neighbour) link(neighbour, 7 - direction, tile);
  }
  liveTiles++;
  return tile;
}

export function isBlank(start: usize, bytes: usize): bool {
  let cells = i32x4.splat(0);
  for (let at = start; at < start + bytes; at += 16) cells = v128.or(cells, v128.load(at));
  return !v128.any_true(cells);
}

/** Frees the tiles that sleep and are empty, such as the trail that a spaceship leaves. */
function sweep(): void {
  for (let tile = used - 1; tile > 0; tile--) {
    const at = record(tile);
    if (load<u8>(wakeMap + tile) || load<i32>(at, KIND) === FREE) continue;
    if (!isBlank(at + BLOCKS, cellBytes)) continue;

    for (let direction: usize = 0; direction < 8; direction++) {
      const neighbour = load<u32>(at + 4 * direction);
      if (neighbour) link(neighbour, 7 - direction, 0);
    }
    let pointer = bucketOf(tile);
    while (load<u32>(pointer) !== tile) pointer = record(load<u32>(pointer)) + NEXT;
    store<u32>(pointer, load<u32>(at, NEXT));
    store<i32>(at, FREE, KIND);
    store<u32>(at, firstFree, NEXT);
    firstFree = tile;
    liveTiles--;
  }
}

/** Frees empty tiles whenever a quarter more are in use than after the last time. */
export function sweepIfDue(): void {
  if (liveTiles <= sweepAt) return;
  sweep();
  sweepAt = liveTiles + (liveTiles >> 2) + max(8, groupTiles);
}

function markedAmong(start: usize): u64 {
  return <u64>i8x16.bitmask(i8x16.neg(v128.load(start)));
}

/** Clears the marks of 64 tiles in the wake map, and returns a bit for each that was set. */
export function takeMarks(map: usize): u64 {
  const marks =
    markedAmong(map) | (markedAmong(map + 16) << 16) | (markedAmong(map + 32) << 32) | (markedAmong(map + 48) << 48);
  if (marks) for (let offset: usize = 0; offset < 64; offset += 16) v128.store(map + offset, i32x4.splat(0));
  return marks;
}

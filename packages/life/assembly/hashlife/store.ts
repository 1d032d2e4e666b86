// Where squares live. Every distinct square exists once, as a record of 32 bytes known by its address: a leaf is
// 16×16 bits or 4×4 bytes, and a node is four smaller squares and what they become.
//
// Memory holds a kind byte for each record, a hash table, then the records. Two threads may add records at once.
import { reserve } from '../arena';

const RECORD_BYTES: usize = 32;
// A node opens with its children: north-west, north-east, south-west, south-east.
/** The node's middle half, a quarter of its side in generations later. */
export const RESULT: usize = 16;
/** The same after a shorter step, and a stamp that says how short it was, or 0. */
export const SHORT_RESULT: usize = 20;
export const SHORT_STAMP: usize = 24;
/** Anyone may leave a note here, so nobody may trust one. */
export const NOTE: usize = 28;

export const FREE: u8 = 0;
export const NODE: u8 = 1;
export const LEAF: u8 = 2;

export const MAX_LEVEL: i32 = 4096;

/** The table is at most four fifths full. */
export const TABLE_BYTES_PER_RECORD: usize = 5;

/** Records that may be made between two looks at the room left. */
const SPARE: u32 = 6 * MAX_LEVEL;
/** A thread claims the free records among this many at a time. */
const CHUNK: u32 = 256;
const FIRST_ROOM: u32 = 1 << 16;

export let kinds: usize = 0;
export let table: usize = 0;
export let records: usize = 0;
let mostRoom: u32 = 0;
/** The number of records for which there is memory. */
export let room: u32 = 0;
/** Records from this one on have never been used, unless their chunk has been claimed since `settleFrontier`. */
export let frontier: u32 = 0;
/** Whether another thread may be adding records too. */
export let isShared = false;

// What the threads count together: the start of the next chunk, and the records that are in use or claimed.
const NEXT_CHUNK: usize = 0;
const TAKEN: usize = 4;
/** How often all claims have been ended. */
const ERA: usize = 8;
const counts: usize = memory.data(64, 64);
/** What another thread needs to know of the store. */
const layout: usize = memory.data(64, 64);

/** What is left of this thread's chunk. */
let cursor: u32 = 0;
let chunkEnd: u32 = 0;
/** The era in which a helper last worked. */
let knownEra: u32 = 0;

/** The store has no room until it has been enlarged. False if the limit leaves too little. */
export function resetStore(start: usize, memoryLimit: f64): bool {
  kinds = start;
  mostRoom = <u32>max<f64>(0, (memoryLimit - kinds) / (1 + TABLE_BYTES_PER_RECORD + RECORD_BYTES));
  mostRoom -= mostRoom % CHUNK;
  table = kinds + mostRoom;
  records = table + TABLE_BYTES_PER_RECORD * mostRoom;
  frontier = room = 0;
  store<u32>(counts, 0, NEXT_CHUNK);
  return mostRoom > 2 * SPARE;
}

/** Makes room for more records, after which the table must be built again. False at the limit. */
export function enlarge(): bool {
  const wanted = min(mostRoom, max(FIRST_ROOM, room * (room < 1 << 20 ? 4 : 2)));
  if (wanted === room || !reserve(<u64>records + <u64>wanted * RECORD_BYTES)) return false;
  room = wanted;
  return true;
}

export function liveRecords(): u32 {
  return load<u32>(counts, TAKEN);
}

/** With this many records in use, it is time to make room. */
export function crowdedAt(): u32 {
  return room - SPARE;
}

export function isCrowded(): bool {
  return liveRecords() >= crowdedAt();
}

/** Brings `frontier` up to date. No other thread may be at work. */
export function settleFrontier(): void {
  frontier = max(frontier, load<u32>(counts, NEXT_CHUNK));
}

/** Gives up all claims, so that the search for free records starts again from the first. */
export function endClaims(live: u32): void {
  cursor = chunkEnd = 0;
  store<u32>(counts, 0, NEXT_CHUNK);
  store<u32>(counts, live, TAKEN);
  store<u32>(counts, load<u32>(counts, ERA) + 1, ERA);
}

export function setShared(sharing: bool): void {
  isShared = sharing;
}

/** The leader does this before a helper joins. */
export function publishLayout(): void {
  store<usize>(layout, kinds);
  store<usize>(layout, table, 4);
  store<usize>(layout, records, 8);
  store<u32>(layout, room, 12);
  store<u32>(layout, frontier, 16);
}

/** A helper starts to work in the store. */
export function joinStore(): void {
  isShared = true;
  kinds = load<usize>(layout);
  table = load<usize>(layout, 4);
  records = load<usize>(layout, 8);
  room = load<u32>(layout, 12);
  frontier = load<u32>(layout, 16);
  if (knownEra !== load<u32>(counts, ERA)) cursor = chunkEnd = 0;
  knownEra = load<u32>(counts, ERA);
}

export function indexOf(square: usize): u32 {
  return (square - records) >> 5;
}

export function recordAt(index: u32): usize {
  return records + index * RECORD_BYTES;
}

function claimChunk(): void {
  cursor = atomic.add<u32>(counts, CHUNK, NEXT_CHUNK);
  chunkEnd = cursor + CHUNK;
  if (cursor >= frontier) memory.fill(kinds + cursor, FREE, CHUNK);
  let free = 0;
  for (let at = kinds + cursor; at < kinds + chunkEnd; at += 16) {
    free += popcnt(i8x16.bitmask(i8x16.eq(v128.load(at), i8x16.splat(FREE))));
  }
  atomic.add<u32>(counts, free, TAKEN);
}

function findVacancy(): void {
  while (cursor === chunkEnd || load<u8>(kinds + cursor) !== FREE) {
    if (cursor === chunkEnd) claimChunk();
    else cursor++;
  }
}

/** The index of a free record, which stays free until `occupy`. It never fails, since callers stop when the store is crowded. */
export function vacancy(): u32 {
  if (cursor === chunkEnd || load<u8>(kinds + cursor) !== FREE) findVacancy();
  return cursor;
}

export function occupy(kind: u8): void {
  store<u8>(kinds + cursor++, kind);
}

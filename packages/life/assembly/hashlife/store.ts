// Where squares live. Every distinct square exists once, as a record of 32 bytes known by its address: a leaf is
// 16×16 bits or 4×4 bytes, and a node is four smaller squares and what they become. A hash table finds a record by its content.
//
// Memory holds the roots, a kind byte for each record, the table, then the records. Two threads may add records at once.
import { reserve } from '../arena';

export const RECORD_BYTES: usize = 32;
// A node opens with its children: north-west, north-east, south-west, south-east.
/** The node's middle half, a quarter of its side in generations later. */
export const RESULT: usize = 16;
/** The same after a shorter step, and that step's exponent. */
export const SHORT_RESULT: usize = 20;
export const SHORT_EXPONENT: usize = 24;

export const FREE: u8 = 0;
export const NODE: u8 = 1;
export const LEAF: u8 = 2;

export const MAX_LEVEL: i32 = 4096;
/** Each level has a frame of squares that are in use, which the collector spares. */
export const FRAME_BYTES: usize = 128;

/** Addresses are multiples of 32, so an entry of the table has five bits to spare for more of the hash. */
const TAG: u32 = 31;
/** Records that may be made between two looks at the room left: five at each level on the way back up. */
const SPARE: u32 = 6 * MAX_LEVEL;
/** A thread claims the free records among this many at a time. */
const CHUNK: u32 = 256;
const FIRST_SLOTS: u32 = 1 << 16;
/** Probes run on past the table's end, where they have this much room, instead of wrapping round. */
const SPILL_SLOTS: u32 = 1024;

export let frames: usize = 0;
export let kinds: usize = 0;
export let records: usize = 0;
let maxRecords: u32 = 0;
/** Records from this one on have never been used, unless their chunk has been claimed since `settleFrontier`. */
export let frontier: u32 = 0;
/** Whether another thread may be adding records too. */
export let isShared = false;

// What the threads count together: the start of the next chunk, and the records that are in use or claimed.
const NEXT_CHUNK: usize = 0;
const TAKEN: usize = 4;
/** How often the table has been built. Each time ends all claims. */
const BUILDS: usize = 8;
const counts: usize = memory.data(64, 64);
/** What another thread needs to know of the store. */
const layout: usize = memory.data(64, 64);
/** The first slot and the entry of each record in a chunk, while the table is built. */
const batch: usize = memory.data(8 * <i32>CHUNK + 4, 64);

let table: usize = 0;
let slots: u32 = 0;
let maxSlots: u32 = 0;
/** What is left of this thread's chunk. */
let cursor: u32 = 0;
let chunkEnd: u32 = 0;
/** The build of the table under which a helper last worked. */
let knownBuild: u32 = 0;
/** With this many records in use, it is time to call `grow`. */
export let crowdedAt: u32 = 0;

export function resetStore(start: usize, memoryLimit: f64): bool {
  // A guess of 0 must match no children.
  store<u64>(0, 0);
  frames = start;
  kinds = frames + MAX_LEVEL * FRAME_BYTES;
  // A record also takes a kind byte and one and a half slots.
  maxRecords = <u32>max<f64>(0, (memoryLimit - kinds - 8 * SPILL_SLOTS) / (RECORD_BYTES + 7));
  maxSlots = maxRecords + maxRecords / 2;
  table = (kinds + maxRecords + 63) & ~63;
  records = (table + 4 * (maxSlots + SPILL_SLOTS) + 63) & ~63;
  frontier = slots = 0;
  store<u32>(counts, 0, NEXT_CHUNK);
  return maxRecords > 2 * SPARE && grow();
}

/** Enlarges the table and the memory behind it. False at the limit. */
export function grow(): bool {
  const wanted = min(maxSlots, max(FIRST_SLOTS, slots * (slots < 1 << 22 ? 4 : 2)));
  const room = wanted === maxSlots ? maxRecords : min(maxRecords, wanted / 2 + SPARE);
  if (wanted === slots || !reserve(<u64>records + <u64>room * RECORD_BYTES)) return false;
  slots = wanted;
  crowdedAt = room - SPARE;
  refill();
  return true;
}

export function liveRecords(): u32 {
  return load<u32>(counts, TAKEN);
}

export function isCrowded(): bool {
  return liveRecords() >= crowdedAt;
}

/** Brings `frontier` up to date. No other thread may be at work. */
export function settleFrontier(): void {
  frontier = max(frontier, load<u32>(counts, NEXT_CHUNK));
}

/** The leader says whether a helper is about to work in the store, or has stopped. */
export function setShared(sharing: bool): void {
  isShared = sharing;
  store<usize>(layout, kinds);
  store<usize>(layout, table, 4);
  store<usize>(layout, records, 8);
  store<u32>(layout, slots, 12);
  store<u32>(layout, crowdedAt, 16);
  store<u32>(layout, frontier, 20);
}

/** A helper starts to work in the store, with frames of its own. */
export function joinStore(ownFrames: usize): void {
  isShared = true;
  frames = ownFrames;
  kinds = load<usize>(layout);
  table = load<usize>(layout, 4);
  records = load<usize>(layout, 8);
  slots = load<u32>(layout, 12);
  crowdedAt = load<u32>(layout, 16);
  frontier = load<u32>(layout, 20);
  if (knownBuild !== load<u32>(counts, BUILDS)) cursor = chunkEnd = 0;
  knownBuild = load<u32>(counts, BUILDS);
}

export function indexOf(square: usize): u32 {
  return (square - records) >> 5;
}

function mix(low: u64, high: u64): u64 {
  const sum = low * 0x1e3779b97f4a7d + rotl<u64>(high * 0x1b873593cc9e2d, 31);
  return (sum ^ (sum >> 32)) * 0x16f2bd8feb8665;
}

/** A node's children are addresses, whose five low bits say nothing. */
function nodeHash(north: u64, south: u64): u64 {
  return (
    (north >> 5) * (((<u64>0x9e3779b9) << 32) | 0x7f4a7c15) + (south >> 5) * (((<u64>0xd1b54a32) << 32) | 0x5192ed03)
  );
}

function hashOf(north: u64, south: u64, kind: u8): u64 {
  return kind === NODE ? nodeHash(north, south) : mix(north, south);
}

function leafHash(leaf: usize): u64 {
  return mix(mix(load<u64>(leaf), load<u64>(leaf, 8)) + load<u64>(leaf, 16), load<u64>(leaf, 24));
}

function firstSlot(hash: u64): usize {
  return table + 4 * <u32>(((hash >> 32) * slots) >> 32);
}

/** The lowest bit tells a leaf from a node, so that the one is never compared with the other. */
function tagOf(hash: u64, kind: u8): u32 {
  return (<u32>(hash >> 32) & 30) | (kind & 1);
}

/** Enters the records in use between two indexes, and returns how many they are. */
function enterAgain(first: u32, end: u32): u32 {
  let last = batch;
  let seen: u32 = 0;
  for (let index = first; index < end; index++) {
    const kind = load<u8>(kinds + index);
    if (kind === FREE) continue;
    const square = records + index * RECORD_BYTES;
    const hash =
      !BYTE_LEAVES && kind === LEAF ? leafHash(square) : hashOf(load<u64>(square), load<u64>(square, 8), kind);
    store<usize>(last, firstSlot(hash));
    store<u32>(last, square | tagOf(hash, kind), 4);
    last += 8;
  }
  // With no branch that depends on them, the processor waits for many slots at once.
  for (let at = batch; at < last; at += 8) seen |= load<u32>(load<usize>(at));
  store<u32>(last, seen);
  for (let at = batch; at < last; at += 8) {
    let slot = load<usize>(at);
    while (load<u32>(slot)) slot += 4;
    store<u32>(slot, load<u32>(at, 4));
  }
  return (last - batch) >> 3;
}

/** Builds the table afresh from the records in use. */
export function refill(): void {
  memory.fill(table, 0, 4 * (slots + SPILL_SLOTS));
  settleFrontier();
  let live: u32 = 0;
  for (let first: u32 = 0; first < frontier; first += CHUNK) live += enterAgain(first, min(frontier, first + CHUNK));
  cursor = chunkEnd = 0;
  store<u32>(counts, 0, NEXT_CHUNK);
  store<u32>(counts, live, TAKEN);
  store<u32>(counts, load<u32>(counts, BUILDS) + 1, BUILDS);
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

/** A free record, which stays free until it is entered. It never fails, since callers stop when the store is crowded. */
function vacancy(): usize {
  while (cursor === chunkEnd || load<u8>(kinds + cursor) !== FREE) {
    if (cursor === chunkEnd) claimChunk();
    else cursor++;
  }
  return records + cursor * RECORD_BYTES;
}

/**
 * Puts the vacancy, once it is filled in, into an empty slot. False if another thread has just taken that slot.
 * Those who read the slot need no atomic load, since they find the record through it.
 */
function enter(slot: usize, entry: u32, kind: u8): bool {
  if (!isShared) store<u32>(slot, entry);
  else if (atomic.cmpxchg<u32>(slot, 0, entry)) return false;
  store<u8>(kinds + cursor++, kind);
  return true;
}

function pair(west: usize, east: usize): u64 {
  return <u64>west | ((<u64>east) << 32);
}

/** The record of this kind that starts with these 16 bytes. */
function findRecord(north: u64, south: u64, kind: u8): usize {
  const hash = inline.always(hashOf(north, south, kind));
  const tag = tagOf(hash, kind);
  let slot = firstSlot(hash);
  while (true) {
    for (let entry = load<u32>(slot); entry; entry = load<u32>(slot)) {
      const node = entry ^ tag;
      if (!(node & TAG)) {
        if (!((load<u64>(node) ^ north) | (load<u64>(node, 8) ^ south))) return node;
      }
      slot += 4;
    }
    const node = inline.always(vacancy());
    store<u64>(node, north);
    store<u64>(node, south, 8);
    v128.store(node, i32x4.splat(0), RESULT);
    if (inline.always(enter(slot, node | tag, kind))) return node;
  }
}

/** The node with these two pairs of children. */
export function findNode(north: u64, south: u64): usize {
  return inline.always(findRecord(north, south, NODE));
}

/**
 * The node that most likely has these children, or 0. It takes no branch, so the processor waits for the slots of several
 * guesses at once.
 */
export function guessNode(north: u64, south: u64): usize {
  const hash = inline.always(nodeHash(north, south));
  const tag = inline.always(tagOf(hash, NODE));
  const slot = inline.always(firstSlot(hash));
  const first = load<u32>(slot) ^ tag;
  const second = load<u32>(slot, 4) ^ tag;
  return select<u32>(select<u32>(0, second, second & TAG), first, first & TAG);
}

/** As `findNode`, given a guess. */
export function confirmNode(guess: usize, north: u64, south: u64): usize {
  return (load<u64>(guess) ^ north) | (load<u64>(guess, 8) ^ south) ? findNode(north, south) : guess;
}

/** The leaf of 4×4 bytes with these upper and lower rows. */
export function findSmallLeaf(upper: u64, lower: u64): usize {
  return inline.always(findRecord(upper, lower, LEAF));
}

export function join(nw: usize, ne: usize, sw: usize, se: usize): usize {
  return findNode(pair(nw, ne), pair(sw, se));
}

/** The leaf with the same 32 bytes as those at `cells`. */
export function findLeaf(cells: usize): usize {
  const hash = inline.always(leafHash(cells));
  const tag = tagOf(hash, LEAF);
  const upper = v128.load(cells);
  const lower = v128.load(cells, 16);
  let slot = firstSlot(hash);
  while (true) {
    for (let entry = load<u32>(slot); entry; entry = load<u32>(slot)) {
      const leaf = entry ^ tag;
      if (!(leaf & TAG)) {
        if (!v128.any_true(v128.or(v128.xor(v128.load(leaf), upper), v128.xor(v128.load(leaf, 16), lower))))
          return leaf;
      }
      slot += 4;
    }
    const leaf = inline.always(vacancy());
    v128.store(leaf, upper);
    v128.store(leaf, lower, 16);
    if (inline.always(enter(slot, leaf | tag, LEAF))) return leaf;
  }
}

// Finds records by their contents, and makes those that are new. A look-up waits for memory twice, for its bucket and for
// its record. So look-ups go in groups, through loops with no branch on what they load, and the processor waits for many at once.
// Those loops take four at a time, and fill a group up with whatever follows it.
import { contentBytes, indexBits, locate, nextBucket, slotsTagged, tableBytes } from './buckets';
import { BUCKETS, CONTENTS, desk, FOUND, GROUP, SCRAP, TAGS } from './desk';
import {
  endClaims,
  enlarge,
  frontier,
  isShared,
  kinds,
  LEAF,
  NODE,
  occupy,
  recordAt,
  records,
  settleFrontier,
  table,
  vacancy,
} from './store';

/** WebAssembly has no other way to prefetch than to load. */
function fetchAll(addresses: usize, count: usize): void {
  let seen: u32 = 0;
  for (let at = addresses, end = addresses + 4 * count; at < end; at += 16) {
    seen |= load<u32>(load<usize>(at)) | load<u32>(load<usize>(at, 4));
    seen |= load<u32>(load<usize>(at, 8)) | load<u32>(load<usize>(at, 12));
  }
  store<u32>(desk, seen, SCRAP);
}

/** Only an entry with the look-up's tag is left as a bare index, which is less than any other. */
function leastUntagged(lookUp: usize): v128 {
  const bucket = load<usize>(lookUp, BUCKETS);
  const tag = v128.load32_splat(lookUp, TAGS);
  return i32x4.min_u(v128.xor(v128.load(bucket), tag), v128.xor(v128.load(bucket, 16), tag));
}

function leastOfPairs(a: v128, b: v128): v128 {
  return i32x4.min_u(v128.shuffle<i32>(a, b, 0, 2, 4, 6), v128.shuffle<i32>(a, b, 1, 3, 5, 7));
}

/** Guesses each look-up's record by the tags in its first bucket, or gives 0. */
function guess(count: usize, found: usize): void {
  const indexes = inline.always(indexBits());
  const first = i32x4.splat(records);
  for (let at = desk, end = desk + 4 * count; at < end; at += 16, found += 16) {
    const ab = inline.always(leastOfPairs(leastUntagged(at), leastUntagged(at + 4)));
    const cd = inline.always(leastOfPairs(leastUntagged(at + 8), leastUntagged(at + 12)));
    const least = inline.always(leastOfPairs(ab, cd));
    v128.store(found, v128.and(i32x4.le_u(least, indexes), i32x4.add(first, i32x4.shl(least, 5))));
  }
}

/** All ones if a record has these contents. */
function sameWords(record: usize, contents: usize, size: usize): v128 {
  const same = i32x4.eq(v128.load(record), v128.load(contents));
  return size === 16 ? same : v128.and(same, i32x4.eq(v128.load(record, 16), v128.load(contents, 16)));
}

/** A bit for each guess that is not right. */
function wrongGuesses(contents: usize, count: usize, size: usize, found: usize): u64 {
  let right: u64 = 0;
  for (let place: usize = 0; place < count; place += 4, found += 16, contents += 4 * size) {
    const a = inline.always(sameWords(load<usize>(found), contents, size));
    const b = inline.always(sameWords(load<usize>(found, 4), contents + size, size));
    const c = inline.always(sameWords(load<usize>(found, 8), contents + 2 * size, size));
    const d = inline.always(sameWords(load<usize>(found, 12), contents + 3 * size, size));
    const words = i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d));
    const same = v128.andnot(i32x4.eq(words, i32x4.splat(-1)), i32x4.eq(v128.load(found), i32x4.splat(0)));
    right |= (<u64>i32x4.bitmask(same)) << place;
  }
  return ~right & (<u64>-1 >> (64 - count));
}

/** Ends one look-up. Another thread needs no atomic load for a new record, since it finds it through the slot. */
function findOrMake(lookUp: usize, contents: usize, kind: u8): usize {
  const size = inline.always(contentBytes(kind));
  const tag = load<u32>(lookUp, TAGS);
  let bucket = load<usize>(lookUp, BUCKETS);
  while (true) {
    // A slot that is taken after this is seen by the loop below or by the exchange.
    const free = inline.always(slotsTagged(bucket, 0));
    for (let tagged = inline.always(slotsTagged(bucket, tag)); tagged; tagged &= tagged - 1) {
      const known = recordAt(load<u32>(bucket + 4 * ctz(tagged)) ^ tag);
      if (i32x4.all_true(inline.always(sameWords(known, contents, size)))) return known;
    }
    if (!free) {
      bucket = inline.always(nextBucket(bucket));
      continue;
    }
    const index = inline.always(vacancy());
    const record = recordAt(index);
    v128.store(record, v128.load(contents));
    v128.store(record, size === 16 ? i32x4.splat(0) : v128.load(contents, 16), 16);
    const slot = bucket + 4 * ctz(free);
    if (!isShared) store<u32>(slot, tag | index);
    else if (atomic.cmpxchg<u32>(slot, 0, tag | index)) continue;
    inline.always(occupy(kind));
    return record;
  }
}

/** Writes the record for each of `count` contents to `found`, and rubbish to as many as three words after those. */
function findRecords(contents: usize, count: usize, kind: u8, found: usize): void {
  const size = inline.always(contentBytes(kind));
  for (const end = found + 4 * count; found < end; found += 4 * GROUP, contents += size * GROUP) {
    const group = min(GROUP, (end - found) >> 2);
    inline.always(locate(contents, group, kind));
    inline.always(fetchAll(desk + BUCKETS, group));
    inline.always(guess(group, found));
    inline.always(fetchAll(found, group));
    for (let wrong = inline.always(wrongGuesses(contents, group, size, found)); wrong; wrong &= wrong - 1) {
      const place = <usize>ctz(wrong);
      store<usize>(found + 4 * place, inline.always(findOrMake(desk + 4 * place, contents + size * place, kind)));
    }
  }
}

export function findNodes(quads: usize, count: usize, found: usize): void {
  inline.always(findRecords(quads, count, NODE, found));
}

export function findLeaves(cells: usize, count: usize, found: usize): void {
  inline.always(findRecords(cells, count, LEAF, found));
}

/** The leaf for the first of the desk's contents. */
export function findLeaf(): usize {
  findLeaves(desk + CONTENTS, 1, desk + FOUND);
  return load<usize>(desk, FOUND);
}

export function join(nw: usize, ne: usize, sw: usize, se: usize): usize {
  v128.store(desk, i32x4(nw, ne, sw, se), CONTENTS);
  findNodes(desk + CONTENTS, 1, desk + FOUND);
  return load<usize>(desk, FOUND);
}

/** A bit for each record of this kind in a group. */
function recordsOfKind(first: u32, kind: u8): u64 {
  let places: u64 = 0;
  for (let place: usize = 0; place < GROUP; place += 16) {
    places |= (<u64>i8x16.bitmask(i8x16.eq(v128.load(kinds + first + place), i8x16.splat(kind)))) << place;
  }
  return places;
}

/** Enters the records of one kind in a group, and returns how many they are. */
function enterAgain(first: u32, kind: u8): u32 {
  const size = contentBytes(kind);
  const places = recordsOfKind(first, kind);
  const count = <usize>popcnt(places);
  for (let rest = places, contents = desk + CONTENTS; rest; rest &= rest - 1, contents += size) {
    const record = recordAt(first + <u32>ctz(rest));
    v128.store(contents, v128.load(record));
    if (size > 16) v128.store(contents, v128.load(record, 16), 16);
  }
  locate(desk + CONTENTS, count, kind);
  fetchAll(desk + BUCKETS, count);
  for (let rest = places, lookUp = desk; rest; rest &= rest - 1, lookUp += 4) {
    let bucket = load<usize>(lookUp, BUCKETS);
    while (load<u32>(bucket, 28)) bucket = nextBucket(bucket);
    const slot = bucket + 4 * ctz(inline.always(slotsTagged(bucket, 0)));
    store<u32>(slot, load<u32>(lookUp, TAGS) | (first + <u32>ctz(rest)));
  }
  return count;
}

/** Builds the table afresh from the records in use. */
export function refill(): void {
  memory.fill(table, 0, tableBytes());
  settleFrontier();
  let live: u32 = 0;
  for (let first: u32 = 0; first < frontier; first += GROUP) live += enterAgain(first, NODE) + enterAgain(first, LEAF);
  endClaims(live);
}

/** False at the limit. */
export function grow(): bool {
  if (!enlarge()) return false;
  refill();
  return true;
}

// The hash table is a ring of buckets of eight slots, which fill in order. An entry is a tag of hash bits above a
// record's index. The table is kept small and nearly full, since a look-up costs more in waiting than in comparing.
import { BUCKETS, desk, TAGS } from './desk';
import { LEAF, NODE, room, TABLE_BYTES_PER_RECORD, table } from './store';

const BUCKET_BYTES: usize = 32;
const GOLDEN: u32 = 0x9e3779b1;

export function contentBytes(kind: u8): usize {
  return !BYTE_LEAVES && kind === LEAF ? 32 : 16;
}

export function tableBytes(): usize {
  return TABLE_BYTES_PER_RECORD * room;
}

/** The bits of an entry that hold the index, four times. */
export function indexBits(): v128 {
  return i32x4.splat(<u32>-1 >> clz(room - 1));
}

export function nextBucket(bucket: usize): usize {
  return bucket + BUCKET_BYTES === table + tableBytes() ? table : bucket + BUCKET_BYTES;
}

/** A bit for each slot of a bucket whose entry has this tag. Free slots have the tag 0, and so no other does. */
export function slotsTagged(bucket: usize, tag: u32): i32 {
  const indexes = inline.always(indexBits());
  const first = i32x4.eq(v128.andnot(v128.load(bucket), indexes), i32x4.splat(tag));
  const second = i32x4.eq(v128.andnot(v128.load(bucket, 16), indexes), i32x4.splat(tag));
  return i16x8.bitmask(i16x8.narrow_i32x4_s(first, second));
}

function stir(hashes: v128, words: v128): v128 {
  const products = i32x4.mul(i32x4.add(hashes, words), i32x4.splat(GOLDEN));
  return v128.xor(products, i32x4.shr_u(products, 15));
}

/** Takes 16 more bytes into each of four hashes. The contents lie `size` apart. */
function absorb(hashes: v128, contents: usize, size: usize): v128 {
  const a = v128.load(contents);
  const b = v128.load(contents + size);
  const c = v128.load(contents + 2 * size);
  const d = v128.load(contents + 3 * size);
  const abLow = v128.shuffle<i32>(a, b, 0, 4, 1, 5);
  const cdLow = v128.shuffle<i32>(c, d, 0, 4, 1, 5);
  const abHigh = v128.shuffle<i32>(a, b, 2, 6, 3, 7);
  const cdHigh = v128.shuffle<i32>(c, d, 2, 6, 3, 7);
  hashes = inline.always(stir(hashes, v128.shuffle<i64>(abLow, cdLow, 0, 2)));
  hashes = inline.always(stir(hashes, v128.shuffle<i64>(abLow, cdLow, 1, 3)));
  hashes = inline.always(stir(hashes, v128.shuffle<i64>(abHigh, cdHigh, 0, 2)));
  return inline.always(stir(hashes, v128.shuffle<i64>(abHigh, cdHigh, 1, 3)));
}

/** Writes the tags and first buckets of a group's contents to the desk, four at a time. A leaf's tag is never a node's. */
export function locate(contents: usize, count: usize, kind: u8): void {
  const size = inline.always(contentBytes(kind));
  const indexes = inline.always(indexBits());
  const start = i32x4.splat(table);
  const bytes = i32x4.splat(tableBytes());
  for (let at = desk, end = desk + 4 * count; at < end; at += 16, contents += 4 * size) {
    let hashes = inline.always(absorb(i32x4.splat(0), contents, size));
    if (size > 16) hashes = inline.always(absorb(hashes, contents + 16, size));
    const marked = v128.or(i32x4.shl(hashes, 20), i32x4.splat(1 << 31));
    v128.store(at, v128.andnot(kind === NODE ? marked : i32x4.shr_u(marked, 1), indexes), TAGS);
    const low = i64x2.extmul_low_i32x4_u(hashes, bytes);
    const offsets = v128.shuffle<i32>(low, i64x2.extmul_high_i32x4_u(hashes, bytes), 1, 3, 5, 7);
    v128.store(at, i32x4.add(start, v128.and(offsets, i32x4.splat(-BUCKET_BYTES))), BUCKETS);
  }
}

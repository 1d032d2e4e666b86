// The leader and the helper each have room of their own for the work in hand.

/** The most nodes that are worked out side by side. */
export const BATCH: usize = 128;
/** The most records that are looked up side by side. */
export const GROUP: usize = 64;

/** For a group of leaves: three generations of 8×8 bytes each, or two blocks of nine planes and eight planes for each. */
export const BLOCKS: usize = 0;
/** The tag and the bucket of each look-up in a group. */
export const TAGS: usize = BYTE_LEAVES ? 3 * 64 * GROUP : 2 * 9 * 128 + 8 * 32 * GROUP;
export const BUCKETS: usize = TAGS + 4 * GROUP;
/** The contents of a group of records, and a word for each. */
export const CONTENTS: usize = BUCKETS + 4 * GROUP;
export const FOUND: usize = CONTENTS + 32 * GROUP;
/** Takes values that were only loaded to bring them into the cache. */
export const SCRAP: usize = FOUND + 4 * GROUP;
/** A quad is four squares: north-west, north-east, south-west, south-east. A batch needs five for each node. */
export const QUADS: usize = SCRAP + 64;
const DESK_BYTES: usize = QUADS + 5 * 16 * BATCH + 64;
const desks: usize = memory.data(2 * <i32>DESK_BYTES, 64);

export let desk: usize = desks;

export function sitAtHelpersDesk(): void {
  desk = desks + DESK_BYTES;
}

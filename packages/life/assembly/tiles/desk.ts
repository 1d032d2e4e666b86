// Threads share the memory but not their globals, so each works at a desk of its own.

import { MAP_MARGIN } from '../tiling/store';

const MOST_THREADS: i32 = <i32>MAP_MARGIN / 64;
/** The last generation of a round is stepped in batches small enough to stay in the first-level cache until their neighbours are woken. */
export const BATCH: usize = 64;

const MAX_BLOCK_BYTES: usize = 9 * 128;

/** The first of the tiles that this thread has found to lack neighbours. It has a cache line to itself. */
export const LACKING: usize = 0;
export const SINGLE: usize = 64;
export const MASK: usize = 128;
export const CHANGES: usize = 256;
export const SCRATCH: usize = 384;
export const SUMMARIES: usize = SCRATCH + MAX_BLOCK_BYTES;
const DESK_BYTES: usize = SUMMARIES + BATCH * 48;

const desks: usize = memory.data(MOST_THREADS * <i32>DESK_BYTES, 64);

/** This thread's. */
export let desk: usize = desks;
/** The place in the margin before the wake map that takes this thread's marks for no tile. */
export let margin: i32 = -64;

export function deskOf(thread: i32): usize {
  return desks + thread * DESK_BYTES;
}

export function sitAt(thread: i32): void {
  desk = deskOf(thread);
  margin = -64 * (thread + 1);
}

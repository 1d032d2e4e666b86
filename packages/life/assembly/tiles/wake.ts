import { meetsGrid, tileAt } from '../tiling/grid';
import { COLUMN, columnStep, MISSING, ROW, recordBytes, records, rowStep, wakeMap } from '../tiling/store';

// A summary of a tile's changes is three vectors: the changed cells of its first seven vectors folded together,
// those of its first, and those of its last.
export const TOP: usize = 16;
export const BOTTOM: usize = 32;
export const SUMMARY_BYTES: usize = 48;

/** The cells of a row that each neighbour can feel. In memory, since V8 rebuilds a vector constant at every use. */
const FELT: usize = memory.data<i32>([1, -1, 1 << 31, 1, 1 << 31, 1, -1, 1 << 31], 16);

function addNeighbours(tile: usize, directions: i32): void {
  for (let rest = directions; rest; rest &= rest - 1) {
    const direction: usize = ctz(rest);
    const column = load<i64>(tile, COLUMN) + columnStep(direction);
    const row = load<i64>(tile, ROW) + rowStep(direction);
    if (meetsGrid(column, row)) tileAt(column, row);
  }
  store<i32>(tile, load<i32>(tile, MISSING) & ~directions, MISSING);
}

/**
 * Marks the nine tiles whose numbers have replaced each summary. Loads come first and in a loop of their own, since a
 * load waits for the addresses of the stores before it.
 */
function markAwake(map: usize, summaries: usize, end: usize): void {
  for (let summary = summaries; summary < end; summary += SUMMARY_BYTES) {
    const first = load<u64>(summary);
    const second = load<u64>(summary, 8);
    const third = load<u64>(summary, 16);
    const fourth = load<u64>(summary, 24);
    store<u8>(map + load<u32>(summary, 32), 1);
    markPair(map, first);
    markPair(map, second);
    markPair(map, third);
    markPair(map, fourth);
  }
}

function markPair(map: usize, tiles: u64): void {
  store<u8>(map + <u32>tiles, 1);
  store<u8>(map + <u32>(tiles >> 32), 1);
}

/**
 * For each tile in a list, wakes the tiles that can feel its changes, in the generation of the given parity.
 * There is no branch to mispredict: a tile that is not wanted turns into tile 0, which is never stepped.
 */
export function wake(list: usize, end: usize, summaries: usize, parity: i32): void {
  const none = i32x4.splat(0);
  for (let entry = list, summary = summaries; entry < end; entry += 4, summary += SUMMARY_BYTES) {
    const tile = load<u32>(entry);
    const at = records + tile * recordBytes;
    let all = v128.or(v128.load(summary), v128.load(summary, BOTTOM));
    all = v128.or(all, v128.shuffle<i32>(all, all, 2, 3, 0, 1));
    all = v128.or(all, v128.shuffle<i32>(all, all, 1, 0, 3, 2));
    // The rows that face north-west, north, north-east and west; then east, south-west, south and south-east.
    const upper = v128.shuffle<i32>(v128.load32_splat(summary, TOP), all, 0, 1, 2, 7);
    const lower = v128.shuffle<i32>(all, v128.load32_splat(summary, BOTTOM + 12), 0, 5, 6, 7);
    const upperSleeps = i32x4.eq(v128.and(upper, v128.load(FELT)), none);
    const lowerSleeps = i32x4.eq(v128.and(lower, v128.load(FELT, 16)), none);

    const missing = load<i32>(at, MISSING) & ~(i32x4.bitmask(upperSleeps) | (i32x4.bitmask(lowerSleeps) << 4));
    if (missing) {
      // Returns to this tile once the neighbours exist, which keeps the call out of the usual path.
      addNeighbours(at, missing);
      entry -= 4;
      summary -= SUMMARY_BYTES;
      continue;
    }
    v128.store(summary, v128.andnot(v128.load(at), upperSleeps));
    v128.store(summary, v128.andnot(v128.load(at, 16), lowerSleeps), 16);
    store<u32>(summary, tile & -(<u32>(i32x4.extract_lane(all, 0) !== 0)), 32);
  }
  markAwake(wakeMap(parity), summaries, summaries + ((end - list) >> 2) * SUMMARY_BYTES);
}

const single: usize = memory.data(4, 4);
const singleSummary: usize = memory.data(48, 16);

/** `wake` for one tile, from the three vectors of its summary. */
export function wakeAround(tile: u32, all: v128, top: v128, bottom: v128, parity: i32): void {
  store<u32>(single, tile);
  v128.store(singleSummary, all);
  v128.store(singleSummary, top, TOP);
  v128.store(singleSummary, bottom, BOTTOM);
  wake(single, single + 4, singleSummary, parity);
}

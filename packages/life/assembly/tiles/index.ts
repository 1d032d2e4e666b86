// The tile engine. A tile holds two generations of a block, and each step writes over the older one. Where that
// changes nothing in a tile or next to it, the tile's next step would change nothing either, so it sleeps: still
// lifes and blinkers cost no time.
import { arenaStart } from '../arena';
import { blockBytes, deriveAlive, PLANE_BYTES, rowOffset, setStates, statePlanes } from '../block';
import { tileAt } from '../tiling/grid';
import {
  BLOCKS,
  COLUMN,
  FREE,
  hasRim,
  INNER,
  isBlank,
  KIND,
  liveTiles,
  outOfMemory,
  ROW,
  record,
  resetStore,
  sweepIfDue,
  used,
} from '../tiling/store';
import { setTally, takeOutdated, totalTally } from '../tiling/tally';
import { deskOf, MASK, SCRATCH } from './desk';
import { writeGridMask } from './ghosts';
import { awake, reach, resetRounds, stepRound } from './round';
import { commit } from './step';

export { enlist } from '../team';
export { addSeam, setGrid } from '../tiling/grid';
export { setRing } from '../tiling/store';
export { help } from './helpers';

const scratch: usize = deskOf(0) + SCRATCH;
const mask: usize = deskOf(0) + MASK;
/** A block on its way in or out: 32 plain rows for each plane of its states. */
export const transfer: usize = memory.data(8 * 128, 16);
/** The column and row of the block on its way out. */
export const transferPlace: usize = memory.data(16, 16);

let parity: i32 = 0;
let tilesStepped: f64 = 0;

export function reset(states: i32, _neighbours: i32, startParity: i32, memoryLimit: f64): bool {
  setStates(states);
  resetRounds();
  resetStore(arenaStart(), 2 * blockBytes, 2 * blockBytes, 0, 64, memoryLimit);
  parity = startParity;
  tilesStepped = 0;
  return !outOfMemory;
}

/**
 * Steps until `generations` are done or about `budget` tiles have been stepped, and returns the number done.
 * More than one thread needs a shared memory. If memory runs out, the last whole generation can still be read.
 */
export function run(generations: i32, budget: f64, threads: i32): i32 {
  let spent: f64 = 0;
  let done = 0;
  while (done < generations && spent < budget && !outOfMemory) {
    sweepIfDue();
    const length = hasRim ? 1 : min(reach, generations - done);
    stepRound(length, generations - done - length, parity, threads);
    tilesStepped += <f64>awake * length;
    spent += <f64>awake * length + 1 + (used >> 9);
    parity ^= length & 1;
    done += length;
    if (isSettled()) break;
  }
  return done;
}

/** Whether everything sleeps, so that the two generations in the tiles take turns for ever. */
export function isSettled(): bool {
  return awake === 0;
}

/** Passes an odd number of generations of a settled pattern. */
export function flip(): void {
  parity ^= 1;
}

export function isOutOfMemory(): bool {
  return outOfMemory;
}

export function tileSteps(): f64 {
  return tilesStepped;
}

export function tileCount(): u32 {
  return liveTiles;
}

/** Adds the block in `transfer`, before the first step. */
export function putBlock(column: f64, row: f64): bool {
  const tile = tileAt(<i64>column, <i64>row);
  if (!tile) return false;
  const firstPlane = statePlanes ? scratch + PLANE_BYTES : scratch;
  for (let word = 0; word < 32 * <i32>max(1, statePlanes); word++) {
    store<u32>(firstPlane + (word >> 5) * PLANE_BYTES + rowOffset(word & 31), load<u32>(transfer + 4 * word));
  }
  if (statePlanes) deriveAlive(scratch);
  commit(tile, parity);
  return !outOfMemory;
}

/** Copies the first tile after `previous` that holds cells to `transfer`, and returns its number, or 0. */
export function takeBlock(previous: u32): u32 {
  const planeBytes = PLANE_BYTES * max(1, statePlanes);
  for (let tile = previous + 1; tile < used; tile++) {
    const at = record(tile);
    let planes = at + BLOCKS + (parity + 1) * blockBytes - planeBytes;
    if (load<i32>(at, KIND) === FREE) continue;
    if (load<i32>(at, KIND) !== INNER) {
      writeGridMask(at, mask);
      for (let offset: usize = 0; offset < planeBytes; offset += 16) {
        v128.store(scratch + offset, v128.and(v128.load(planes + offset), v128.load(mask + (offset & 127))));
      }
      planes = scratch;
    }
    if (isBlank(planes, planeBytes)) continue;
    for (let word = 0; word < <i32>planeBytes / 4; word++) {
      store<u32>(transfer + 4 * word, load<u32>(planes + (word >> 5) * PLANE_BYTES + rowOffset(word & 31)));
    }
    store<f64>(transferPlace, <f64>load<i64>(at, COLUMN));
    store<f64>(transferPlace, <f64>load<i64>(at, ROW), 8);
    return tile;
  }
  return 0;
}

function cellsIn(tile: u32): u32 {
  const at = record(tile);
  const kind = load<i32>(at, KIND);
  if (kind === FREE) return 0;
  if (kind !== INNER) writeGridMask(at, mask);
  const block = at + BLOCKS + parity * blockBytes;
  let counts = i32x4.splat(0);
  for (let offset: usize = 0; offset < PLANE_BYTES; offset += 16) {
    let cells = v128.load(block + offset);
    for (let plane: usize = 1; plane <= statePlanes; plane++) {
      cells = v128.or(cells, v128.load(block + plane * PLANE_BYTES + offset));
    }
    if (kind !== INNER) cells = v128.and(cells, v128.load(mask + offset));
    counts = i8x16.add(counts, i8x16.popcnt(cells));
  }
  const sums = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(counts));
  const halves = i64x2.extract_lane(sums, 0) + i64x2.extract_lane(sums, 1);
  return <u32>halves + <u32>(halves >> 32);
}

export function population(): f64 {
  for (let first: u32 = 0; first < used; first += 64) {
    for (let tiles = takeOutdated(first, used, parity); tiles; tiles &= tiles - 1) {
      const tile = first + <u32>ctz(tiles);
      inline.always(setTally(tile, parity, inline.always(cellsIn(tile))));
    }
  }
  return totalTally(parity);
}

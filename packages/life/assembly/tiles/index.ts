// The tile engine. A tile holds two generations of a block, and each step writes over the older one. Where that
// changes nothing in a tile or next to it, the tile's next step would change nothing either, so it sleeps: still
// lifes and blinkers cost no time.
import { arenaStart } from '../arena';
import { age, blockBytes, deriveAlive, PLANE_BYTES, rowOffset, setStates, statePlanes } from '../block';
import { tileAt } from '../tiling/grid';
import {
  BLOCKS,
  COLUMN,
  FREE,
  INNER,
  isBlank,
  KIND,
  liveTiles,
  OUTSIDE,
  outOfMemory,
  RIM,
  ROW,
  record,
  resetStore,
  sweepIfDue,
  takeMarks,
  used,
  wakeMap,
} from '../tiling/store';
import { evolve } from './evolve';
import { updateGhosts, writeGridMask } from './ghosts';
import { wake, wakeAround } from './wake';

export { addSeam, setGrid } from '../tiling/grid';

const MAX_BLOCK_BYTES = 9 * 128;
/** Tiles are stepped in batches small enough to stay in the first-level cache until their neighbours are woken. */
const BATCH = 64;
const batch: usize = memory.data(2 * BATCH * 4, 16);
const summaries: usize = memory.data(2 * BATCH * 48, 16);
const single: usize = memory.data(4, 4);
const scratch: usize = memory.data(MAX_BLOCK_BYTES, 16);
const mask: usize = memory.data(128, 16);
const changes: usize = memory.data(128, 16);
/** A block on its way in or out: 32 plain rows for each plane of its states. */
export const transfer: usize = memory.data(8 * 128, 16);
/** The column and row of the block on its way out. */
export const transferPlace: usize = memory.data(16, 16);

let parity: i32 = 0;
let tilesStepped: f64 = 0;
let quietGenerations: i32 = 0;

export function reset(states: i32, _neighbours: i32, startParity: i32, memoryLimit: f64): bool {
  setStates(states);
  resetStore(arenaStart(), 2 * blockBytes, 2 * blockBytes, memoryLimit);
  parity = startParity;
  quietGenerations = 0;
  tilesStepped = 0;
  return !outOfMemory;
}

/** Copies `scratch` into one of a tile's generations as far as the grid reaches, and wakes what that touches. */
function commit(tile: u32, toParity: i32): void {
  const at = record(tile);
  const block = at + BLOCKS + toParity * blockBytes;
  writeGridMask(at, mask);
  let any = i32x4.splat(0);
  // The live cells come last, so that `changes` is left with theirs.
  for (let offset = <isize>blockBytes - 16; offset >= 0; offset -= 16) {
    const old = v128.load(block + offset);
    const change = v128.and(v128.xor(old, v128.load(scratch + offset)), v128.load(mask + (offset & 127)));
    v128.store(block + offset, v128.xor(old, change));
    v128.store(changes + (offset & 127), change);
    any = v128.or(any, change);
  }
  if (!v128.any_true(any)) return;
  wakeAround(tile, any, v128.load(changes), v128.load(changes, 112), toParity);
  if (load<i32>(at, KIND) === RIM) updateGhosts(at, changes, toParity);
}

/** The slower way, for a tile whose next cells need more work than the rule's gates. */
function stepAlone(tile: u32): void {
  store<u32>(single, tile);
  evolve(single, single + 4, summaries, parity, scratch);
  if (statePlanes) age(record(tile) + BLOCKS + parity * blockBytes, scratch);
  commit(tile, parity ^ 1);
}

function stepBatch(end: usize): void {
  evolve(batch, end, summaries, parity, 0);
  wake(batch, end, summaries, parity ^ 1);
}

/** Steps the tiles that are awake, in the order in which they lie in memory, and counts them. */
function stepAll(): i32 {
  const plainKind = statePlanes ? FREE : INNER;
  let count = 0;
  let end = batch;
  store<u8>(wakeMap(parity), 0);
  for (let first: u32 = 0; first < used; first += 64) {
    let awake = inline.always(takeMarks(wakeMap(parity) + first));
    if (!awake) continue;
    count += <i32>popcnt(awake);
    for (; awake; awake &= awake - 1) {
      const tile = first + <u32>ctz(awake);
      const kind = load<i32>(record(tile), KIND);
      if (kind === plainKind) {
        store<u32>(end, tile);
        end += 4;
      } else if (kind !== OUTSIDE) {
        stepAlone(tile);
      }
    }
    if (end < batch + 4 * BATCH) continue;
    stepBatch(end);
    end = batch;
  }
  stepBatch(end);
  return count;
}

/**
 * Steps until `generations` are done or about `budget` tiles have been stepped, and returns the number done.
 * If memory runs out, the last whole generation can still be read.
 */
export function run(generations: i32, budget: f64): i32 {
  let spent: f64 = 0;
  let done = 0;
  while (done < generations && spent < budget && !outOfMemory) {
    sweepIfDue();
    const count = stepAll();
    if (outOfMemory) break;
    quietGenerations = count ? 0 : quietGenerations + 1;
    tilesStepped += count;
    spent += count + 1 + (used >> 9);
    parity ^= 1;
    done++;
    if (isSettled()) break;
  }
  return done;
}

/** Whether everything sleeps, so that the two generations in the tiles take turns for ever. */
export function isSettled(): bool {
  return quietGenerations > 1;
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
  // The other generation is no real predecessor, so the tile may not sleep through its second step either.
  store<u8>(wakeMap(parity ^ 1) + tile, 1);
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

export function population(): f64 {
  let count: u64 = 0;
  for (let tile: u32 = 1; tile < used; tile++) {
    const at = record(tile);
    const kind = load<i32>(at, KIND);
    if (kind === FREE) continue;
    if (kind !== INNER) writeGridMask(at, mask);
    const block = at + BLOCKS + parity * blockBytes;
    for (let offset: usize = 0; offset < PLANE_BYTES; offset += 8) {
      let cells = load<u64>(block + offset);
      for (let plane: usize = 1; plane <= statePlanes; plane++)
        cells |= load<u64>(block + plane * PLANE_BYTES + offset);
      count += popcnt(kind === INNER ? cells : cells & load<u64>(mask + offset));
    }
  }
  return <f64>count;
}

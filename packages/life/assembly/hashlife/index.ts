// HashLife. The universe is a root node whose middle stays at one point, however it grows and shrinks.
import { advanceTogether } from './helper';
import { BLOCK_LEVEL, resetLeaves } from './leaves';
import { advanceNode, EMPTY, frame, KEPT, makeRoom, middle, outOfMemory } from './step';
import { FRAME_BYTES, grow, isCrowded, join, MAX_LEVEL } from './store';

export { enlist } from '../team';
export { help, helpersNodes } from './helper';
export { putBlock, takeBlock, transfer } from './leaves';
export { budgetLeft } from './step';
export { join } from './store';

/** Cells come and go in squares of this level, so the root is never smaller. */
const TRANSFER_LEVEL: i32 = 5;

let root: usize = 0;
let rootLevel: i32 = 0;
/** The highest level that has a frame and an empty square. */
let levels: i32 = 0;

export function reset(states: i32, neighbours: i32, memoryLimit: f64): bool {
  const emptyLeaf = resetLeaves(states, neighbours, memoryLimit);
  if (!emptyLeaf) return false;
  levels = BLOCK_LEVEL - 1;
  memory.fill(frame(0), 0, BLOCK_LEVEL * FRAME_BYTES);
  store<usize>(frame(levels), emptyLeaf, EMPTY);
  return true;
}

export function empty(level: i32): usize {
  for (; levels < level; levels++) {
    const quarter = load<usize>(frame(levels), EMPTY);
    memory.fill(frame(levels + 1), 0, FRAME_BYTES);
    store<usize>(frame(levels + 1), join(quarter, quarter, quarter, quarter), EMPTY);
  }
  return load<usize>(frame(level), EMPTY);
}

/** To be asked before each square that is loaded. Nothing is collected, since a half-loaded pattern has no root. */
export function hasRoom(): bool {
  return !isCrowded() || grow();
}

export function setRoot(node: usize, level: i32): void {
  empty(level);
  root = node;
  rootLevel = level;
  store<usize>(frame(0), node, KEPT);
}

export function getRoot(): usize {
  return root;
}

export function getRootLevel(): i32 {
  return rootLevel;
}

/** The node of the next level that has this one in its middle. */
function surround(node: usize, level: i32): usize {
  const none = empty(level - 1);
  const nw = join(none, none, none, load<usize>(node));
  const ne = join(none, none, load<usize>(node, 4), none);
  return join(nw, ne, join(none, load<usize>(node, 8), none, none), join(load<usize>(node, 12), none, none, none));
}

function hasEmptyBorder(node: usize, level: i32): bool {
  if (level === TRANSFER_LEVEL) return false;
  for (let place: usize = 0; place < 16; place++) {
    const isInner = (place >> 2) + (place & 3) === 3;
    if (!isInner && load<usize>(load<usize>(node + (place & 12)) + 4 * (place & 3)) !== empty(level - 2)) return false;
  }
  return true;
}

const DONE: i32 = 0;
const UNFINISHED: i32 = 1;
const OUT_OF_MEMORY: i32 = 2;
const TOO_LARGE: i32 = 3;

/**
 * Works on a step of 2^`exponent` generations until it is done or about `budget` nodes have been worked out.
 * A helper needs a shared memory.
 */
export function step(exponent: i32, budget: i32, isHelped: bool): i32 {
  // Light must not reach the root's edge: the cells keep to its middle half, and the step to a quarter of its side.
  while (rootLevel > max(TRANSFER_LEVEL + 1, exponent + 2) && hasEmptyBorder(root, rootLevel)) {
    const inner = middle(load<u64>(root), load<u64>(root, 8), rootLevel - 1);
    if (!hasEmptyBorder(inner, rootLevel - 1)) break;
    setRoot(inner, rootLevel - 1);
  }
  while (rootLevel < exponent + 2 || !hasEmptyBorder(root, rootLevel)) {
    if (rootLevel + 3 >= MAX_LEVEL) return TOO_LARGE;
    if (!makeRoom(levels)) return OUT_OF_MEMORY;
    setRoot(surround(root, rootLevel), rootLevel + 1);
  }
  empty(rootLevel + 1);
  const outer = surround(root, rootLevel);
  store<usize>(frame(1), outer, KEPT);
  const result = isHelped
    ? advanceTogether(outer, rootLevel + 1, exponent, budget, levels)
    : advanceNode(outer, rootLevel + 1, exponent, budget, levels);
  if (!result) return outOfMemory ? OUT_OF_MEMORY : UNFINISHED;
  setRoot(result, rootLevel);
  return DONE;
}

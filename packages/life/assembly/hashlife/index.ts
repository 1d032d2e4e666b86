// HashLife. The universe is a root node whose middle stays at one point, however it grows and shrinks.
import { beginStep, dropStep, isUnderWay, makeRoom, workOn } from './leader';
import { BLOCK_LEVEL, resetLeaves } from './leaves';
import { emptyPlace, outerPlace, resetStack, rootPlace } from './stack';
import { isDone, middleOf, resultField } from './step';
import { isCrowded, MAX_LEVEL } from './store';
import { grow, join } from './table';

export { enlist } from '../team';
export { help } from './helper';
export { helpersResults, leadersBatches, leadersBlocks, leadersResults } from './leader';
export { putBlock, takeBlock, transfer } from './leaves';
export { join } from './table';

/** Cells come and go in squares of this level, so the root is never smaller. */
const TRANSFER_LEVEL: i32 = 5;

let root: usize = 0;
let rootLevel: i32 = 0;
/** The highest level that has an empty square. */
let levels: i32 = 0;

export function reset(states: i32, neighbours: i32, memoryLimit: f64): bool {
  const emptyLeaf = resetLeaves(states, neighbours, memoryLimit);
  if (!emptyLeaf) return false;
  levels = BLOCK_LEVEL - 1;
  resetStack();
  dropStep();
  store<usize>(emptyPlace(levels), emptyLeaf);
  return true;
}

export function empty(level: i32): usize {
  for (; levels < level; levels++) {
    const quarter = load<usize>(emptyPlace(levels));
    store<usize>(emptyPlace(levels + 1), join(quarter, quarter, quarter, quarter));
  }
  return load<usize>(emptyPlace(level));
}

/** To be asked before each square that is loaded. Nothing is collected, since a half-loaded pattern has no root. */
export function hasRoom(): bool {
  return !isCrowded() || grow();
}

export function setRoot(node: usize, level: i32): void {
  empty(level);
  root = node;
  rootLevel = level;
  store<usize>(rootPlace(), node);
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

function innerOf(node: usize): usize {
  const quad = middleOf(node);
  return join(
    i32x4.extract_lane(quad, 0),
    i32x4.extract_lane(quad, 1),
    i32x4.extract_lane(quad, 2),
    i32x4.extract_lane(quad, 3),
  );
}

/** Light must not reach the root's edge: the cells keep to its middle half, and the step to a quarter of its side. */
function fitRoot(exponent: i32): i32 {
  while (rootLevel > max(TRANSFER_LEVEL + 1, exponent + 2) && hasEmptyBorder(root, rootLevel)) {
    const inner = innerOf(root);
    if (!hasEmptyBorder(inner, rootLevel - 1)) break;
    setRoot(inner, rootLevel - 1);
  }
  while (true) {
    if (!makeRoom()) return OUT_OF_MEMORY;
    if (rootLevel >= exponent + 2 && hasEmptyBorder(root, rootLevel)) return DONE;
    if (rootLevel + 3 >= MAX_LEVEL) return TOO_LARGE;
    setRoot(surround(root, rootLevel), rootLevel + 1);
  }
}

/**
 * Works on a step of 2^`exponent` generations until it is done or about `budget` nodes have been worked out. Asking
 * again goes on from there. A helper needs a shared memory.
 */
export function step(exponent: i32, budget: i32, isHelped: bool): i32 {
  if (!isUnderWay(exponent)) {
    dropStep();
    const outcome = fitRoot(exponent);
    if (outcome !== DONE) return outcome;
    store<usize>(outerPlace(), surround(root, rootLevel));
    beginStep(outerPlace(), rootLevel + 1, exponent);
  }
  if (!makeRoom()) return OUT_OF_MEMORY;
  workOn(budget, isHelped);
  if (!isDone()) return UNFINISHED;
  setRoot(load<usize>(load<usize>(outerPlace()) + resultField(rootLevel + 1)), rootLevel);
  return DONE;
}

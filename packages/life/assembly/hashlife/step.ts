// Gosper's recursion. A node of level k is 2^k cells wide, and its result is its middle half, 2^(k-2) generations
// later. Nine overlapping squares of level k-1 take it half that time, and four made of their results the rest.
//
// It goes breadth first: a batch of nodes looks up all its squares together, and those with no result yet are the next
// batches. All that is under way is on the stack, so the work can stop after any call and go on later.
import { desk, QUADS } from './desk';
import { BLOCK_LEVEL, evolveLeaves, hasFailed } from './leaves';
import {
  COUNT,
  END,
  frame,
  IS_HALFWAY,
  isFirstFrame,
  level,
  NEXT,
  NODES,
  popBatch,
  pushBatch,
  SQUARES,
  SQUARES_BYTES_PER_NODE,
  squaresLeft,
  startList,
} from './stack';
import { isShared, NOTE, RESULT, SHORT_RESULT, SHORT_STAMP } from './store';
import { findNodes } from './table';

/** A step is 2^exponent generations from an even one. -1 stands for a single generation from an odd one. */
export let exponent: i32 = 0;
/** The results that this thread has worked out, and those among them that the other had found in the meantime. */
export let resultCount: i32 = 0;
export let repeats: i32 = 0;
export let batchCount: i32 = 0;
/** The results that took a step of the cells themselves. */
export let blockCount: i32 = 0;

export function setExponent(stepExponent: i32): void {
  exponent = stepExponent;
}

export function resetCounts(): void {
  resultCount = repeats = batchCount = blockCount = 0;
}

/** Whether the step is shorter than nodes of this level could go. */
function isShortFor(nodeLevel: i32): bool {
  return exponent < nodeLevel - 2;
}

export function resultField(nodeLevel: i32): usize {
  return isShortFor(nodeLevel) ? SHORT_RESULT : RESULT;
}

/** It is never 0. */
function shortStamp(): u32 {
  return exponent + 2;
}

/** Returns the list's new end. Each square notes its last place. The other thread's note lies outside the list. */
function dropRepeats(list: usize, end: usize): usize {
  for (let at = list; at < end; at += 4) store<usize>(load<usize>(at), at, NOTE);
  let kept = list;
  for (let at = list; at < end; at += 4) {
    const square = load<usize>(at);
    const note = load<usize>(square, NOTE);
    store<usize>(kept, square);
    kept += 4 * (<usize>(note === at) | <usize>(note - list >= end - list));
  }
  return kept;
}

/** Makes the frame's list of those squares between two places that have no result yet. */
export function listUnknown(first: usize, last: usize): void {
  const list = frame + SQUARES + SQUARES_BYTES_PER_NODE * load<usize>(frame, COUNT);
  let end = list;
  if (isShortFor(level)) {
    const stamp = shortStamp();
    for (let at = first; at < last; at += 4) {
      const square = load<usize>(at);
      store<usize>(end, square);
      end += 4 * <usize>(atomic.load<u32>(square, SHORT_STAMP) !== stamp);
    }
  } else {
    for (let at = first; at < last; at += 4) {
      const square = load<usize>(at);
      store<usize>(end, square);
      end += 4 * <usize>(load<usize>(square, RESULT) === 0);
    }
  }
  store<usize>(frame, list, NEXT);
  store<usize>(frame, inline.always(dropRepeats(list, end)), END);
}

/** Lists what the frame's batch still lacks for the half of its time that it is in. */
export function listLacking(): void {
  const count = load<usize>(frame, COUNT);
  const four = frame + SQUARES + 36 * count;
  if (load<bool>(frame, IS_HALFWAY)) listUnknown(four, four + 16 * count);
  else listUnknown(frame + SQUARES, four);
}

/** Another thread must not see a stamp before its result. */
function stampShort(nodes: usize, end: usize): void {
  for (let at = nodes; at < end; at += 4) {
    if (isShared) atomic.store<u32>(load<usize>(at), shortStamp(), SHORT_STAMP);
    else store<u32>(load<usize>(at), shortStamp(), SHORT_STAMP);
  }
}

/** Gives the batch's nodes the results that now open its squares, and ends it. */
function remember(): void {
  const nodes = load<usize>(frame, NODES);
  const end = nodes + 4 * load<usize>(frame, COUNT);
  const toResult = frame + SQUARES - nodes;
  popBatch();
  const field = resultField(level);
  let known = 0;
  for (let at = nodes; at < end; at += 4) {
    known += <i32>(load<usize>(load<usize>(at), RESULT) !== 0);
    store<usize>(load<usize>(at) + field, load<usize>(at + toResult));
  }
  batchCount++;
  resultCount += (end - nodes) >> 2;
  if (field === RESULT) repeats += known;
  else stampShort(nodes, end);
}

/** Works out a batch of nodes whose children are leaves. A helper that cannot gives up all its work. */
function evolveBlocks(): void {
  const count = load<usize>(frame, COUNT);
  const nodes = load<usize>(frame, NODES);
  for (let at = nodes, quad = desk + QUADS; at < nodes + 4 * count; at += 4, quad += 16) {
    v128.store(quad, v128.load(load<usize>(at)));
  }
  evolveLeaves(desk + QUADS, count, 1 << min(BLOCK_LEVEL - 2, max(0, exponent)), exponent < 0, frame + SQUARES);
  blockCount += count;
  if (hasFailed()) startList(0, 0);
  else remember();
}

/** The east half of one quad and the west half of the next. */
function between(west: v128, east: v128): v128 {
  return v128.shuffle<i32>(west, east, 1, 4, 3, 6);
}

function findNine(): void {
  const count = load<usize>(frame, COUNT);
  const inner = frame + SQUARES + 16 * count;
  let at = load<usize>(frame, NODES);
  for (let corners = frame + SQUARES, quad = desk + QUADS; corners < inner; at += 4, corners += 16, quad += 80) {
    const node = load<usize>(at);
    v128.store(corners, v128.load(node));
    const nw = v128.load(load<usize>(node));
    const ne = v128.load(load<usize>(node, 4));
    const sw = v128.load(load<usize>(node, 8));
    const se = v128.load(load<usize>(node, 12));
    const west = v128.shuffle<i64>(nw, sw, 1, 2);
    const east = v128.shuffle<i64>(ne, se, 1, 2);
    v128.store(quad, inline.always(between(nw, ne)));
    v128.store(quad, west, 16);
    v128.store(quad, inline.always(between(west, east)), 32);
    v128.store(quad, east, 48);
    v128.store(quad, inline.always(between(sw, se)), 64);
  }
  findNodes(desk + QUADS, 5 * count, inner);
  // The collector reads the place of the four before they are there.
  for (let four = inner + 20 * count; four < inner + 36 * count; four += 16) v128.store(four, i32x4.splat(0));
}

function fieldOf(at: usize, field: usize): u32 {
  return load<u32>(load<usize>(at) + field);
}

/** Puts the nine results of each node together as four quads. */
function gatherFour(count: usize): void {
  const field = resultField(level);
  const inner = frame + SQUARES + 16 * count;
  let five = inner;
  for (let corners = frame + SQUARES, quad = desk + QUADS; corners < inner; corners += 16, five += 20, quad += 64) {
    const north = fieldOf(five, field);
    const west = fieldOf(five + 4, field);
    const centre = fieldOf(five + 8, field);
    const east = fieldOf(five + 12, field);
    const south = fieldOf(five + 16, field);
    v128.store(quad, i32x4(fieldOf(corners, field), north, west, centre));
    v128.store(quad, i32x4(north, fieldOf(corners + 4, field), centre, east), 16);
    v128.store(quad, i32x4(west, centre, fieldOf(corners + 8, field), south), 32);
    v128.store(quad, i32x4(centre, east, south, fieldOf(corners + 12, field)), 48);
  }
}

/** The four children that meet in the middle of a quad of nodes. */
export function middleOf(quad: usize): v128 {
  return i32x4(fieldOf(quad, 12), fieldOf(quad + 4, 8), fieldOf(quad + 8, 4), fieldOf(quad + 12, 0));
}

/** A short step has taken all its time in the nine squares, so only the middles of their results are wanted. */
function finishShort(count: usize): void {
  const quads = desk + QUADS;
  const four = frame + SQUARES + 36 * count;
  if (level === BLOCK_LEVEL) {
    evolveLeaves(quads, 4 * count, 0, false, four);
  } else {
    for (let quad = quads; quad < quads + 64 * count; quad += 16) v128.store(quad, inline.always(middleOf(quad)));
    findNodes(quads, 4 * count, four);
  }
  findNodes(four, count, frame + SQUARES);
  remember();
}

function finishFull(count: usize): void {
  const four = frame + SQUARES + 36 * count;
  for (let at = four, end = four + 16 * count, quad = desk + QUADS; at < end; at += 16, quad += 16) {
    const results = i32x4(
      fieldOf(at, RESULT),
      fieldOf(at + 4, RESULT),
      fieldOf(at + 8, RESULT),
      fieldOf(at + 12, RESULT),
    );
    v128.store(quad, results);
  }
  findNodes(desk + QUADS, count, frame + SQUARES);
  remember();
}

export function isDone(): bool {
  return isFirstFrame() && squaresLeft() === 0;
}

function startBatch(): void {
  pushBatch();
  if (level < BLOCK_LEVEL) {
    evolveBlocks();
  } else {
    findNine();
    listLacking();
  }
}

function passHalfway(count: usize): void {
  gatherFour(count);
  if (isShortFor(level + 1)) {
    finishShort(count);
  } else {
    findNodes(desk + QUADS, 4 * count, frame + SQUARES + 36 * count);
    store<bool>(frame, true, IS_HALFWAY);
    listLacking();
  }
}

/** Does one more piece of the work, which must not be done. */
export function proceed(): void {
  if (squaresLeft()) startBatch();
  else if (load<bool>(frame, IS_HALFWAY)) finishFull(load<usize>(frame, COUNT));
  else passHalfway(load<usize>(frame, COUNT));
}

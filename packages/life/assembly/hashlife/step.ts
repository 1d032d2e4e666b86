// Gosper's recursion. A node of level k is 2^k cells wide, and its result is its middle half, 2^(k-2) generations
// later. Nine overlapping squares of level k-1 take it half that time, and four made of their results the rest.
import { collect } from './collect';
import { BLOCK_LEVEL, evolveLeaves, serveHelper } from './leaves';
import { closeRound, isOpen, openRound } from './sharing';
import {
  confirmNode,
  FRAME_BYTES,
  findNode,
  frames,
  grow,
  guessNode,
  isCrowded,
  isShared,
  RESULT,
  SHORT_EXPONENT,
  SHORT_RESULT,
} from './store';

// A level's frame: the nine squares, their results, the four squares, their results, and the level's empty square.
const NINE: usize = 0;
const NINE_RESULTS: usize = 36;
const FOUR: usize = 72;
const FOUR_RESULTS: usize = 88;
export const EMPTY: usize = 104;
export const KEPT: usize = 108;

/** A step is 2^exponent generations from an even one. -1 stands for a single generation from an odd one. */
let exponent: i32 = 0;
let topLevel: i32 = 0;
let budget: i32 = 0;
/** The results that the other thread had found by the time that this one did. */
export let repeats: i32 = 0;
/** The round that this thread helps with, or 0 for the leader. */
let helpedRound: i32 = 0;
export let outOfMemory = false;

export function frame(level: i32): usize {
  return frames + level * FRAME_BYTES;
}

/** The east half of one pair and the west half of the next. */
function across(west: u64, east: u64): u64 {
  return (west >> 32) | (east << 32);
}

function resultOf(node: usize, level: i32): usize {
  if (exponent >= level - 2) {
    const known = load<usize>(node, RESULT);
    if (known) return known;
  } else if ((isShared ? atomic.load<i32>(node, SHORT_EXPONENT) : load<i32>(node, SHORT_EXPONENT)) === exponent) {
    const known = load<usize>(node, SHORT_RESULT);
    if (known) return known;
  }
  return level === BLOCK_LEVEL ? computeBlock(node) : compute(node, level);
}

function remember(node: usize, level: i32, result: usize): usize {
  if (exponent >= level - 2) {
    repeats += <i32>(load<usize>(node, RESULT) !== 0);
    store<usize>(node, result, RESULT);
  } else {
    store<usize>(node, result, SHORT_RESULT);
    // Another thread must not see the exponent before the result.
    if (isShared) atomic.store<i32>(node, exponent, SHORT_EXPONENT);
    else store<i32>(node, exponent, SHORT_EXPONENT);
  }
  return result;
}

function computeBlock(node: usize): usize {
  budget--;
  const generations = 1 << min(BLOCK_LEVEL - 2, max(0, exponent));
  const leaf = evolveLeaves(
    load<usize>(node),
    load<usize>(node, 4),
    load<usize>(node, 8),
    load<usize>(node, 12),
    generations,
    exponent < 0,
  );
  return remember(node, BLOCK_LEVEL, leaf);
}

/** The square in the middle of four of the given level, with no time passing. */
export function middle(north: u64, south: u64, level: i32): usize {
  const nw = <usize>north;
  const ne = <usize>(north >> 32);
  const sw = <usize>south;
  const se = <usize>(south >> 32);
  if (level < BLOCK_LEVEL) return evolveLeaves(nw, ne, sw, se, 0, false);
  return findNode(across(load<u64>(nw, 8), load<u64>(ne, 8)), across(load<u64>(sw), load<u64>(se)));
}

function findNine(node: usize, nine: usize): void {
  const nw = load<usize>(node);
  const ne = load<usize>(node, 4);
  const sw = load<usize>(node, 8);
  const se = load<usize>(node, 12);
  // The grandchildren in pairs: four rows, each with its west, middle and east pair.
  const west1 = load<u64>(nw, 8);
  const east1 = load<u64>(ne, 8);
  const west2 = load<u64>(sw);
  const east2 = load<u64>(se);
  const middle0 = across(load<u64>(nw), load<u64>(ne));
  const middle1 = across(west1, east1);
  const middle2 = across(west2, east2);
  const middle3 = across(load<u64>(sw, 8), load<u64>(se, 8));
  const north = inline.always(guessNode(middle0, middle1));
  const west = inline.always(guessNode(west1, west2));
  const centre = inline.always(guessNode(middle1, middle2));
  const east = inline.always(guessNode(east1, east2));
  const south = inline.always(guessNode(middle2, middle3));
  store<usize>(nine, nw);
  store<usize>(nine, ne, 8);
  store<usize>(nine, sw, 24);
  store<usize>(nine, se, 32);
  store<usize>(nine, inline.always(confirmNode(north, middle0, middle1)), 4);
  store<usize>(nine, inline.always(confirmNode(west, west1, west2)), 12);
  store<usize>(nine, inline.always(confirmNode(centre, middle1, middle2)), 16);
  store<usize>(nine, inline.always(confirmNode(east, east1, east2)), 20);
  store<usize>(nine, inline.always(confirmNode(south, middle2, middle3)), 28);
}

/** Two neighbours among the nine results. */
function pairAt(results: usize, place: usize): u64 {
  return <u64>load<u32>(results + 4 * place) | ((<u64>load<u32>(results + 4 * place, 4)) << 32);
}

/** False if the work was cut short. */
function resultsOf(squares: usize, count: usize, level: i32): bool {
  const stride = helpedRound ? -4 : 4;
  let at = helpedRound ? squares + 4 * (count - 1) : squares;
  for (let left = count; left > 0; left--, at += stride) {
    const result = inline.always(resultOf(load<usize>(at), level));
    if (!result) return false;
    store<usize>(at + 4 * count, result);
  }
  return true;
}

export function makeRoom(levels: i32): bool {
  if (!isCrowded()) return true;
  const wasShared = isShared;
  if (wasShared) closeRound();
  outOfMemory = !grow() && !collect(levels);
  if (wasShared && !outOfMemory) openRound();
  return !outOfMemory;
}

function mayGoOn(): bool {
  if (helpedRound) return isOpen(helpedRound) && !isCrowded();
  if (isShared) inline.always(serveHelper());
  return budget >= 0 && (!isCrowded() || makeRoom(topLevel));
}

function compute(node: usize, level: i32): usize {
  budget--;
  if (!inline.always(mayGoOn())) return 0;
  const at = frame(level);
  findNine(node, at + NINE);
  if (!inline.always(resultsOf(at + NINE, 9, level - 1))) return 0;

  const west0 = pairAt(at + NINE_RESULTS, 0);
  const east0 = pairAt(at + NINE_RESULTS, 1);
  const west1 = pairAt(at + NINE_RESULTS, 3);
  const east1 = pairAt(at + NINE_RESULTS, 4);
  const west2 = pairAt(at + NINE_RESULTS, 6);
  const east2 = pairAt(at + NINE_RESULTS, 7);
  if (exponent >= level - 2) {
    const nw = inline.always(guessNode(west0, west1));
    const ne = inline.always(guessNode(east0, east1));
    const sw = inline.always(guessNode(west1, west2));
    const se = inline.always(guessNode(east1, east2));
    store<usize>(at + FOUR, inline.always(confirmNode(nw, west0, west1)), 0);
    store<usize>(at + FOUR, inline.always(confirmNode(ne, east0, east1)), 4);
    store<usize>(at + FOUR, inline.always(confirmNode(sw, west1, west2)), 8);
    store<usize>(at + FOUR, inline.always(confirmNode(se, east1, east2)), 12);
    if (!inline.always(resultsOf(at + FOUR, 4, level - 1))) return 0;
  } else {
    // A short step has already taken all its time.
    store<usize>(at + FOUR_RESULTS, middle(west0, west1, level - 2));
    store<usize>(at + FOUR_RESULTS, middle(east0, east1, level - 2), 4);
    store<usize>(at + FOUR_RESULTS, middle(west1, west2, level - 2), 8);
    store<usize>(at + FOUR_RESULTS, middle(east1, east2, level - 2), 12);
  }
  return remember(node, level, findNode(pairAt(at + FOUR_RESULTS, 0), pairAt(at + FOUR_RESULTS, 2)));
}

/** How many of the new results that `advanceNode` was last allowed it did not need. It may have overdrawn. */
export function budgetLeft(): i32 {
  return budget;
}

/**
 * A node's middle half after 2^`stepExponent` generations, or 0 if that takes more than `nodes` new results.
 * Those are remembered, so asking again goes on from there.
 */
export function advanceNode(node: usize, level: i32, stepExponent: i32, nodes: i32, levels: i32): usize {
  exponent = stepExponent;
  budget = nodes;
  repeats = 0;
  topLevel = levels;
  outOfMemory = false;
  return resultOf(node, level);
}

/** Works on the same node as the leader while its round is open, and returns the number of new results. */
export function helpWithNode(node: usize, level: i32, stepExponent: i32, round: i32): i32 {
  exponent = stepExponent;
  helpedRound = round;
  budget = repeats = 0;
  resultOf(node, level);
  return -budget - repeats;
}

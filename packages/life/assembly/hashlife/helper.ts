// A second thread works out the same node as the leader, but takes each node's parts in the opposite order. What either
// finds is remembered for both, so they meet in the middle of every node with no plan, and neither waits for the other.
import { awaitRound } from '../team';
import { prepareHelper } from './leaves';
import { closeRound, comeIn, isOpen, leave, openRound } from './sharing';
import { advanceNode, helpWithNode, repeats } from './step';
import { FRAME_BYTES, isShared, joinStore } from './store';

/** The helper has frames for this many levels, and the store room to spare for them. */
const MOST_LEVELS: i32 = 256;

const NODE: usize = 0;
const LEVEL: usize = 4;
const EXPONENT: usize = 8;
/** The helper's answer: how many results it has worked out. */
const NODES_DONE: usize = 16;
const orders: usize = memory.data(64, 64);
const helpersFrames: usize = memory.data(MOST_LEVELS * <i32>FRAME_BYTES, 64);

/** `advanceNode`, with the helper if it comes. */
export function advanceTogether(node: usize, level: i32, exponent: i32, nodes: i32, levels: i32): usize {
  store<usize>(orders, node, NODE);
  store<i32>(orders, level, LEVEL);
  store<i32>(orders, exponent, EXPONENT);
  store<i32>(orders, 0, NODES_DONE);
  if (level < MOST_LEVELS) openRound();
  const result = advanceNode(node, level, exponent, nodes, levels);
  if (isShared) closeRound();
  return result;
}

/** How many results the helper added to the leader's in the last call. */
export function helpersNodes(): i32 {
  return load<i32>(orders, NODES_DONE) - repeats;
}

/** The helper's whole life. */
export function help(thread: i32): void {
  prepareHelper();
  for (let round = awaitRound(thread, 0); round; round = awaitRound(thread, round)) {
    comeIn();
    if (isOpen(round)) {
      joinStore(helpersFrames);
      const done = helpWithNode(
        load<usize>(orders, NODE),
        load<i32>(orders, LEVEL),
        load<i32>(orders, EXPONENT),
        round,
      );
      store<i32>(orders, load<i32>(orders, NODES_DONE) + done, NODES_DONE);
    }
    leave();
  }
}

// This folder is compiled twice: with leaves of bits for rules that compile to gates, and of bytes for lookup rules.
import { joinLog, startLog } from '../answer-log';
import { setStates } from '../block';
import { answerBytes, startRule, takeStuck } from '../lookup-rule';
import { planesFor } from '../planes';
import { evolveBitLeaves, leafFromRows, leafToRows } from './bit-leaves';
import { byteNodeFromPlanes, byteNodeToPlanes, emptyByteLeaf, evolveByteLeaves } from './byte-leaves';
import { GROUP, sitAtHelpersDesk } from './desk';
import { stacksEnd } from './stack';
import { resetStore } from './store';
import { grow, join } from './table';

/** The level of four leaves together. The build sets BYTE_LEAVES, and only one side of each test on it is compiled. */
export const BLOCK_LEVEL: i32 = BYTE_LEAVES ? 3 : 5;

/** 32×32 cells on their way in or out: 32 plain rows for each plane of their states. */
export const transfer: usize = memory.data(8 * 128, 16);

// What the helper needs to know of the rule.
const STATES: usize = 0;
const NEIGHBOURS: usize = 4;
const ANSWER_BYTES: usize = 8;
const rule: usize = memory.data(16, 16);

let planeCount: i32 = 1;

/** Empties the store, and returns the empty leaf, or 0 if there is too little memory. */
export function resetLeaves(states: i32, neighbours: i32, memoryLimit: f64): usize {
  planeCount = planesFor(states);
  memory.fill(transfer, 0, 8 * 128);
  store<i32>(rule, states, STATES);
  if (BYTE_LEAVES) {
    const size = answerBytes(memoryLimit / 2);
    store<i32>(rule, neighbours, NEIGHBOURS);
    store<usize>(rule, size, ANSWER_BYTES);
    if (!resetStore(stacksEnd() + 2 * size + size / 2, memoryLimit) || !grow()) return 0;
    startRule(stacksEnd(), size, neighbours, false);
    startLog(stacksEnd() + 2 * size, size / 2);
    return emptyByteLeaf();
  } else {
    setStates(states);
    return resetStore(stacksEnd(), memoryLimit) && grow() ? leafFromRows(transfer, 0, 0) : 0;
  }
}

/** The helper does this once, since a shared memory serves one rule. */
export function prepareHelper(): void {
  sitAtHelpersDesk();
  const size = load<usize>(rule, ANSWER_BYTES);
  if (BYTE_LEAVES) {
    startRule(stacksEnd() + size, size, load<i32>(rule, NEIGHBOURS), true);
    joinLog(stacksEnd() + 2 * size);
  } else {
    setStates(load<i32>(rule, STATES));
  }
}

/** Whether the leaves that were just evolved are wrong, since a helper has met cells that the leader has not. */
export function hasFailed(): bool {
  return BYTE_LEAVES ? takeStuck() : false;
}

/** Finds the leaf in the middle of each quad of leaves, some generations later: at most half its side. */
export function evolveLeaves(quads: usize, count: usize, generations: i32, isOdd: bool, found: usize): void {
  for (const end = found + 4 * count; found < end; found += 4 * GROUP, quads += 16 * GROUP) {
    const group = min(GROUP, (end - found) >> 2);
    if (BYTE_LEAVES) evolveByteLeaves(quads, group, generations, found);
    else evolveBitLeaves(quads, group, generations, isOdd, found);
  }
}

/** The node for the cells in `transfer`. */
export function putBlock(): usize {
  if (BYTE_LEAVES) {
    return byteNodeFromPlanes(transfer, planeCount);
  } else {
    const nw = leafFromRows(transfer, 0, 0);
    return join(nw, leafFromRows(transfer, 16, 0), leafFromRows(transfer, 0, 16), leafFromRows(transfer, 16, 16));
  }
}

/** Writes a node of 32×32 cells to `transfer`. */
export function takeBlock(node: usize): void {
  if (BYTE_LEAVES) {
    byteNodeToPlanes(node, transfer, planeCount);
  } else {
    for (let quarter: usize = 0; quarter < 4; quarter++) {
      leafToRows(load<usize>(node + 4 * quarter), transfer, 16 * (quarter & 1), 8 * (quarter & 2));
    }
  }
}

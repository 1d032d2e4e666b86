// The squares that are in use, which the collector spares: the roots, and a stack with a frame for each batch of nodes
// under way. Whatever else is in a frame is less than any record's address.
import { arenaStart } from '../arena';
import { BATCH } from './desk';
import { MAX_LEVEL } from './store';

const ROOTS_BYTES: usize = 4 * MAX_LEVEL + 64;
/** More than frames of one node take at all levels. */
const STACK_BYTES: usize = 1 << 19;

// A frame.
const PARENT: usize = 0;
/** Where the batch lies in the list of the frame before. */
export const NODES: usize = 4;
export const COUNT: usize = 8;
/** Whether the nodes have come to the second half of their time. */
export const IS_HALFWAY: usize = 12;
/** The part of the frame's list that is still to be worked out. The list ends the frame. */
export const NEXT: usize = 16;
export const END: usize = 20;
/** Whether part of the list was given to the helper. */
export const HAS_LENT: usize = 24;
/** The squares of the level below: four corners for each node, five between those for each, then four for each. */
export const SQUARES: usize = 28;
export const SQUARES_BYTES_PER_NODE: usize = 4 * 13;
/** A list has at most nine squares for each node. */
const MOST_BYTES_PER_NODE: usize = SQUARES + SQUARES_BYTES_PER_NODE + 4 * 9;

let bottom: usize = 0;
/** The last frame, and the level of the squares in its list. */
export let frame: usize = 0;
export let level: i32 = 0;

/** The roots lie just before the leader's stack. */
export function roots(): usize {
  return arenaStart();
}

export function rootPlace(): usize {
  return roots();
}

/** Holds the root with empty space around it, whose result is the next root. */
export function outerPlace(): usize {
  return roots() + 4;
}

export function emptyPlace(emptyLevel: i32): usize {
  return roots() + 8 + 4 * emptyLevel;
}

/** Where the stacks of both threads end. */
export function stacksEnd(): usize {
  return roots() + ROOTS_BYTES + 2 * STACK_BYTES;
}

export function resetStack(): void {
  memory.fill(roots(), 0, ROOTS_BYTES);
  bottom = roots() + ROOTS_BYTES;
}

export function takeHelpersStack(): void {
  bottom = stacksEnd() - STACK_BYTES;
  startList(0, 0);
}

export function stackTop(): usize {
  return load<usize>(frame, END);
}

function openFrame(at: usize, parent: usize, nodes: usize, count: usize): void {
  frame = at;
  v128.store(at, i32x4(parent, nodes, count, 0));
  store<u32>(at, 0, HAS_LENT);
}

/** Empties the stack but for a first frame, and returns where to put its list of squares. */
export function startList(count: usize, listLevel: i32): usize {
  openFrame(bottom, 0, 0, 0);
  level = listLevel;
  store<usize>(frame, frame + SQUARES, NEXT);
  store<usize>(frame, frame + SQUARES + 4 * count, END);
  return frame + SQUARES;
}

export function isFirstFrame(): bool {
  return frame === bottom;
}

export function squaresLeft(): usize {
  return (load<usize>(frame, END) - load<usize>(frame, NEXT)) >> 2;
}

/** Opens a frame for the next batch of the list. It leaves each level below as much of the stack as it takes itself. */
export function pushBatch(): void {
  const share = (bottom + STACK_BYTES - stackTop()) / (MOST_BYTES_PER_NODE * level);
  const count = min(min(BATCH, share), squaresLeft());
  const nodes = load<usize>(frame, NEXT);
  store<usize>(frame, nodes + 4 * count, NEXT);
  openFrame(stackTop(), frame, nodes, count);
  level--;
}

export function popBatch(): void {
  frame = load<usize>(frame, PARENT);
  level++;
}

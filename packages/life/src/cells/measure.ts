import { countBits } from '../numbers';
import type { Bounds } from './bounds';
import { fromRoot, LEAF_LEVEL, LEAF_SIDE, NUMBER_LEVEL, occupiedRow, type Quadtree } from './quadtree';

/** Up to this level a node's population is exact as a number. */
const COUNTABLE_LEVEL = 26;

/** Counts the cells of nodes, each distinct node once. */
export class NodeCounter {
  readonly #tree: Quadtree;
  readonly #leaves: Uint16Array;
  readonly #branches: Float64Array;
  readonly #exact: Map<number, bigint> = new Map();

  constructor(tree: Quadtree) {
    this.#tree = tree;
    this.#leaves = new Uint16Array(distinctLeaves(tree));
    this.#branches = new Float64Array(tree.branches.length / 4);
  }

  /** Exact below 2^53. */
  count(node: number, level: number): number {
    if (node === 0) return 0;
    const known = level === LEAF_LEVEL ? this.#leaves : this.#branches;
    if (known[node] > 0) return known[node];
    let sum = 0;
    if (level === LEAF_LEVEL) {
      for (let row = 0; row < LEAF_SIDE; row++) sum += countBits(occupiedRow(this.#tree, node, row));
    } else {
      for (let at = 4 * node; at < 4 * node + 4; at++) sum += this.count(this.#tree.branches[at], level - 1);
    }
    known[node] = sum;
    return sum;
  }

  countExactly(node: number, level: number): bigint {
    if (node === 0 || level <= COUNTABLE_LEVEL) return BigInt(this.count(node, level));
    let sum = this.#exact.get(node) ?? 0n;
    if (sum > 0n) return sum;
    for (let at = 4 * node; at < 4 * node + 4; at++) sum += this.countExactly(this.#tree.branches[at], level - 1);
    this.#exact.set(node, sum);
    return sum;
  }
}

export function countCells(tree: Quadtree): bigint {
  const counter = new NodeCounter(tree);
  return fromRoot(tree, (node, level) => counter.countExactly(node, level));
}

/** The quarters of a node that make up its low and its high half along each axis. */
const HALVES: Record<'x' | 'y', { low: number[]; high: number[] }> = {
  x: { low: [0, 2], high: [1, 3] },
  y: { low: [0, 1], high: [2, 3] },
};

/** The first or last column or row that holds a cell, counted from the root's corner. */
function outermost(tree: Quadtree, axis: 'x' | 'y', last: boolean): bigint {
  const { low, high } = HALVES[axis];
  const childrenOf = (nodes: Set<number>, [one, other]: number[]): Set<number> => {
    const children = new Set<number>();
    for (const node of nodes) children.add(tree.branches[4 * node + one]).add(tree.branches[4 * node + other]);
    children.delete(0);
    return children;
  };

  let nodes = new Set([tree.root]);
  let position = 0n;
  for (let level = tree.level; level > LEAF_LEVEL; level--) {
    const outer = childrenOf(nodes, last ? high : low);
    const isOuterEmpty = outer.size === 0;
    const inHighHalf = last ? !isOuterEmpty : isOuterEmpty;
    nodes = isOuterEmpty ? childrenOf(nodes, last ? low : high) : outer;
    position = 2n * position + (inHighHalf ? 1n : 0n);
  }

  let lines = 0;
  for (const leaf of nodes) {
    for (let row = 0; row < LEAF_SIDE; row++) {
      const bits = occupiedRow(tree, leaf, row);
      lines |= axis === 'x' ? bits : Number(bits !== 0) << row;
    }
  }
  return position * BigInt(LEAF_SIDE) + BigInt(31 - Math.clz32(last ? lines : lines & -lines));
}

export function measureBounds(tree: Quadtree): Bounds | null {
  if (tree.root === 0) return null;
  const left = outermost(tree, 'x', false);
  const top = outermost(tree, 'y', false);
  const right = outermost(tree, 'x', true);
  const bottom = outermost(tree, 'y', true);
  return { x: tree.x + left, y: tree.y + top, width: right - left + 1n, height: bottom - top + 1n };
}

/** How many leaves the tree would have if it shared none. */
export function countLeaves(tree: Quadtree): number {
  const { branches } = tree;
  const known = new Float64Array(branches.length / 4);
  const count = (node: number, at: number): number => {
    if (node === 0 || at === LEAF_LEVEL) return Math.sign(node);
    if (known[node] > 0) return known[node];
    for (let quarter = 0; quarter < 4; quarter++) known[node] += count(branches[4 * node + quarter], at - 1);
    return known[node];
  };
  return fromRoot(tree, count);
}

/** How many leaves the tree stores. Far fewer than `countLeaves` means that the pattern is regular. */
export function distinctLeaves({ leaves, planes }: Quadtree): number {
  return leaves.length / (planes * LEAF_SIDE);
}

/** Whether the distances within these bounds are exact as numbers, which is how the steady engines take them. */
export function isWithinNumbers(bounds: Bounds | null): boolean {
  return !bounds || (bounds.width | bounds.height) >> BigInt(NUMBER_LEVEL - 1) === 0n;
}

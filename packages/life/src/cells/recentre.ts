import { floorLog2, greatest } from '../numbers';
import { LEAF_LEVEL, LEAF_SIDE, type Quadtree } from './quadtree';
import { evaluate, type Recursion } from './recursion';
import { TreeWriter } from './tree-writer';

/**
 * The same cells in a tree whose root has its middle at (x, y). Each new square is cut from four old ones, and equal
 * fours are cut once, so a tree that shares much stays small.
 */
export function recentre(tree: Quadtree, x: bigint, y: bigint): Quadtree {
  const side = 1n << BigInt(tree.level);
  if (tree.x + side / 2n === x && tree.y + side / 2n === y) return tree;
  const reach = [x - tree.x, y - tree.y, tree.x + side - x, tree.y + side - y].reduce(greatest);
  const level = Math.max(tree.level, floorLog2(reach - 1n) + 2);
  const half = 1n << BigInt(level - 1);
  // The new root is cut from four squares of its own size, of which the south-east one starts at the old root's
  // corner. These are the new root's distances from the corner of the four.
  const dx = x - half - tree.x + 2n * half;
  const dy = y - half - tree.y + 2n * half;

  const words = tree.planes * LEAF_SIDE;
  const writer = new TreeWriter(tree.planes);
  const known = new Map<string, number>();

  /** Above the old root's level, the root stands for the squares that have it in their north-west corner. */
  function child(node: number, at: number, quarter: number): number {
    if (at > tree.level) return quarter === 0 ? node : 0;
    return tree.branches[4 * node + quarter];
  }

  function cutLeaf(four: number[]): number {
    const across = Number(dx & 31n);
    const down = Number(dy & 31n);
    return writer.addLeaf((word) => {
      const row = (word & 31) + down;
      const offset = (word & ~31) + (row & 31);
      const west = tree.leaves[four[2 * (row >> 5)] * words + offset];
      const east = tree.leaves[four[2 * (row >> 5) + 1] * words + offset];
      return across ? (west >>> across) | (east << (LEAF_SIDE - across)) : west;
    });
  }

  /** The four old squares that one quarter of a new branch is cut from. */
  function fourOfQuarter(four: number[], at: number, quarter: number): number[] {
    const left = Number((dx >> BigInt(at - 1)) & 1n) + (quarter & 1);
    const top = Number((dy >> BigInt(at - 1)) & 1n) + (quarter >> 1);
    const square = (column: number, row: number): number =>
      child(four[(row & 2) + (column >> 1)], at, 2 * (row & 1) + (column & 1));
    return [square(left, top), square(left + 1, top), square(left, top + 1), square(left + 1, top + 1)];
  }

  function* cut(four: number[], at: number): Recursion<number> {
    if (!four.some(Boolean)) return 0;
    const key = `${at} ${four}`;
    if (known.has(key)) return known.get(key) as number;
    const children: number[] = [];
    for (let quarter = 0; quarter < 4 && at > LEAF_LEVEL; quarter++) {
      children.push(yield cut(fourOfQuarter(four, at, quarter), at - 1));
    }
    const node = at === LEAF_LEVEL ? cutLeaf(four) : writer.addBranch(children);
    known.set(key, node);
    return node;
  }

  // An offset of a whole side means that the corners coincide on that axis.
  const four = [0, 0, 0, 0];
  four[(dx < 2n * half ? 1 : 0) + (dy < 2n * half ? 2 : 0)] = tree.root;
  return writer.finish(evaluate(cut(four, level)), level, x - half, y - half);
}

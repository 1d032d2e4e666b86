import { floorLog2, greatest } from '../numbers';
import { LEAF_LEVEL, LEAF_SIDE, type Quadtree, withRoom } from './quadtree';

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

  const { planes } = tree;
  const words = planes * LEAF_SIDE;
  const branches: number[] = [0, 0, 0, 0];
  let leaves: Int32Array = new Int32Array(words);
  let leafCount = 1;
  const known = new Map<string, number>();

  /** Above the old root's level, the root stands for the squares that have it in their north-west corner. */
  function child(node: number, at: number, quarter: number): number {
    if (at > tree.level) return quarter === 0 ? node : 0;
    return tree.branches[4 * node + quarter];
  }

  function cutLeaf(four: number[]): number {
    const across = Number(dx & 31n);
    const down = Number(dy & 31n);
    leaves = withRoom(leaves, (leafCount + 1) * words);
    let any = 0;
    for (let word = 0; word < words; word++) {
      const row = (word & 31) + down;
      const [west, east] = [0, 1].map(
        (side) => tree.leaves[four[2 * (row >> 5) + side] * words + (word & ~31) + (row & 31)],
      );
      leaves[leafCount * words + word] = across ? (west >>> across) | (east << (LEAF_SIDE - across)) : west;
      any |= leaves[leafCount * words + word];
    }
    return any ? leafCount++ : 0;
  }

  function cutBranch(four: number[], at: number): number {
    const [across, down] = [dx, dy].map((offset) => Number((offset >> BigInt(at - 1)) & 1n));
    const square = (column: number, row: number): number =>
      child(four[(row & 2) + (column >> 1)], at, 2 * (row & 1) + (column & 1));
    const children = [0, 1, 2, 3].map((quarter) => {
      const column = across + (quarter & 1);
      const row = down + (quarter >> 1);
      return cut(
        [square(column, row), square(column + 1, row), square(column, row + 1), square(column + 1, row + 1)],
        at - 1,
      );
    });
    return children.some(Boolean) ? branches.push(...children) / 4 - 1 : 0;
  }

  function cut(four: number[], at: number): number {
    if (!four.some(Boolean)) return 0;
    const key = `${at} ${four}`;
    if (!known.has(key)) known.set(key, at === LEAF_LEVEL ? cutLeaf(four) : cutBranch(four, at));
    return known.get(key) as number;
  }

  // An offset of a whole side means that the corners coincide on that axis.
  const four = [0, 0, 0, 0];
  four[(dx < 2n * half ? 1 : 0) + (dy < 2n * half ? 2 : 0)] = tree.root;
  const root = cut(four, level);
  return {
    planes,
    leaves: leaves.subarray(0, leafCount * words),
    branches: new Int32Array(branches),
    root,
    level,
    x: x - half,
    y: y - half,
  };
}

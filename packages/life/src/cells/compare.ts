import type { Bounds } from './bounds';
import type { Cells } from './cells';
import { LEAF_LEVEL, LEAF_SIDE, type Quadtree } from './quadtree';
import { recentre } from './recentre';
import { rowsOfRuns } from './runs';

/** Beyond these, cells are compared as trees, which never lists them. */
const MOST_LISTED = 1_000_000n;
const WIDEST_LISTED: bigint = 2n ** 40n;

/** Comparing such cells means cutting their whole tree anew, however soon they differ. */
function isComparedAsTree({ population, bounds }: Cells): boolean {
  return bounds !== null && (population > MOST_LISTED || bounds.width + bounds.height >= WIDEST_LISTED);
}

function sameRuns(a: Quadtree, aBounds: Bounds, b: Quadtree, bBounds: Bounds): boolean {
  const others = rowsOfRuns(b, bBounds);
  for (const { y, runs } of rowsOfRuns(a, aBounds)) {
    const other = others.next().value;
    if (other?.y !== y || runs.some((value, index) => value !== other.runs[index])) return false;
  }
  return true;
}

/** Compares two trees whose cells all lie in their south-east quarters. */
function sameTrees(a: Quadtree, b: Quadtree): boolean {
  const level = Math.min(a.level, b.level) - 1;
  const cornerOf = (tree: Quadtree): number => {
    let node = tree.branches[4 * tree.root + 3];
    for (let at = tree.level - 1; at > level; at--) node = tree.branches[4 * node];
    return node;
  };
  const word = ({ leaves, planes }: Quadtree, leaf: number, index: number): number =>
    index < planes * LEAF_SIDE ? leaves[leaf * planes * LEAF_SIDE + index] : 0;
  const seenPairs = new Set<number>();

  const waiting = [{ one: cornerOf(a), other: cornerOf(b), at: level }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { one, other, at } = next;
    if (one === 0 || other === 0) {
      if (one !== other) return false;
    } else if (at === LEAF_LEVEL) {
      for (let index = 0; index < Math.max(a.planes, b.planes) * LEAF_SIDE; index++) {
        if (word(a, one, index) !== word(b, other, index)) return false;
      }
    } else if (!seenPairs.has(one * b.branches.length + other)) {
      seenPairs.add(one * b.branches.length + other);
      for (let quarter = 0; quarter < 4; quarter++) {
        waiting.push({ one: a.branches[4 * one + quarter], other: b.branches[4 * other + quarter], at: at - 1 });
      }
    }
  }
  return true;
}

/** Whether two sets of cells are the same, wherever each lies. */
export function sameShape(a: Cells, b: Cells): boolean {
  if (!a.bounds || !b.bounds) return a.bounds === b.bounds;
  const { width, height } = a.bounds;
  if (width !== b.bounds.width || height !== b.bounds.height || a.population !== b.population) return false;
  if (!isComparedAsTree(a)) return sameRuns(a.tree, a.bounds, b.tree, b.bounds);
  return sameTrees(recentre(a.tree, a.bounds.x, a.bounds.y), recentre(b.tree, b.bounds.x, b.bounds.y));
}

export function sameCells(a: Cells, b: Cells): boolean {
  return a.bounds?.x === b.bounds?.x && a.bounds?.y === b.bounds?.y && sameShape(a, b);
}

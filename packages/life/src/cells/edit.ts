import { Cells } from './cells';
import { LEAF_LEVEL, LEAF_SIDE, occupiedRow, stateAt } from './quadtree';

/** The states other than 0 that occur, ascending. */
export function statesPresent({ tree }: Cells): number[] {
  if (tree.planes === 1) return tree.root === 0 ? [] : [1];
  const present = new Set<number>();
  for (let leaf = 1; leaf < tree.leaves.length / (tree.planes * LEAF_SIDE); leaf++) {
    for (let row = 0; row < LEAF_SIDE; row++) {
      for (let bits = occupiedRow(tree, leaf, row); bits !== 0; bits &= bits - 1) {
        present.add(stateAt(tree, leaf, 31 - Math.clz32(bits & -bits), row));
      }
    }
  }
  return [...present].sort((a, b) => a - b);
}

/** The cells in an odd state, as live cells. */
export function oddCells({ tree }: Cells): Cells {
  const leaves = new Int32Array(tree.leaves.length / tree.planes);
  const branches = tree.branches.slice();
  const pruned = new Uint8Array(branches.length / 4);

  /** Returns the node, or 0 if nothing is left of it. */
  function prune(node: number, level: number): number {
    const start = node * tree.planes * LEAF_SIDE;
    const parts =
      level === LEAF_LEVEL ? tree.leaves.subarray(start, start + LEAF_SIDE) : branches.subarray(4 * node, 4 * node + 4);
    if (level === LEAF_LEVEL) {
      leaves.set(parts, node * LEAF_SIDE);
    } else if (node !== 0 && !pruned[node]) {
      pruned[node] = 1;
      parts.set(parts.map((child) => prune(child, level - 1)));
    }
    return parts.some((part) => part !== 0) ? node : 0;
  }

  return new Cells({ ...tree, planes: 1, leaves, branches, root: prune(tree.root, tree.level) });
}

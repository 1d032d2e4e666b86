// `structuredClone` copies the tree of a `Cells` and drops its class. This checks such a copy and makes it whole again.
import { ValueError } from '@lab/core';
import { wholeNumber } from '@lab/core/options';
import * as v from 'valibot';
import { Cells } from './cells';
import { LEAF_LEVEL, LEAF_SIDE, MAX_LEVEL, type Quadtree } from './quadtree';

/** HashLife may hand back a root that is a few levels higher than any file's. */
const HIGHEST_ROOT: number = MAX_LEVEL + 100;

const TREE: v.GenericSchema<unknown, Quadtree> = v.pipe(
  v.object({
    planes: wholeNumber(1, 8),
    leaves: v.instance(Int32Array),
    branches: v.instance(Int32Array),
    root: wholeNumber(0),
    level: wholeNumber(LEAF_LEVEL, HIGHEST_ROOT),
    x: v.bigint(),
    y: v.bigint(),
  }),
  v.check(({ planes, leaves, branches }) => leaves.length % (planes * LEAF_SIDE) === 0 && branches.length % 4 === 0),
  v.check((tree) => isWellFormed(tree)),
);

/** Whether every node below the root exists, holds something, and stands at one level only. */
function isWellFormed({ planes, leaves, branches, root, level }: Quadtree): boolean {
  const holdsSomething = (parts: Int32Array, node: number, size: number): boolean =>
    node > 0 && parts.subarray(node * size, (node + 1) * size).some(Boolean);
  const seenBranches = new Set<number>();
  let nodes = new Set(root === 0 ? [] : [root]);
  for (let at = level; at > LEAF_LEVEL; at--) {
    const children = new Set<number>();
    for (const node of nodes) {
      if (seenBranches.has(node) || !holdsSomething(branches, node, 4)) return false;
      seenBranches.add(node);
      for (let quarter = 0; quarter < 4; quarter++) children.add(branches[4 * node + quarter]);
    }
    children.delete(0);
    nodes = children;
  }
  return [...nodes].every((leaf) => holdsSomething(leaves, leaf, planes * LEAF_SIDE));
}

export function reviveCells(cells: unknown): Cells {
  if (cells instanceof Cells) return cells;
  const tree = v.safeParse(TREE, (cells as Cells | undefined)?.tree, { abortEarly: true });
  if (tree.success) return new Cells(tree.output);
  throw new ValueError("a pattern's cells must be a Cells object, such as Cells.from([[0, 0], [1, 0]])");
}

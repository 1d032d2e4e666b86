import { Cells } from './cells';
import { distinctLeaves } from './measure';
import { LEAF_LEVEL, LEAF_SIDE, occupiedRow, planesFor, type Quadtree, stateAt } from './quadtree';
import { evaluate, type Recursion } from './recursion';
import { TreeWriter } from './tree-writer';

/** Calls `visit` for each state but 0 in a row of a leaf, with a bit for each of the cells that are in it. */
function forEachState(tree: Quadtree, leaf: number, row: number, visit: (state: number, cells: number) => void): void {
  for (let rest = occupiedRow(tree, leaf, row); rest !== 0; ) {
    const state = stateAt(tree, leaf, 31 - Math.clz32(rest), row);
    let cells = rest;
    for (let plane = 0; plane < tree.planes; plane++) {
      const bits = tree.leaves[(leaf * tree.planes + plane) * LEAF_SIDE + row];
      cells &= (state >> plane) & 1 ? bits : ~bits;
    }
    visit(state, cells);
    rest &= ~cells;
  }
}

/** The states other than 0 that occur, ascending. */
export function statesPresent({ tree }: Cells): number[] {
  if (tree.planes === 1) return tree.root === 0 ? [] : [1];
  const present = new Set<number>();
  const note = (state: number): unknown => present.add(state);
  for (let leaf = 1; leaf < distinctLeaves(tree); leaf++) {
    for (let row = 0; row < LEAF_SIDE; row++) forEachState(tree, leaf, row, note);
  }
  return [...present].sort((a, b) => a - b);
}

/** The cells with each state but 0 replaced. Every replacement is below `states`. */
export function mapStates({ tree }: Cells, states: number, replace: (state: number) => number): Cells {
  const planes = planesFor(states);
  const writer = new TreeWriter(planes);
  const newLeaves = new Map<number, number>();
  const newBranches = new Map<number, number>();

  function mapLeaf(leaf: number): number {
    const words = new Int32Array(planes * LEAF_SIDE);
    for (let row = 0; row < LEAF_SIDE; row++) {
      forEachState(tree, leaf, row, (state, cells) => {
        for (let plane = 0; plane < planes; plane++) {
          if ((replace(state) >> plane) & 1) words[plane * LEAF_SIDE + row] |= cells;
        }
      });
    }
    return writer.addLeaf((word) => words[word]);
  }

  function* mapNode(node: number, level: number): Recursion<number> {
    const known = level === LEAF_LEVEL ? newLeaves : newBranches;
    if (node === 0 || known.has(node)) return known.get(node) ?? 0;
    const children: number[] = [];
    for (let quarter = 0; quarter < 4 && level > LEAF_LEVEL; quarter++) {
      children.push(yield mapNode(tree.branches[4 * node + quarter], level - 1));
    }
    const mapped = level === LEAF_LEVEL ? mapLeaf(node) : writer.addBranch(children);
    known.set(node, mapped);
    return mapped;
  }

  return new Cells(writer.finish(evaluate(mapNode(tree.root, tree.level)), tree.level, tree.x, tree.y));
}

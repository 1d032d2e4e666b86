import { LabError } from '@lab/core';
import type { Bounds } from './bounds';
import { LEAF_LEVEL, LEAF_SIDE, NUMBER_LEVEL, occupiedRow, type Quadtree, stateAt } from './quadtree';

/** A row that holds cells: `runs` has an x, a length and a state for each stretch of equal cells, left to right. */
export interface RowOfRuns {
  y: number;
  runs: number[];
}

/** Nodes of one level that lie side by side, left to right. */
interface Band {
  level: number;
  y: bigint;
  nodes: number[];
  xs: bigint[];
}

/** The upper or lower half of a band. `west` is the quarter at that half's west end. */
function halfOfBand(tree: Quadtree, band: Band, west: 0 | 2): Band {
  const half = 1n << BigInt(band.level - 1);
  const part: Band = { level: band.level - 1, y: west ? band.y + half : band.y, nodes: [], xs: [] };
  band.nodes.forEach((node, index) => {
    for (const east of [0, 1]) {
      const child = tree.branches[4 * node + west + east];
      if (child === 0) continue;
      part.nodes.push(child);
      part.xs.push(east ? band.xs[index] + half : band.xs[index]);
    }
  });
  return part;
}

/** The bands of leaves, from the top down. */
function* leafBands(tree: Quadtree, whole: Band): Generator<Band> {
  const waiting = [whole];
  for (let band = waiting.pop(); band; band = waiting.pop()) {
    if (band.nodes.length === 0) continue;
    if (band.level === LEAF_LEVEL) yield band;
    else waiting.push(halfOfBand(tree, band, 2), halfOfBand(tree, band, 0));
  }
}

function lowestBit(bits: number): number {
  return bits === 0 ? LEAF_SIDE : 31 - Math.clz32(bits & -bits);
}

function appendRuns(runs: number[], tree: Quadtree, leaf: number, row: number, left: number): void {
  for (let bits = occupiedRow(tree, leaf, row); bits !== 0; ) {
    const start = lowestBit(bits);
    const length = tree.planes === 1 ? lowestBit(~(bits >>> start)) : 1;
    const state = tree.planes === 1 ? 1 : stateAt(tree, leaf, start, row);
    const last = runs.length - 3;
    if (last >= 0 && runs[last] + runs[last + 1] === left + start && runs[last + 2] === state) runs[last + 1] += length;
    else runs.push(left + start, length, state);
    bits &= ~((-1 >>> (LEAF_SIDE - length)) << start);
  }
}

/** All the cells in reading order, counted from the corner of `frame`, which encloses them. */
export function* rowsOfRuns(tree: Quadtree, frame: Bounds): Generator<RowOfRuns> {
  if (tree.root === 0) return;
  if ((frame.width | frame.height) >> BigInt(NUMBER_LEVEL) > 0n) {
    throw new LabError('too-large', 'the cells lie too far apart to list one by one');
  }
  const whole: Band = { level: tree.level, y: tree.y - frame.y, nodes: [tree.root], xs: [tree.x - frame.x] };
  for (const band of leafBands(tree, whole)) {
    const xs = band.xs.map(Number);
    for (let row = 0; row < LEAF_SIDE; row++) {
      const runs: number[] = [];
      for (let index = 0; index < xs.length; index++) appendRuns(runs, tree, band.nodes[index], row, xs[index]);
      if (runs.length > 0) yield { y: Number(band.y) + row, runs };
    }
  }
}

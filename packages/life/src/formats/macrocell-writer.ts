// Writes Golly's format for HashLife trees, node by node and never cell by cell.

import { LabError } from '@lab/core';
import { LEAF_LEVEL, LEAF_SIDE, MAX_LEVEL, type Quadtree, stateAt } from '../cells/quadtree';
import { recentre } from '../cells/recentre';
import type { ParsedPattern } from '../pattern/pattern';
import type { Writer } from './format';
import { macrocellInGolly } from './golly-limits';
import { DRAWN_LEVEL } from './macrocell';
import { inChunks } from './picture-rows';
import { remarkLines } from './remarks';

const MOST_REMEMBERED: number = 2 ** 21;

function drawnLeaf({ leaves }: Quadtree, start: number, x: number): string {
  let text = '';
  for (let row = 0; row < 8; row++) {
    for (let bits = (leaves[start + row] >>> x) & 255; bits !== 0; bits >>= 1) text += bits & 1 ? '*' : '.';
    text += '$';
  }
  return text.replace(/^\$+$|(?<=\$)\$+$/, '');
}

/** The lines of a tree's nodes, children first. Equal nodes are written once, as far as they are remembered. */
function* nodeLines(tree: Quadtree, isMultiState: boolean): Generator<string> {
  const numbers = new Map<string, number>();
  const [leafNumbers, branchNumbers] = [new Map<number, number>(), new Map<number, number>()];
  const ready: string[] = [];
  let count = 0;
  const numberOf = (line: string): number => {
    if (line === '' || line.endsWith(' 0 0 0 0')) return 0;
    if (numbers.has(line)) return numbers.get(line) as number;
    if (numbers.size === MOST_REMEMBERED) numbers.clear();
    numbers.set(line, ++count);
    ready.push(line);
    return count;
  };
  const joined = (level: number, part: (quarter: number) => number): number =>
    numberOf(`${level} ${part(0)} ${part(1)} ${part(2)} ${part(3)}`);

  function withinLeaf(leaf: number, level: number, x: number, y: number): number {
    if (level === 0) return stateAt(tree, leaf, x, y);
    if (level === DRAWN_LEVEL && !isMultiState) return numberOf(drawnLeaf(tree, leaf * tree.planes * LEAF_SIDE + y, x));
    const half = 1 << (level - 1);
    return joined(level, (quarter) => withinLeaf(leaf, level - 1, x + (quarter & 1) * half, y + (quarter >> 1) * half));
  }

  const known = (level: number): Map<number, number> => (level === LEAF_LEVEL ? leafNumbers : branchNumbers);
  const childOf = (node: number, quarter: number): number => tree.branches[4 * node + quarter];
  for (const stack = tree.root ? [[tree.root, tree.level]] : []; stack.length > 0; ) {
    const [node, level] = stack[stack.length - 1];
    const children = level === LEAF_LEVEL ? [] : [0, 1, 2, 3].map((quarter) => childOf(node, quarter));
    const waiting = children.find((child) => child !== 0 && !known(level - 1).has(child));
    if (waiting) {
      stack.push([waiting, level - 1]);
      continue;
    }
    const numberOfChild = (quarter: number): number => known(level - 1).get(children[quarter]) ?? 0;
    known(level).set(node, level === LEAF_LEVEL ? withinLeaf(node, level, 0, 0) : joined(level, numberOfChild));
    stack.pop();
    yield* ready.splice(0);
  }
}

function* write(pattern: ParsedPattern, tree: Quadtree): Generator<string> {
  const { rule, generation } = pattern;
  yield `[M2] (lab)\n#R ${rule.text}\n${generation === 0n ? '' : `#G ${generation}\n`}${remarkLines('#C ', pattern)}`;
  yield* inChunks(nodeLines(tree, rule.states > 2 || rule.transition.kind === 'lookup'), (line) => `${line}\n`);
}

export const macrocellWriter: Writer = {
  title: 'Macrocell',
  extensions: ['mc'],
  keeps: { rule: true, states: true, generation: true, comments: true },
  troubleInGolly: macrocellInGolly,
  write(pattern: ParsedPattern): Iterable<string> {
    const tree = recentre(pattern.cells.tree, 0n, 1n);
    if (tree.level > MAX_LEVEL) {
      throw new LabError('too-large', `the pattern reaches past Macrocell's limit of 2^${MAX_LEVEL} cells a side`);
    }
    return write(pattern, tree);
  },
};

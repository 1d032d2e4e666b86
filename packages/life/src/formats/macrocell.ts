// Golly's format for HashLife trees. It is read and written as a tree, never cell by cell.
import { quote } from '@lab/core';
import { Cells } from '../cells/cells';
import { LEAF_LEVEL, LEAF_SIDE, MAX_LEVEL, planesFor, type Quadtree, stateAt, withRoom } from '../cells/quadtree';
import { recentre } from '../cells/recentre';
import { type Draft, malformed } from '../pattern/draft';
import type { ParsedPattern } from '../pattern/pattern';
import { firstLine, linesOf, type Reader, type Writer } from './format';
import { inChunks } from './picture-rows';
import { addRemark, remarkLines } from './remarks';

/** Two-state files draw their leaves of 8×8; multi-state files give the states of 2×2. */
const DRAWN_LEVEL = 3;
const STATES_LEVEL = 1;
const MOST_REMEMBERED: number = 2 ** 21;

/** The nodes of a file, numbered from 1. Each has four parts: children, states, or a drawn leaf's two halves. */
class NodeList {
  readonly levels: number[] = [0];
  readonly stateLines: Map<number, number> = new Map();
  parts: Int32Array = new Int32Array(1024);
  bottomLevel: number | undefined;

  addLine(text: string, line: number): void {
    const at = 4 * this.levels.length;
    this.parts = withRoom(this.parts, at + 4);
    const isDrawn = '.*$'.includes(text[0]);
    const level = isDrawn ? this.#readDrawn(text, at, line) : this.#readNode(text, at, line);
    if (isDrawn || level === STATES_LEVEL) {
      this.bottomLevel ??= level;
      if (this.bottomLevel !== level) throw malformed('two-state and multi-state leaves are mixed', line);
    }
    this.levels.push(level);
  }

  #readDrawn(text: string, at: number, line: number): number {
    for (let index = 0, x = 0, y = 0; index < text.length; index++, x++) {
      const symbol = text[index];
      if (symbol === '$') {
        x = -1;
        y++;
      } else if (x > 7 || y > 7 || (symbol !== '.' && symbol !== '*')) {
        throw malformed(`${quote(text)} is not a leaf, which has up to 8 rows of up to 8 "." or "*"`, line);
      } else if (symbol === '*') {
        this.parts[at + (y >> 2)] |= 1 << (8 * (y & 3) + x);
      }
    }
    return DRAWN_LEVEL;
  }

  #readNode(text: string, at: number, line: number): number {
    const match = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/.exec(text);
    if (!match) throw malformed(`${quote(text)} is not a node, which has a level and four children`, line);
    const level = Number(match[1]);
    if (level < 1 || level > MAX_LEVEL) {
      throw malformed(`a node's level is 1 to ${MAX_LEVEL}, not ${quote(match[1])}`, line);
    }
    for (let quarter = 0; quarter < 4; quarter++) {
      const part = Number(match[2 + quarter]);
      if (level === STATES_LEVEL) {
        if (part > 255) throw malformed(`a cell's state is at most 255, not ${part}`, line);
        if (part > 1 && !this.stateLines.has(part)) this.stateLines.set(part, line);
      } else if (part !== 0 && this.levels[part] !== level - 1) {
        const problem = part < this.levels.length ? `has level ${this.levels[part]}` : 'does not come before it';
        throw malformed(`this node of level ${level} has node ${part} as a child, which ${problem}`, line);
      }
      this.parts[at + quarter] = part;
    }
    return level;
  }
}

function toTree({ levels, parts, bottomLevel, stateLines }: NodeList): Quadtree {
  const planes = planesFor(Math.max(1, ...stateLines.keys()) + 1);
  const words = planes * LEAF_SIDE;
  const last = levels.length - 1;
  const countOf = (wanted: (level: number) => boolean): number =>
    levels.reduce((sum, level) => sum + Number(wanted(level)), 2);
  const leaves = new Int32Array(countOf((level) => level === LEAF_LEVEL) * words);
  const branches = new Int32Array(countOf((level) => level > LEAF_LEVEL) * 4);
  const numbers = new Int32Array(levels.length);
  let leafCount = 1;
  let branchCount = 1;

  /** Draws a node into the next leaf, and returns whether it holds a cell. */
  function draw(node: number, x: number, y: number): boolean {
    const level = levels[node];
    const start = leafCount * words + y;
    let holdsCells = false;
    for (let index = 0; index < 4 && node !== 0; index++) {
      const part = parts[4 * node + index];
      if (part === 0) continue;
      if (level !== bottomLevel) {
        holdsCells = draw(part, x + ((index & 1) << (level - 1)), y + ((index >> 1) << (level - 1))) || holdsCells;
        continue;
      }
      holdsCells = true;
      if (level === DRAWN_LEVEL) {
        for (let row = 0; row < 4; row++) leaves[start + 4 * index + row] |= ((part >> (8 * row)) & 255) << x;
      } else {
        for (let plane = 0; plane < planes; plane++) {
          leaves[start + plane * LEAF_SIDE + (index >> 1)] |= ((part >> plane) & 1) << (x + (index & 1));
        }
      }
    }
    return holdsCells;
  }

  for (let node = 1; node <= last; node++) {
    if (levels[node] > LEAF_LEVEL) {
      let any = 0;
      for (let quarter = 0; quarter < 4; quarter++) {
        branches[4 * branchCount + quarter] = numbers[parts[4 * node + quarter]];
        any |= branches[4 * branchCount + quarter];
      }
      if (any) numbers[node] = branchCount++;
    } else if ((levels[node] === LEAF_LEVEL || node === last) && draw(node, 0, 0)) {
      numbers[node] = leafCount++;
    }
  }
  // Golly's y axis points up, which puts the root's middle at (0, 1).
  const half = 1n << BigInt(Math.max(0, levels[last] - 1));
  return {
    planes,
    leaves,
    branches,
    root: numbers[last],
    level: Math.max(LEAF_LEVEL, levels[last]),
    x: -half,
    y: 1n - half,
  };
}

function read(text: string): Draft {
  const draft: Omit<Draft, 'cells'> = { comments: [], isPlaced: true };
  const nodes = new NodeList();
  let lastLine = 1;
  for (const line of linesOf(text)) {
    const content = line.text.trimStart();
    if (content.startsWith('#')) {
      const [, letter, rest] = /^#([A-Z](?![A-Za-z]))?\s?(.*)/s.exec(content) as RegExpExecArray;
      if (letter === 'R') Object.assign(draft, { rule: rest, ruleLine: line.number });
      else if (letter !== 'G') addRemark(draft, letter === 'N' ? `Name: ${rest}` : rest);
      else if (/^\s*\d[\d,]{0,2000}$/.test(rest)) draft.generation = BigInt(rest.replaceAll(',', ''));
      else throw malformed(`${quote(content)} should give a generation, like "#G 100"`, line.number);
    } else if (content && !content.startsWith('[M2]')) {
      nodes.addLine(content, line.number);
      lastLine = line.number;
    }
  }
  const rootLevel = nodes.levels[nodes.levels.length - 1];
  if (nodes.levels.slice(0, -1).some((level) => level >= rootLevel && level > 0)) {
    throw malformed('the last node does not hold the others, so the file may have been cut short', lastLine);
  }
  return { ...draft, cells: new Cells(toTree(nodes)), stateLines: nodes.stateLines };
}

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
  yield* inChunks(nodeLines(tree, rule.states > 2), (line) => `${line}\n`);
}

export const macrocellReader: Reader = {
  recognises: (text: string): boolean => firstLine(text).startsWith('[M2]'),
  read,
};

export const macrocellWriter: Writer = {
  title: 'Macrocell',
  extensions: ['mc'],
  keeps: { rule: true, states: true, generation: true, comments: true },
  write: (pattern: ParsedPattern): Iterable<string> => write(pattern, recentre(pattern.cells.tree, 0n, 1n)),
};

// Reads Golly's format for HashLife trees, node by node and never cell by cell.
import { quote } from '@lab/core';
import { Cells } from '../cells/cells';
import { LEAF_LEVEL, LEAF_SIDE, MAX_LEVEL, planesFor, type Quadtree, withRoom } from '../cells/quadtree';
import { type Draft, malformed, type Notify } from '../pattern/draft';
import type { Reader } from './format';
import { firstLine, linesOf } from './lines';
import { addRemark, ruleAfterMark } from './remarks';

/** Two-state files draw their leaves of 8×8; multi-state files give the states of 2×2. */
export const DRAWN_LEVEL = 3;
const STATES_LEVEL = 1;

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
    const level = isDrawn ? this.#readDrawn(text.split(/\s/, 1)[0], at, line) : this.#readNode(text, at, line);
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
    const match = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)(?:\s|$)/.exec(text);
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

function readComment(draft: Omit<Draft, 'cells'>, content: string, line: number): void {
  const rule = content[1] === 'R' ? ruleAfterMark(content) : undefined;
  const [, letter, rest] = /^#([A-Z](?![A-Za-z]))?\s?(.*)/s.exec(content) as RegExpExecArray;
  if (rule !== undefined) {
    Object.assign(draft, { rule, ruleLine: line });
  } else if (letter === 'G') {
    const digits = /^\s*(\d[\d,]{0,2000})(\s|$)/.exec(rest)?.[1];
    if (!digits) throw malformed(`${quote(content)} should give a generation, like "#G 100"`, line);
    draft.generation = BigInt(digits.replaceAll(',', ''));
  } else {
    addRemark(draft, letter === 'N' ? `Name: ${rest}` : rest);
  }
}

function read(text: string, notify: Notify): Draft {
  const draft: Omit<Draft, 'cells'> = { comments: [], isPlaced: true };
  const nodes = new NodeList();
  let lastLine = 1;
  let hasTimeline = false;
  for (const { content, number } of linesOf(text)) {
    if (/^#FRAMES? \d/.test(content)) {
      hasTimeline = true;
    } else if (content.startsWith('#')) {
      readComment(draft, content, number);
    } else if (!content.startsWith('[M2]')) {
      nodes.addLine(content, number);
      lastLine = number;
    }
  }
  // A timeline's frames are further roots among the nodes. As in Golly, the last node is the pattern.
  if (hasTimeline) notify("the file's timeline was left out");
  const rootLevel = nodes.levels[nodes.levels.length - 1];
  if (!hasTimeline && nodes.levels.slice(0, -1).some((level) => level >= rootLevel && level > 0)) {
    throw malformed('the last node does not hold the others, so the file may have been cut short', lastLine);
  }
  return { ...draft, cells: new Cells(toTree(nodes)), stateLines: nodes.stateLines };
}

export const macrocellReader: Reader = {
  recognises: (text: string): boolean => firstLine(text).startsWith('[M2]'),
  read,
};

// A @TREE is a decision tree with shared branches: each level looks at one cell, and the last gives the new state.
import { quote } from '@lab/core';
import { AT, neighboursAt } from '../lookup-rule';
import { type Definition, mistakeAt, type RuleLine, readStateCount, type Section } from './section';

/** The neighbours in the order in which the tree asks for them. The cell itself comes last. */
const ORDERS: Record<string, number[]> = {
  4: [AT.N, AT.W, AT.E, AT.S],
  8: [AT.NW, AT.NE, AT.SW, AT.SE, AT.N, AT.W, AT.E, AT.S],
};

function setting({ heading, lines }: Section, key: string): { value: string; line: RuleLine } {
  const line = lines.slice(0, 3).find(({ text }) => text.split('=')[0].trim() === key);
  if (!line)
    throw mistakeAt(heading, `a tree starts with num_states=, num_neighbors= and num_nodes=, and ${key} is missing`);
  return { value: line.text.slice(line.text.indexOf('=') + 1).trim(), line };
}

/** Adds a node's entries to `branches` and its level to `levels`. */
function readNode(line: RuleLine, states: number, levels: number[], branches: number[]): void {
  const [level, ...entries] = line.text.split(/\s+/).map((word) => (/^\d+$/.test(word) ? Number(word) : Number.NaN));
  if (!(level >= 1) || entries.length !== states || entries.some(Number.isNaN)) {
    throw mistakeAt(line, `${quote(line.text)} is not a node, which is a level and ${states} numbers`);
  }
  for (const entry of entries) {
    if (level === 1 && entry >= states) throw mistakeAt(line, `the rule has no state ${entry}`);
    if (level > 1 && levels[entry] !== level - 1)
      throw mistakeAt(line, `node ${entry} is not an earlier node of level ${level - 1}`);
    branches.push(entry);
  }
  levels.push(level);
}

export function readTree(section: Section): Definition {
  const stateCount = setting(section, 'num_states');
  const states = readStateCount(stateCount.value, stateCount.line);
  const neighbourCount = setting(section, 'num_neighbors');
  if (!Object.hasOwn(ORDERS, neighbourCount.value)) throw mistakeAt(neighbourCount.line, 'num_neighbors is 4 or 8');
  const neighbours = ORDERS[neighbourCount.value];
  const order = [...neighbours, AT.CENTRE];

  const nodeCount = setting(section, 'num_nodes');
  const nodeLines = section.lines.slice(3);
  if (Number(nodeCount.value) !== nodeLines.length) {
    throw mistakeAt(nodeCount.line, `num_nodes is ${quote(nodeCount.value)}, but ${nodeLines.length} nodes follow`);
  }
  const levels: number[] = [];
  const branches: number[] = [];
  for (const line of nodeLines) readNode(line, states, levels, branches);
  if (levels.at(-1) !== order.length) {
    throw mistakeAt(
      nodeLines.at(-1) ?? nodeCount.line,
      `the last node is the root, and should be of level ${order.length}`,
    );
  }

  const next = (cells: Uint8Array): number => {
    let node = levels.length - 1;
    for (const place of order) node = branches[node * states + cells[place]];
    return node;
  };
  return { states, neighbours: neighboursAt(neighbours), next, isIsotropic: false };
}

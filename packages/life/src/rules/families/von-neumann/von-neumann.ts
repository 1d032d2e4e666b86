// John von Neumann's automaton for self-reproducing machines, and two later extensions.
import type { RuleFamily } from '../../family';
import { AT, lookupRule } from '../../lookup-rule';
import { VON_NEUMANN } from '../../neighbourhood';
import type { Automaton } from '../../parsed-rule';
import { hutton32 } from './hutton32';
import { jvn29 } from './jvn29';
import { nobili32 } from './nobili32';
import { arrowOf, CONFLUENT, GROUND, type Neighbour, neighboursOf } from './states';

interface Variant {
  name: string;
  oldName: string;
  states: number;
  step(state: number, around: Neighbour[]): number;
}

const VARIANTS: Variant[] = [
  { name: 'JvN29', oldName: 'JvN-29', states: 29, step: jvn29 },
  { name: 'Nobili32', oldName: 'JvN-32', states: 32, step: nobili32 },
  { name: 'Hutton32', oldName: 'modJvN-32', states: 32, step: hutton32 },
];

function variantNamed(spelling: string): Variant | undefined {
  return VARIANTS.find(({ name, oldName }) =>
    [name, oldName].some((each) => each.toLowerCase() === spelling.toLowerCase()),
  );
}

/** Ordinary arrows are blue, special ones red and confluents yellow, each brighter while it holds a pulse. */
function colorOf(state: number): string {
  const arrow = arrowOf(state);
  if (arrow?.isSpecial) return arrow.isExcited ? '#ffa8e8' : '#c23a4a';
  if (arrow) return arrow.isExcited ? '#5cffb0' : '#4a68d8';
  if (state >= CONFLUENT) return state === CONFLUENT ? '#d9a520' : '#fff7a8';
  return state === GROUND ? '#14161c' : '#ff7a2e';
}

function read(spelling: string): Automaton {
  const { name, states, step } = variantNamed(spelling) as Variant;
  const next = (cells: Uint8Array): number => step(cells[AT.CENTRE], neighboursOf(cells));
  const legend = { names: [], colors: Array.from({ length: states }, (_, state) => colorOf(state)) };
  return lookupRule({ name, states, neighbours: VON_NEUMANN, next, legend }, false);
}

export const vonNeumann: RuleFamily = {
  recognises: (spelling: string): boolean => variantNamed(spelling) !== undefined,
  read,
};

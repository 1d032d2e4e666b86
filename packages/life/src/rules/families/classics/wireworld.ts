// Brian Silverman's WireWorld (1987), in which electrons run along wires.
import { AT, lookupRule } from '../../lookup-rule';
import { MOORE } from '../../neighbourhood';
import type { Automaton } from '../../parsed-rule';

const EMPTY = 0;
const HEAD = 1;
const TAIL = 2;
const WIRE = 3;

function next(cells: Uint8Array): number {
  const state = cells[AT.CENTRE];
  if (state === EMPTY) return EMPTY;
  if (state !== WIRE) return state === HEAD ? TAIL : WIRE;
  const heads = cells.filter((each) => each === HEAD).length;
  return heads === 1 || heads === 2 ? HEAD : WIRE;
}

export function wireWorld(): Automaton {
  const legend = {
    names: ['empty', 'electron head', 'electron tail', 'wire'],
    colors: ['#14161c', '#4db8ff', '#f4f6fa', '#e0892b'],
  };
  return lookupRule({ name: 'WireWorld', states: 4, neighbours: MOORE, next, legend }, true);
}

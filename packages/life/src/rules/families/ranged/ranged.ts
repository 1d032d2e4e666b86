// Larger than Life and HROT: rules that count the live cells in a neighbourhood of any range.
import { LabError } from '@lab/core';
import type { Grid } from '../../../grids/grid';
import { type RuleFamily, RuleMistake } from '../../family';
import { includes, merged } from '../../intervals';
import { type Automaton, type Interval, MAX_STATES, type RangedTransition } from '../../parsed-rule';
import { readShape, type Shape } from './shapes';

/** What any of the three notations says. */
interface Fields {
  range: number;
  states: number;
  /** 1 if a cell counts itself. HROT, in which it never does, has no such field. */
  middle: number | undefined;
  survival: Interval[];
  birth: Interval[];
  neighbourhood: string;
}

const LARGER_THAN_LIFE = /^R(\d+),C(\d+),M([01]),S(\d+)\.\.(\d+),B(\d+)\.\.(\d+),N(.+)$/;
/** Kellie Evans's own notation: the range, then the limits for birth and for survival. */
const FIVE_NUMBERS = /^\d+(,\d+){4}$/;
const HROT = /^R(\d+),C(\d+),S([\d,-]*),B([\d,-]*?),?(?:,N(.+))?$/;

function interval(low: string, high: string = low): Interval {
  if (Number(low) > Number(high)) throw new RuleMistake(`the counts from ${low} to ${high} run backwards`);
  return { low: Number(low), high: Number(high) };
}

function readList(list: string): Interval[] {
  const items = list.split(',').filter(Boolean);
  return items.map((item) => {
    const [, low, high] = /^(\d+)(?:-(\d+))?$/.exec(item) ?? [];
    if (!low) throw new RuleMistake('write a list of counts like 2,5-7,9');
    return interval(low, high);
  });
}

function readFields(spelling: string): Fields {
  if (FIVE_NUMBERS.test(spelling)) {
    const [range, bornFrom, bornTo, survivesFrom, survivesTo] = spelling.split(',');
    return readFields(`R${range},C0,M1,S${survivesFrom}..${survivesTo},B${bornFrom}..${bornTo},NM`);
  }
  const long = LARGER_THAN_LIFE.exec(spelling);
  const match = long ?? HROT.exec(spelling);
  if (!match) throw new RuleMistake('write it like R5,C0,M1,S34..58,B34..45,NM or R5,C2,S33-57,B34-45');
  const shared = { range: Number(match[1]), states: Math.max(2, Number(match[2])), neighbourhood: match.at(-1) ?? 'M' };
  if (!long)
    return { ...shared, middle: undefined, survival: merged(readList(match[3])), birth: merged(readList(match[4])) };
  return {
    ...shared,
    middle: Number(long[3]),
    survival: [interval(long[4], long[5])],
    birth: [interval(long[6], long[7])],
  };
}

function canonicalName({ range, states, middle, survival, birth }: Fields, shape: Shape): string {
  const start = `R${range},C${states === 2 ? 0 : states}`;
  if (middle !== undefined) {
    const limits = ([{ low, high }]: Interval[]): string => `${low}..${high}`;
    return `${start},M${middle},S${limits(survival)},B${limits(birth)},N${shape.name}`;
  }
  const list = (intervals: Interval[]): string =>
    intervals.map(({ low, high }) => (low === high ? low : `${low}-${high}`)).join(',');
  return `${start},S${list(survival)},B${list(birth)}${shape.name === 'M' ? '' : `,N${shape.name}`}`;
}

function isIsotropic({ weights, reachX, reachY, isTriangular }: Shape): boolean {
  if (isTriangular || reachX !== reachY) return false;
  const side = 2 * reachX + 1;
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const weight = weights[y * side + x];
      if (weight !== weights[x * side + y] || weight !== weights[y * side + side - 1 - x]) return false;
    }
  }
  return true;
}

/** As in Golly, a grid is a plain torus or has dead edges, and no side is shorter than twice the range. */
function fitGrid(grid: Grid, range: number): Grid {
  if ((grid.topology !== 'plane' && grid.topology !== 'torus') || grid.shift !== 0) {
    throw new LabError('invalid-rule', 'a Larger than Life rule runs only on P and T grids, with no shift');
  }
  return { ...grid, width: Math.max(grid.width, 2 * range), height: Math.max(grid.height, 2 * range) };
}

function read(spelling: string): Automaton<RangedTransition> {
  const fields = readFields(spelling.toUpperCase());
  const { states, middle, survival, birth } = fields;
  if (states > MAX_STATES) throw new RuleMistake(`a rule has at most ${MAX_STATES} states`);
  const shape = readShape(fields.neighbourhood, fields.range, middle ?? 0, states);
  const { reachX, reachY, weights, isTriangular } = shape;
  const stateWeights = shape.stateWeights ?? new Uint8Array(states).fill(1, 1, 2);

  let total = 0;
  let positiveTotal = 0;
  for (let place = 0; place < weights.length; place++) {
    total += weights[place];
    positiveTotal += Math.max(0, weights[place]);
  }
  const highest = positiveTotal * Math.max(...stateWeights);
  if ([...survival, ...birth].some(({ high }) => high > highest)) {
    throw new RuleMistake(`a count in this neighbourhood is at most ${highest}`);
  }
  if (middle === 1 && survival[0].low === 0)
    throw new RuleMistake('with M1 a live cell counts itself, so S starts at 1');
  const isBornFromNothing = includes(birth, total * stateWeights[0]);
  if (isBornFromNothing && states > 2) throw new RuleMistake('birth with 0 neighbours needs a rule of two states');

  return {
    name: canonicalName(fields, shape),
    states,
    range: reachX,
    isIsotropic: isIsotropic(shape),
    backgroundPeriod: isBornFromNothing && !includes(survival, total * stateWeights[1]) ? 2 : 1,
    transition: { kind: 'ranged', reachX, reachY, weights, stateWeights, isTriangular, birth, survival },
    fitGrid: (grid: Grid): Grid => fitGrid(grid, reachX),
  };
}

export const ranged: RuleFamily = {
  recognises: (spelling: string): boolean => /^R\d+,/i.test(spelling) || FIVE_NUMBERS.test(spelling),
  read,
};

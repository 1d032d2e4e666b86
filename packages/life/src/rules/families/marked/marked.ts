// A rule of two states followed by the word History, Super or Investigator.
import { storedTables } from '../../bit-rule';
import { type RuleFamily, RuleMistake } from '../../family';
import { AT, lookupRule, placesOf } from '../../lookup-rule';
import type { Automaton, BitTransition } from '../../parsed-rule';
import { LIFE, lifeLike } from '../life-like/life-like';
import { mapFamily } from '../map';
import { history } from './history';
import { investigator } from './investigator';
import type { BaseRule, Marking } from './marking';
import { superMarking } from './super';

const MARKINGS: Marking[] = [history, superMarking, investigator];

interface Parts {
  marking: Marking;
  baseSpelling: string;
  baseFamily: RuleFamily<BitTransition>;
}

function partsOf(spelling: string): Parts | undefined {
  const marking = MARKINGS.find(({ word }) => spelling.toLowerCase().endsWith(word.toLowerCase()));
  if (!marking) return undefined;
  const baseSpelling = spelling.slice(0, -marking.word.length);
  const baseFamily = [mapFamily, lifeLike].find((family) => family.recognises(baseSpelling));
  return baseFamily && { marking, baseSpelling, baseFamily };
}

function read(spelling: string): Automaton {
  const { marking, baseSpelling, baseFamily } = partsOf(spelling) as Parts;
  const { word, states, disturbing, legend } = marking;
  const base = baseFamily.read(baseSpelling);
  if (base.states > 2) throw new RuleMistake(`${word} goes with a rule of two states, not with Generations`);
  if (base.backgroundPeriod > 1)
    throw new RuleMistake(`${word} does not go with a B0 rule whose background alternates`);

  const { neighbours } = base.transition;
  const places = placesOf(neighbours);
  const [table] = storedTables(base.transition);
  const lives: BaseRule = (cells: Uint8Array, isAlive: (state: number) => boolean): boolean => {
    let alive = 0;
    for (let place = 0; place < 9; place++) if (isAlive(cells[place])) alive |= 1 << place;
    return table[alive] === 1;
  };
  const next = (cells: Uint8Array): number => {
    let beside = 0;
    for (const place of places) beside |= 1 << cells[place];
    return marking.next(cells[AT.CENTRE], beside, cells, lives);
  };
  const name = (base.name === LIFE ? 'Life' : base.name) + word;
  return lookupRule(
    { name, states, neighbours, next, legend, underlying: { rule: base, disturbing } },
    base.isIsotropic,
  );
}

export const marked: RuleFamily = { recognises: (spelling: string): boolean => partsOf(spelling) !== undefined, read };

import * as v from 'valibot';
import { JOINERS } from '../notations/numbers/joiners';
import { NUMBERS } from '../notations/numbers/numbers';
import { affineAlphabet, BACKWARDS, SHIFTS } from './parts/alphabets';
import type { ListedAlphabet, NoSettings } from './parts/cipher';
import { type Substitution, substitution } from './parts/substitution';

export const JOINER_FIELD: v.ObjectEntries = {
  joiner: v.optional(v.picklist(JOINERS, `the key's "joiner" must be one of ${JSON.stringify(JOINERS)}`)),
};

/** A is 1 and Z is 26 as often as the count starts elsewhere or runs backwards. */
function countings(): ListedAlphabet<NoSettings>[][] {
  const alphabets = [1, BACKWARDS].flatMap((step) => SHIFTS.map((shift) => affineAlphabet(step, shift)));
  return [alphabets.slice(0, 1), alphabets].map((family) => family.map((alphabet) => ({ settings: {}, alphabet })));
}

export const numbers: Substitution<'numbers'> = {
  ...substitution('numbers', NUMBERS, JOINER_FIELD),
  title: 'Numbers for letters',
  summary: 'Each letter becomes a number.',
  instruction: 'Each number stands for a letter, the same one all through a puzzle.',
  crackers: [
    { search: 'listed-alphabets', rarity: 0, families: countings },
    { search: 'any-substitution', rarity: 0 },
  ],
};

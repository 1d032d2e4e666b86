import { satisfying } from '@lab/core/options';
import * as v from 'valibot';
import { wrap } from '../notations/letters/letter-table';
import { type AlphabetCipher, letters } from './letters';
import { affineAlphabet, keyOfAlphabet, SHIFTS } from './parts/alphabets';
import type { KeyField, ListedAlphabet } from './parts/cipher';
import { SHIFT } from './parts/fields';

interface Settings {
  multiplier: number;
  shift: number;
}

/** The multipliers that give each letter a symbol of its own: those that share no factor with 26. */
const MULTIPLIERS = [1, 3, 5, 7, 9, 11, 15, 17, 19, 21, 23, 25];

const MULTIPLIER: KeyField<number> = {
  type: 'number',
  help: "what a letter's place is multiplied by: odd, and not 13",
  schema: v.pipe(
    satisfying<number>(
      (value) => Number.isSafeInteger(value) && MULTIPLIERS.includes(wrap(value as number)),
      `a number that gives no two letters one symbol (${MULTIPLIERS.join(', ')})`,
    ),
    v.transform(wrap),
  ),
  draw: (random) => random.choice(MULTIPLIERS.slice(1)),
};

function alphabetsWith(multiplier: number): ListedAlphabet<Settings>[] {
  return SHIFTS.map((shift) => ({ settings: { multiplier, shift }, alphabet: affineAlphabet(multiplier, shift) }));
}

export const affine: AlphabetCipher<'affine', Settings> = {
  ...letters,
  name: 'affine',
  isDrawn: false,
  title: 'Affine',
  summary: 'Each letter’s place is multiplied, and then shifted.',
  instruction: 'Each letter stands for another. The code goes through the alphabet in equal steps.',
  fields: { multiplier: MULTIPLIER, shift: SHIFT },
  keyOf: ({ multiplier, shift }) => keyOfAlphabet(affineAlphabet(multiplier, shift)),
  crackers: [{ search: 'listed-alphabets', rarity: 2, families: () => [MULTIPLIERS.flatMap(alphabetsWith)] }],
};

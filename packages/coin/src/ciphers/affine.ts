import { satisfying } from '@lab/core/options';
import * as v from 'valibot';
import { CIPHER_LETTERS, wrap } from '../notations/letters/letter-table';
import { type AlphabetCipher, letters } from './letters';
import { affineAlphabet, keyOfAlphabet, SHIFTS } from './parts/alphabets';
import type { KeyField, ListedAlphabet } from './parts/cipher';
import { SHIFT } from './parts/fields';

interface Settings {
  multiplier: number;
  shift: number;
}

/** The multipliers that give each letter a symbol of its own: those that share no factor with the number of letters. */
function multipliersFor({ length }: string): number[] {
  const places = [...Array(length).keys()];
  return places.filter((multiplier) => places.some((other) => (multiplier * other) % length === 1));
}

const MULTIPLIER: KeyField<number> = {
  type: 'number',
  help: "what a letter's place is multiplied by: odd, and not 13",
  schema: (alphabet) =>
    v.pipe(
      satisfying<number>(
        (value) =>
          Number.isSafeInteger(value) && multipliersFor(alphabet).includes(wrap(value as number, alphabet.length)),
        `a number that gives no two letters one symbol (${multipliersFor(alphabet).join(', ')})`,
      ),
      v.transform((value) => wrap(value, alphabet.length)),
    ),
  draw: (random, alphabet) => random.choice(multipliersFor(alphabet).slice(1)),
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
  keyOf: ({ multiplier, shift }, alphabet) => keyOfAlphabet(affineAlphabet(multiplier, shift, alphabet), alphabet),
  crackers: [
    { search: 'listed-alphabets', rarity: 2, families: () => [multipliersFor(CIPHER_LETTERS).flatMap(alphabetsWith)] },
  ],
};

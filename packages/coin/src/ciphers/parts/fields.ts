// The fields that several ciphers have.
import type { RandomSource } from '@lab/core';
import { satisfying, wholeNumber } from '@lab/core/options';
import * as v from 'valibot';
import { wrap } from '../../notations/letters/letter-table';
import type { KeyField } from './cipher';
import { withoutAccents } from './cipher-letters';
import { KEYWORDS } from './keywords';

export const SHIFT: KeyField<number> = {
  type: 'number',
  help: 'how many places on each letter moves',
  schema: ({ length }: string) =>
    v.pipe(
      wholeNumber(),
      v.transform((shift) => wrap(shift, length)),
    ),
  draw: (random: RandomSource, { length }: string): number => random.randint(1, length - 1),
};

function keywordSchema(alphabet: string): v.GenericSchema<unknown, string> {
  // A phrase loses its blanks and marks, and a letter its accent.
  const plainLetters = (written: string): string => withoutAccents(written, alphabet).replace(/[\p{P}\s]/gu, '');
  const isWord = (word: unknown): boolean =>
    typeof word === 'string' && new RegExp(`^[${alphabet}]+$`).test(plainLetters(word));
  return v.pipe(satisfying<string>(isWord, 'made of letters from A to Z'), v.transform(plainLetters));
}

export const KEYWORD: KeyField<string> = {
  type: 'word',
  help: 'the word or phrase that makes the key',
  schema: keywordSchema,
  draw: (random: RandomSource): string => random.choice(KEYWORDS),
};

export const SQUARE: KeyField<string> = { type: 'word', help: 'a word that mixes the square', schema: keywordSchema };

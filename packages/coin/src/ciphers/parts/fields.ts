// The fields that several ciphers have.
import type { RandomSource } from '@lab/core';
import { satisfying, wholeNumber } from '@lab/core/options';
import * as v from 'valibot';
import { LETTER_COUNT, wrap } from '../../notations/letters/letter-table';
import type { KeyField } from './cipher';
import { KEYWORDS } from './keywords';

export const SHIFT: KeyField<number> = {
  type: 'number',
  help: 'how many places on each letter moves',
  schema: v.pipe(wholeNumber(), v.transform(wrap)),
  draw: (random: RandomSource): number => random.randint(1, LETTER_COUNT - 1),
};

/** A phrase loses its blanks and marks, and a letter its accent. */
function plainLetters(written: string): string {
  return written
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .normalize('NFD')
    .replace(/[\p{M}\p{P}\s]/gu, '');
}

export const KEYWORD: KeyField<string> = {
  type: 'word',
  help: 'the word or phrase that makes the key',
  schema: v.pipe(
    satisfying<string>(
      (word) => typeof word === 'string' && /^[a-z]+$/.test(plainLetters(word)),
      'made of letters from A to Z',
    ),
    v.transform(plainLetters),
  ),
  draw: (random: RandomSource): string => random.choice(KEYWORDS),
};

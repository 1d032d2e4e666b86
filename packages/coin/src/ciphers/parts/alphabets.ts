// The cipher alphabets that follow a rule. An alphabet lists, for each letter from a to z, the place of its symbol.
import { CIPHER_LETTERS, LETTER_COUNT, wrap } from '../../notations/letters/letter-table';
import type { SubstitutionKey } from './substitution';

/** The multiplier that runs through the alphabet backwards. */
export const BACKWARDS: number = -1;
/** Every shift, that by 0 included. */
export const SHIFTS: readonly number[] = Array.from(CIPHER_LETTERS, (_, shift) => shift);

export function affineAlphabet(multiplier: number, shift: number, letters: string = CIPHER_LETTERS): number[] {
  return Array.from(letters, (_, place) => wrap(multiplier * place + shift, letters.length));
}

/** The keyword's letters without their repeats, and then the other letters in order. */
export function keywordAlphabet(keyword: Iterable<number>): number[] {
  const alphabet: number[] = [];
  // A bit for each letter. A search asks for thousands of alphabets, and a `Set` would be slow.
  let used = 0;
  for (const place of keyword) {
    if (((used >> place) & 1) === 0) alphabet.push(place);
    used |= 1 << place;
  }
  for (let place = 0; place < LETTER_COUNT; place++) {
    if (((used >> place) & 1) === 0) alphabet.push(place);
  }
  return alphabet;
}

export function keyOfAlphabet(
  alphabet: readonly number[],
  letters: string = CIPHER_LETTERS,
): SubstitutionKey<'letters'> {
  return {
    cipher: 'letters',
    symbols: new Map(alphabet.map((place, at) => [letters[place].toUpperCase(), letters[at]])),
  };
}

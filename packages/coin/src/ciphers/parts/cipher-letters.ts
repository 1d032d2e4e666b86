// The letters that a cipher works on.
import * as v from 'valibot';
import { CIPHER_LETTERS, SPANISH_LETTERS } from '../../notations/letters/letter-table';

/** The Latin letters that are more than a plain letter with an accent. */
const RESPELLINGS: Readonly<Record<string, string>> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

/** What a key says of its letters. */
export interface Lettered {
  /** The letters in order, if they are not those from a to z. */
  alphabet?: string;
}

/** The schema of that field. */
export const ALPHABET_FIELD: { alphabet: v.GenericSchema<unknown, string | undefined> } = {
  alphabet: v.optional(v.literal(SPANISH_LETTERS, `the key's "alphabet" must be "${SPANISH_LETTERS}", or absent`)),
};

export function lettered(alphabet: string = CIPHER_LETTERS): Lettered {
  return alphabet === CIPHER_LETTERS ? {} : { alphabet };
}

export function lettersOf({ alphabet = CIPHER_LETTERS }: Lettered): string {
  return alphabet;
}

/** A text in small letters with no accents, but for the letters in `kept`. Other scripts keep their marks. */
export function withoutAccents(text: string, kept: string = ''): string {
  const unaccent = (letter: string): string =>
    kept.includes(letter) ? letter : (RESPELLINGS[letter] ?? letter.normalize('NFD').replace(/\p{M}/gu, ''));
  return text
    .toLowerCase()
    .normalize('NFC')
    .replace(/(?![a-z](?!\p{M}))\p{Script=Latin}\p{M}*/gu, unaccent);
}

/** The letters of a keyword without their repeats, and then the rest of an alphabet in order. */
export function keyed(keyword: string, alphabet: string): string {
  return [...new Set(keyword + alphabet)].filter((letter) => alphabet.includes(letter)).join('');
}

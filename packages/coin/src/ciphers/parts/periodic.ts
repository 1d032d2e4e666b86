// The method of the ciphers in which the letters of a keyword take turns to choose the alphabet.
import * as v from 'valibot';
import type { Ciphertext } from '../../notations/ciphertext';
import { fromCodeUnits } from '../../notations/code-units';
import { CIPHER_LETTERS, LETTER_COUNT } from '../../notations/letters/letter-table';
import { CHANGES_NOTHING, LETTERS, pieceByPiece } from '../../notations/letters/letters';
import type { Encryptor, Writing } from '../../notations/notation';
import { capitals, emptied, toldKeyword, unworked } from './boxes';
import type { BoxLine, Cipher, Link, Printed } from './cipher';
import { ALPHABET_FIELD, type Lettered, lettered, lettersOf, withoutAccents } from './cipher-letters';
import { KEYWORD } from './fields';

/** The bit in which the code of a small letter differs from that of its capital. */
const SMALL_BIT = 32;
const NO_KEYWORD = 'the key needs a "keyword" of letters from A to Z';

/** A key that is a word. */
export interface KeywordKey<Name extends string> extends Lettered {
  cipher: Name;
  /** Small letters of the alphabet. */
  keyword: string;
}

export type Periodic<Name extends string> = Cipher<Name, { keyword: string }, KeywordKey<Name>>;

/** The first letter of a keyword under which one place reads as another, or -1 if there is none. */
export function keyLetterFor(tableau: Uint8Array, place: number, plain: number): number {
  return [...CIPHER_LETTERS].findIndex((_, row) => tableau[row * LETTER_COUNT + place] === plain);
}

/**
 * Returns a function that changes the letters of one piece after another. `change` is given a letter's place in the
 * alphabet and the place in the keyword, which advances on those letters only. Case is kept.
 */
export function letterChanger(
  key: KeywordKey<string>,
  change: (place: number, column: number) => number,
): (piece: string) => string {
  const codes = Uint8Array.from(lettersOf(key), (letter) => letter.charCodeAt(0));
  const places = new Int8Array(256).fill(-1);
  for (const [place, code] of codes.entries()) places[code] = places[code - SMALL_BIT] = place;
  const { length } = key.keyword;
  let column = 0;
  return (piece: string): string => {
    const units = new Uint16Array(piece.length);
    for (let at = 0; at < piece.length; at++) {
      const code = piece.charCodeAt(at);
      const place = code < places.length ? places[code] : -1;
      units[at] = code;
      if (place < 0) continue;
      units[at] += codes[change(place, column)] - codes[place];
      column = column + 1 === length ? 0 : column + 1;
    }
    return fromCodeUnits(units);
  };
}

export function keywordLinks(
  { items }: Ciphertext,
  key: KeywordKey<string>,
  length: number,
  read: (piece: string) => string,
): Link[] {
  const alphabet = new Set(lettersOf(key));
  let letters = 0;
  return items.slice(0, length).map((text) => {
    if (!alphabet.has(text.toLowerCase()) || text.charCodeAt(0) > 0xff) return { text };
    const part = String((letters++ % key.keyword.length) + 1);
    return { text: text.toUpperCase(), symbol: `#${letters}`, letter: read(text).toLowerCase(), part };
  });
}

/** Each letter of a code, over the letter of the key that is its turn. `after` is what follows the keyword, if not itself. */
export function keyWorking({ key, ciphertext }: Printed<KeywordKey<string>>, after: string = ''): BoxLine[] {
  const lettersIn = (text: string): string[] => [...text.toLowerCase()].filter((each) => lettersOf(key).includes(each));
  const [code, running] = [ciphertext, key.keyword + after].map(lettersIn);
  return [
    { label: 'Code', entries: capitals(code) },
    { label: 'Key', entries: capitals(code.map((_, at) => running[at % running.length])) },
  ];
}

/** Room to write a keyword that is told under the code, or else a box for each letter of one that is not. */
export function keywordBoxes(puzzle: Printed<KeywordKey<string>> & { isTold: boolean }): BoxLine[] {
  return puzzle.isTold ? unworked(keyWorking(puzzle)) : [{ label: 'Key', entries: emptied(puzzle.key.keyword) }];
}

/** The members of a cipher that follow from its key being a word. With `hasOwnLetters` it is always on 26 letters. */
export function keywordCipher<Name extends string>(
  name: Name,
  hasOwnLetters: boolean = false,
): Pick<Periodic<Name>, 'name' | 'notation' | 'fields' | 'keyOf' | 'keySchema' | 'partsAre' | 'partsOf' | 'told'> {
  const keyOf = ({ keyword }: { keyword: string }, alphabet?: string): KeywordKey<Name> =>
    hasOwnLetters
      ? { cipher: name, keyword: withoutAccents(keyword) }
      : { cipher: name, keyword, ...lettered(alphabet) };
  return {
    name,
    notation: LETTERS,
    fields: { keyword: KEYWORD },
    keyOf,
    keySchema: v.pipe(
      v.object({ keyword: v.pipe(v.string(NO_KEYWORD), v.toLowerCase()), ...ALPHABET_FIELD }, NO_KEYWORD),
      v.check((key) => new RegExp(`^[${lettersOf(key)}]+$`).test(key.keyword), NO_KEYWORD),
      v.transform((key) => keyOf(key, key.alphabet)),
    ),
    partsAre: 'in the keyword',
    partsOf: ({ keyword }) => new Map(Array.from(keyword, (letter, at) => [String(at + 1), letter])),
    told: toldKeyword,
  };
}

/** All of a cipher but its wording, sheet and crackers. `rule` enciphers one place among `count` under another. */
export function periodic<Name extends string>(
  name: Name,
  rule: (plain: number, keyLetter: number, count: number) => number,
  { hasOwnLetters }: { hasOwnLetters?: boolean } = {},
): Omit<Periodic<Name>, 'title' | 'summary' | 'instruction' | 'workingSpace' | 'crackers'> {
  /** For each letter of a keyword, a row that enciphers a place or, if `isInverse`, deciphers it. */
  const rowsFor = (keyword: string, alphabet: string, isInverse: boolean): Uint8Array => {
    const count = alphabet.length;
    const rows = new Uint8Array(keyword.length * count);
    for (const [column, letter] of [...keyword].entries()) {
      for (let plain = 0; plain < count; plain++) {
        const place = rule(plain, alphabet.indexOf(letter), count);
        rows[column * count + (isInverse ? place : plain)] = isInverse ? plain : place;
      }
    }
    return rows;
  };
  const changer = (key: KeywordKey<Name>, isInverse: boolean): ((piece: string) => string) => {
    const rows = rowsFor(key.keyword, lettersOf(key), isInverse);
    const count = lettersOf(key).length;
    return letterChanger(key, (place, column) => rows[column * count + place]);
  };
  return {
    ...keywordCipher(name, hasOwnLetters),
    solvedBy: 'keyword',
    workedAnswer: (puzzle) => [keyWorking(puzzle)],
    tableau: rowsFor(CIPHER_LETTERS, CIPHER_LETTERS, true),
    decryptor: (key, options) => pieceByPiece(changer(key, true), options),
    preview: ({ source }, key, length) => changer(key, true)(source.slice(0, length)),
    lineUp: (ciphertext, key, length) => keywordLinks(ciphertext, key, length, changer(key, true)),

    encryptor(key: KeywordKey<Name>, { onNotice }: Writing): Encryptor {
      const alphabet = lettersOf(key);
      const keepsAll = (keyword: string): boolean => changer({ ...key, keyword }, false)(alphabet) === alphabet;
      if ([...new Set(key.keyword)].every(keepsAll)) onNotice?.(CHANGES_NOTHING);
      return { write: changer(key, false) };
    },
  };
}

// The method of the ciphers in which the letters of a keyword take turns to choose the alphabet.
import * as v from 'valibot';
import type { Ciphertext } from '../../notations/ciphertext';
import { fromCodeUnits } from '../../notations/code-units';
import { CIPHER_LETTERS, LETTER_COUNT, placesOf } from '../../notations/letters/letter-table';
import { CHANGES_NOTHING, LETTERS, pieceByPiece } from '../../notations/letters/letters';
import type { Encryptor, Writing } from '../../notations/notation';
import type { Cipher, Link } from './cipher';
import { KEYWORD } from './fields';

const SMALL_A = 97;
/** The bit in which the code of a small letter differs from that of its capital. */
const SMALL_BIT = 32;
const NO_KEYWORD = 'the key needs a "keyword" of letters from A to Z';

/** A key that is a word. */
export interface KeywordKey<Name extends string> {
  cipher: Name;
  /** Small letters from a to z. */
  keyword: string;
}

export type Periodic<Name extends string> = Cipher<Name, { keyword: string }, KeywordKey<Name>>;

/** The first letter of a keyword under which one place reads as another, or -1 if there is none. */
export function keyLetterFor(tableau: Uint8Array, place: number, plain: number): number {
  return [...CIPHER_LETTERS].findIndex((_, row) => tableau[row * LETTER_COUNT + place] === plain);
}

/**
 * Returns a function that replaces the letters of one piece after another, each by the row of the next letter of the
 * keyword. The keyword advances on the letters from A to Z only, and case is kept.
 */
function replacer(rows: Uint8Array, keyword: string): (piece: string) => string {
  const starts = placesOf(keyword).map((place) => place * LETTER_COUNT);
  let column = 0;
  return (piece: string): string => {
    const units = new Uint16Array(piece.length);
    for (let at = 0; at < piece.length; at++) {
      const code = piece.charCodeAt(at);
      const place = (code | SMALL_BIT) - SMALL_A;
      units[at] = code;
      if (place < 0 || place >= LETTER_COUNT) continue;
      units[at] += rows[starts[column] + place] - place;
      column = (column + 1) % starts.length;
    }
    return fromCodeUnits(units);
  };
}

/** All of a cipher but its wording, sheet and crackers. `rule` enciphers one place in the alphabet under another. */
export function periodic<Name extends string>(
  name: Name,
  rule: (plain: number, keyLetter: number) => number,
): Omit<Periodic<Name>, 'title' | 'summary' | 'instruction' | 'workingSpace' | 'crackers'> {
  const rows = Uint8Array.from({ length: LETTER_COUNT ** 2 }, (_, at) =>
    rule(at % LETTER_COUNT, Math.floor(at / LETTER_COUNT)),
  );
  const tableau = new Uint8Array(rows.length);
  for (const [at, place] of rows.entries()) tableau[at - (at % LETTER_COUNT) + place] = at % LETTER_COUNT;
  const keyOf = ({ keyword }: { keyword: string }): KeywordKey<Name> => ({ cipher: name, keyword });
  const keywordSchema = v.pipe(v.string(NO_KEYWORD), v.regex(/^[a-z]+$/i, NO_KEYWORD), v.toLowerCase());
  return {
    name,
    notation: LETTERS,
    fields: { keyword: KEYWORD },
    keyOf,
    keySchema: v.pipe(v.object({ keyword: keywordSchema }, NO_KEYWORD), v.transform(keyOf)),
    solvedBy: 'keyword',
    tableau,
    partsAre: 'in the keyword',
    partsOf: ({ keyword }) => new Map(Array.from(keyword, (letter, at) => [String(at + 1), letter])),
    decryptor: ({ keyword }, options) => pieceByPiece(replacer(tableau, keyword), options),
    preview: ({ source }, { keyword }, length) => replacer(tableau, keyword)(source.slice(0, length)),

    encryptor({ keyword }: KeywordKey<Name>, { onNotice }: Writing): Encryptor {
      const keepsAll = (letter: string): boolean => replacer(rows, letter)(CIPHER_LETTERS) === CIPHER_LETTERS;
      if ([...new Set(keyword)].every(keepsAll)) onNotice?.(CHANGES_NOTHING);
      return { write: replacer(rows, keyword) };
    },

    lineUp({ items, counts }: Ciphertext, { keyword }: KeywordKey<Name>, length: number): Link[] {
      const read = replacer(tableau, keyword);
      let letters = 0;
      return items.slice(0, length).map((text) => {
        if (!counts.has(text)) return { text };
        const part = String((letters++ % keyword.length) + 1);
        return { text, symbol: `#${letters}`, letter: read(text).toLowerCase(), part };
      });
    },
  };
}

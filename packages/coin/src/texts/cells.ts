import { checkString } from '@lab/core';
import type { Cell, Link } from '../ciphers/parts/cipher';
import { checkKey } from '../keys/key-file';
import { type CipherKey, cipherNamed, symbolsOf } from '../keys/table';
import { readCiphertext } from '../notations/ciphertext';
import { separateClues } from './clues';

/** A ciphertext without its clue lines, lined up with its reading by the key's cipher. `limit` is in items. */
export function linksOf(text: string, givenKey: CipherKey, limit?: number): Link[] {
  checkString('the text', text);
  const key = checkKey(givenKey);
  const { notation, lineUp } = cipherNamed(key.cipher);
  const known = { notation, limit, symbols: symbolsOf(key).keys(), layout: 'symbols' in key ? key : undefined };
  const ciphertext = readCiphertext(separateClues(text).ciphertext, known);
  return lineUp(ciphertext, key, ciphertext.items.length);
}

export function cellsFrom(links: Link[], unsure: readonly string[] = []): Cell[] {
  const doubted = new Set(unsure);
  return links.map(({ part, ...cell }) => (part === undefined ? cell : { ...cell, isUnsure: doubted.has(part) }));
}

/** The start of a ciphertext under a key, cell by cell and without its clue lines. */
export function cellsOf(text: string, reading: { key: CipherKey; unsure?: readonly string[] }): Cell[] {
  return cellsFrom(linksOf(text, reading?.key), reading.unsure);
}

import { checkString } from '@lab/core';
import type { Cell, Link } from '../ciphers/parts/cipher';
import type { StoredKey } from '../keys/chain';
import { checkKey } from '../keys/key-file';
import { cipherNamed, symbolsOf } from '../keys/table';
import { readCiphertext } from '../notations/ciphertext';
import { separateClues } from './clues';
import type { Framed } from './framed';

/** A key, and what a cracker may say of it. */
export interface KeyedReading {
  key: StoredKey;
  unsure?: readonly string[];
  inner?: Framed;
}

/** A ciphertext without its clue lines, lined up with its reading by the key's cipher. `limit` is in items. */
export function linksOf(text: string, givenKey: StoredKey, limit?: number): Link[] {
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
export function cellsOf(text: string, reading: KeyedReading): Cell[] {
  const { before = '', ciphertext = text, after = '' } = reading?.inner ?? {};
  const marksOf = (plain: string): Cell[] => Array.from(plain, (mark) => ({ text: mark }));
  return [...marksOf(before), ...cellsFrom(linksOf(ciphertext, reading?.key), reading.unsure), ...marksOf(after)];
}

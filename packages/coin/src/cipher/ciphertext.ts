import { LabError } from '@lab/core';
import { checkChoice, checkText } from '../arguments';
import type { Cipher } from './cipher';
import { COIN_LENGTH } from './coins/coin';
import type { Key } from './key';
import { CIPHER_OF_KIND, type CipherKind, detectKind, KINDS } from './kind';

/** Attacks learn from this many items at the start of a text. */
const MAX_ITEMS = 400_000;

/** How many characters of a long file to read before attacking it. They hold as many coins as an attack learns from. */
export const SAMPLE_LENGTH: number = MAX_ITEMS * (COIN_LENGTH + 1);

/** The start of a ciphertext, taken apart for an attack. */
export interface Ciphertext {
  kind: CipherKind;
  cipher: Cipher;
  /** Coins, or cipher letters in upper case and whatever stands between them. */
  items: string[];
  /** How often each symbol occurs, commonest first. */
  counts: Map<string, number>;
  /** The text that it was read from. */
  source: string;
}

function countSymbols(items: string[], cipher: Cipher): Map<string, number> {
  const itemCounts = new Map<string, number>();
  for (const item of items) itemCounts.set(item, (itemCounts.get(item) ?? 0) + 1);
  const symbolCounts = [...itemCounts].filter(([item]) => cipher.parseSymbol(item) !== undefined);
  // Of two symbols with the same count the later comes first, as in the classic `sortKeysByValues`.
  symbolCounts.sort(([a, countOfA], [b, countOfB]) => countOfB - countOfA || (a < b ? 1 : -1));
  return new Map(symbolCounts);
}

/** Takes a text apart as the kind asked for, or else as the kind that it looks like. */
export function readCiphertext(text: string, askedKind?: CipherKind): Ciphertext {
  checkText(text);
  const kind = askedKind ?? detectKind(text);
  checkChoice('kind', kind, KINDS);
  const cipher = CIPHER_OF_KIND[kind];
  const items = cipher.split(text, MAX_ITEMS);
  return { kind, cipher, items, counts: countSymbols(items, cipher), source: text };
}

/** The first `length` characters under a key. A cryptogram keeps its case and layout. */
export function readWith({ cipher, source, items }: Ciphertext, key: Key, length: number = MAX_ITEMS): string {
  return cipher.preview(source, items, key, length);
}

/** What to say of a text in which no symbol was found. It names only what was looked for. */
export function describeEmpty(askedKind: CipherKind | undefined): string {
  return askedKind === 'coins' ? 'this text holds no coins' : 'this text holds no coins and no letters from A to Z';
}

/** As `readCiphertext`, for callers that can do nothing with a text that has no symbols. */
export function readSymbols(text: string, askedKind?: CipherKind): Ciphertext {
  const ciphertext = readCiphertext(text, askedKind);
  if (ciphertext.counts.size === 0) throw new LabError('no-ciphertext', describeEmpty(askedKind));
  return ciphertext;
}

import type { Cipher } from './cipher';
import { CIPHERS } from './ciphers';
import { looksLikeCoins } from './coins/scanner';

export const KINDS = ['coins', 'spaced', 'unspaced'] as const;

/** Coins; a cryptogram with its spaces and punctuation; or letters alone or in groups. */
export type CipherKind = (typeof KINDS)[number];

/** The cipher in which each kind of text is written. */
export const CIPHER_OF_KIND: Readonly<Record<CipherKind, Cipher>> = {
  coins: CIPHERS.coins,
  spaced: CIPHERS.letters,
  unspaced: CIPHERS.letters,
};

/** How many characters of a text are looked at to tell its kind. */
const GLANCE = 100_000;
/** Runs of letters that are this long on average are not words. */
const LONG_RUN = 13;

/**
 * Whether all runs of letters have the same length, but for a shorter last one, and are too many for
 * that to be luck.
 */
function areEqualGroups(runs: string[]): boolean {
  const fullGroups = runs.slice(0, -1);
  const size = fullGroups[0]?.length ?? 0;
  // Groups of five are the custom, so fewer of them are proof enough.
  const groupsNeeded = size === 5 ? 3 : 6;
  if (fullGroups.length < groupsNeeded) return false;
  return fullGroups.every(({ length }) => length === size) && runs[runs.length - 1].length <= size;
}

export function detectKind(text: string): CipherKind {
  if (looksLikeCoins(text)) return 'coins';
  const runs = text.slice(0, GLANCE).match(/[a-z]+/gi) ?? [];
  const averageLength = runs.join('').length / Math.max(1, runs.length);
  return areEqualGroups(runs) || averageLength >= LONG_RUN ? 'unspaced' : 'spaced';
}

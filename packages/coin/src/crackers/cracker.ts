import type { Work } from '@lab/core';
import type { CipherKey, KeySettings } from '../keys/table';

/**
 * A key as a search holds it: for each symbol, the index of a character in the language's `characters`. Where a keyword
 * takes turns, the symbols are its places.
 */
export type Guess = Uint8Array;

export interface Candidate {
  guess: Guess;
  /** How unlike the language the text is when read with this guess, in nats. */
  cost: number;
}

export type FoundKey = KeySettings & { key: CipherKey };

/** What one cracker found out about a ciphertext in one language. */
export interface Findings {
  /** The parts of the key that were searched for, in the order of a guess, and how often each occurs in the text searched. */
  symbols: { name: string; uses: number; isOnlyInName?: boolean }[];
  /** Those that were too rare to be searched for. */
  unsearched?: string[];
  /** The good guesses, best first. There is at least one. */
  candidates: Candidate[];
  /** The cost at which a reading is no better than chance, given how many keys the cracker could choose from. */
  breakEvenCost: number;
  /** What the best candidate has paid for its key, in its own cost or in the break-even cost. */
  keyCost: number;
  /** The number of characters that were searched. */
  length: number;
  /** The key for the whole ciphertext that a guess stands for, and the cipher that it is a key of. */
  keyOf(guess: Guess): FoundKey;
  /** If a wider search might find more: runs it, and gives the findings of both. */
  widen?(): Work<Findings>;
}

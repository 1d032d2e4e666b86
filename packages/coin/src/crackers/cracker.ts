import type { Work } from '@lab/core';
import type { Ciphertext } from '../cipher/ciphertext';
import type { Key } from '../cipher/key';
import type { Language } from '../language/language';
import type { Hints } from './hints';

/** A key as a search holds it: for each symbol, the index of a character in the language's `characters`. */
export type Guess = Uint8Array;

export interface Candidate {
  guess: Guess;
  /** How unlike the language the text is when read with this guess, in nats. */
  cost: number;
}

/** What one cracker found out about a ciphertext in one language. */
export interface Findings {
  /** The symbols that were searched for, in the order of a guess, and how often each occurs in the text searched. */
  symbols: { name: string; uses: number }[];
  /** The good guesses, best first. There is at least one. */
  candidates: Candidate[];
  /** The cost at which a reading is no better than chance, given how many keys the cracker could choose from. */
  breakEvenCost: number;
  /** The number of characters that were searched. */
  length: number;
  /** The key for the whole ciphertext that a guess stands for. */
  keyOf(guess: Guess): Key;
  /** For a ciphertext that has lost its spaces: a plaintext with its words parted. */
  partWords?(plaintext: string): string;
}

/** One way to search for a key. `crackers.ts` lists them. */
export interface Cracker {
  /** Whether this search suits a ciphertext. */
  accepts(ciphertext: Ciphertext): boolean;
  /** Searches among the keys that agree with the hints. The same arguments always give the same findings. */
  search(ciphertext: Ciphertext, language: Language, hints: Hints): Work<Findings>;
}

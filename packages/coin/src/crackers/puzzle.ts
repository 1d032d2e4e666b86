import { LabError, type Work } from '@lab/core';
import { type AnyCipher, type SubstitutionKey, substitutionKey } from '../keys/table';
import type { Language } from '../language/language';
import { type Ciphertext, readWith } from '../notations/ciphertext';
import { CIPHER_LETTERS } from '../notations/letters/letter-table';
import { UNKNOWN_CHARACTER } from '../notations/notation';
import type { Spacing } from '../notations/spacing';
import { COIN_STYLE } from './coins';
import type { Candidate, Findings, Guess } from './cracker';
import type { Hints } from './hints';
import { SPACED_STYLE } from './spaced';
import { searchWithWords } from './substitution/known-words';
import { Pool } from './substitution/pool';
import { breakEvenOf, type Sample, takeSample } from './substitution/sample';
import { search } from './substitution/search';
import type { Budget, Style } from './substitution/style';
import { UNSPACED_STYLE } from './unspaced';

/** Hardly any text costs less than so many nats, and so many more for each character. */
const LEAST_COST = 6;
const LEAST_COST_PER_CHARACTER = 1;

const STYLES: Readonly<Record<Spacing, Style>> = {
  hidden: COIN_STYLE,
  spaced: SPACED_STYLE,
  unspaced: UNSPACED_STYLE,
};

/** One way to search for a key. `crackers.ts` lists them. */
export interface Search {
  /** Whether it can work on a puzzle that is in its cipher's notation. It can on any, if this is absent. */
  suits?(puzzle: Puzzle): boolean;
  /** Whether to run it even if another cracker has read the text, since its key would explain that reading better. */
  explainsOthers?: boolean;
  /** Whether it has so few keys that it costs nothing to run. */
  isQuick?: boolean;
  /**
   * Searches among the keys that agree with the hints, and gives `undefined` if there are none. It may also do so if
   * it cannot come near `leadToBeat`. The same arguments always give the same findings.
   */
  search(puzzle: Puzzle, leadToBeat: number): Work<Findings | undefined>;
}

/** A search, as one cipher has set it up. */
export interface Cracker extends Search {
  cipher: AnyCipher;
  rarity: number;
  isOnRequest?: boolean;
}

/** A ciphertext, taken to be of one kind and in one language. It holds the work that the crackers share. */
export class Puzzle {
  readonly ciphertext: Ciphertext;
  readonly language: Language;
  readonly hints: Hints;
  readonly sample: Sample;
  /** How hard to search for any substitution at first. With none, only the ciphers with a rule are tried. */
  readonly budget: Budget | undefined;
  #pool: Pool | undefined;
  #substitutions: Candidate[] | undefined;

  constructor(ciphertext: Ciphertext, language: Language, hints: Hints, budget: Budget | undefined) {
    this.ciphertext = ciphertext;
    this.language = language;
    this.hints = hints;
    this.budget = budget;
    this.sample = takeSample(ciphertext, language, STYLES[ciphertext.spacing]);
  }

  /** The keys that the search for any substitution has judged. Its judge unpacks the word model, so it is made late. */
  get pool(): Pool {
    this.#pool ??= new Pool(this.sample);
    return this.#pool;
  }

  /** Whether the best reading that could be hoped for would have such a lead, under a key that costs so much. */
  mayReach(lead: number, keyCost?: number): boolean {
    const leastCost = LEAST_COST + LEAST_COST_PER_CHARACTER * this.sample.length;
    return breakEvenOf(this.sample, keyCost) - leastCost >= lead;
  }

  /** The symbols of the sample, as `Findings` lists them. */
  get symbols(): Findings['symbols'] {
    const { names, uses, excerpts, hasAttribution } = this.sample;
    return names.map((name, symbol) => ({
      name,
      uses: uses[symbol],
      isOnlyInName: hasAttribution && !excerpts[0].includes(symbol),
    }));
  }

  /** For each symbol of the sample, its place in the alphabet. */
  get places(): number[] {
    return this.sample.names.map((symbol) => this.ciphertext.notation.placeOf?.(symbol) ?? -1);
  }

  /** The guess from which a search for a substitution starts: the marks, and the symbols that hints have fixed. */
  start(): Guess {
    const { pairs, clash } = this.hints;
    if (clash) throw clash;
    const { characters } = this.language;
    const start = this.sample.given.slice();
    const symbols = start.subarray(0, this.sample.names.length);
    for (const [symbol, name] of this.sample.names.entries()) {
      const hinted = pairs.get(name);
      if (hinted === undefined) continue;
      // Two hinted characters may fold to the same one, as í and ï do, but only one symbol can hold it.
      const character = characters.indexOf(hinted);
      symbols[symbol] = symbols.includes(character) ? characters.unknown : character;
    }
    return start;
  }

  /** A key with every symbol of the ciphertext. One too rare to be searched for is unknown, where a key can say so. */
  keyFor(guess: Guess, cipher?: string): SubstitutionKey {
    const { notation, counts } = this.ciphertext;
    const symbols = new Map<string, string>();
    for (const [symbol, name] of [...counts.keys()].entries()) {
      const found = symbol < this.sample.names.length ? this.language.characters.all[guess[symbol]] : UNKNOWN_CHARACTER;
      const meaning = notation.parseMeaning(this.hints.pairs.get(name) ?? found);
      if (meaning !== undefined) symbols.set(name, meaning);
    }
    return substitutionKey(this.ciphertext, symbols, cipher);
  }

  /** Whether a plaintext holds all the known words. It is worked out only if there are any. */
  holdsWords(plaintext: () => string): boolean {
    const { words } = this.hints;
    const text = words.length > 0 ? plaintext() : '';
    return words.every((word) => this.sample.style.form.holds(text, word, this.language));
  }

  showsWords(guess: Guess): boolean {
    return this.holdsWords(() => readWith(this.ciphertext, this.keyFor(guess)));
  }

  /** The best substitutions of any kind, best first. They are searched for only once. */
  *substitutions(): Work<Candidate[]> {
    const { sample, budget } = this;
    const { words } = this.hints;
    if (!budget) return [];
    this.#substitutions ??= yield* words.length > 0
      ? searchWithWords(sample, this.start(), words, (guess) => this.showsWords(guess))
      : search(sample, this.start(), budget, this.pool);
    return this.#substitutions;
  }
}

/** Whether each symbol has a place of its own from A to Z, and the language has those letters, as a rule needs. */
export function hasPlaces({ ciphertext, language, places }: Puzzle): boolean {
  const areOwn = !places.includes(-1) && new Set(places).size === ciphertext.counts.size;
  return areOwn && language.alphabet.letters === CIPHER_LETTERS;
}

export function isBadHint(error: unknown): error is LabError {
  return error instanceof LabError && error.code === 'invalid-hint';
}

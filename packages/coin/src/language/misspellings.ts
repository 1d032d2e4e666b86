// Setters misspell words for a joke, or to make a puzzle harder. Such a word still sounds like one of the language.
import type { Language } from './language';
import { NONE, ROOT } from './vocabulary';

/** The letters of one group may be written for each other. */
const SOUND_ALIKES: string[] = ['aeiouyw', 'ckq', 'csz', 'fv', 'gj'];
/** The letters that may be left out or put in anywhere. Any letter may be doubled, or lose its double. */
const QUIET_LETTERS = 'aeiouyhw';
/** Nats for a word being misspelt at all, and for each change that it takes. */
const MISSPELT_COST = 5;
const CHANGE_COST = 4;
/** A word may have one change for each so many letters, and no more than this many in all. */
const LETTERS_PER_CHANGE = 3;
const MAX_CHANGES = 2;

/** Finds what an unknown word would cost as the misspelling of a known one. */
export class Misspellings {
  readonly #language: Language;
  readonly #quiet: Uint8Array;
  /** For each code, those that may have been meant by it. */
  readonly #alikes: Map<number, number[]> = new Map();
  readonly #costs: Map<string, number> = new Map();

  constructor(language: Language) {
    const codesOf = (letters: string): Uint8Array => language.alphabet.encode(language.alphabet.lettersOf(letters));
    this.#language = language;
    this.#quiet = codesOf(QUIET_LETTERS);
    for (const group of SOUND_ALIKES.map(codesOf)) {
      for (const code of group) this.#alikes.set(code, [...(this.#alikes.get(code) ?? []), ...group]);
    }
  }

  /** In nats, and infinite if no known word is near. */
  cost(word: Uint8Array): number {
    const name = word.join();
    if (!this.#costs.has(name)) {
      const changes = Math.min(MAX_CHANGES, Math.floor(word.length / LETTERS_PER_CHANGE));
      this.#costs.set(name, MISSPELT_COST + this.#costFrom(word, 0, ROOT, changes));
    }
    return this.#costs.get(name) as number;
  }

  /** The lowest cost of reading the rest of a word on from a node of the vocabulary, with up to so many changes. */
  #costFrom(word: Uint8Array, at: number, node: number, changes: number): number {
    if (node === NONE) return Number.POSITIVE_INFINITY;
    const words = this.#language.words();
    const { vocabulary } = words;
    const isLeft = at < word.length;
    let lowest = Number.POSITIVE_INFINITY;
    if (isLeft) lowest = this.#costFrom(word, at + 1, vocabulary.child(node, word[at]), changes);
    else if (vocabulary.tokenAt(node) !== NONE) lowest = words.loneCost(vocabulary.tokenAt(node));
    if (changes === 0) return lowest;

    /** Reads so many written letters as some others. */
    const tryChange = (written: number, ...meant: number[]): void => {
      const next = meant.reduce((from, code) => (from === NONE ? NONE : vocabulary.child(from, code)), node);
      lowest = Math.min(lowest, CHANGE_COST + this.#costFrom(word, at + written, next, changes - 1));
    };
    for (const code of this.#quiet) tryChange(0, code);
    if (at > 0) tryChange(0, word[at - 1]);
    if (!isLeft) return lowest;
    for (const code of this.#alikes.get(word[at]) ?? []) tryChange(1, code);
    if (this.#quiet.includes(word[at]) || word[at] === word[at - 1]) tryChange(1);
    if (at + 1 < word.length) tryChange(2, word[at + 1], word[at]);
    return lowest;
  }
}

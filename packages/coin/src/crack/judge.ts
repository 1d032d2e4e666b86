import { advance, EMPTY_CONTEXT, type LetterModel, UNITS_PER_NAT } from '../model/letter-model';
import { Segmenter } from '../model/segmenter';
import { spacedCost } from '../model/spaced-cost';
import { CLASS_OF_CODE, isWordCode, SPACE } from '../model/tokens';
import { letterModelFor } from './beam';
import {
  CHARACTERS,
  CLASS_OF,
  COST_BEYOND_CLASS,
  COST_BEYOND_FOLDED,
  FOLDED,
  isCapital,
  LETTER_COUNT,
} from './characters';
import type { Guess, Sample } from './sample';

/** The letter model's part in a cost. The word model has the rest. */
const LETTER_WEIGHT = 0.1;
/** In nats: a text with any capitals; in one, a capital by its place, and a sentence that opens without. */
const CAPITALS = { any: 6, inWord: 7, inSentence: 2.5, missing: 3 } as const;
const CALL_EFFORT = 400;
const REPEATED_SPACE_COST = 3;
const SENTENCE_END: number = CLASS_OF_CODE['.'.charCodeAt(0)];
const NEWLINE: number = CHARACTERS.indexOf('\n');
const PLAIN_SPACE: number = CHARACTERS.indexOf(' ');

/** Tells how unlike English a sample is when read with a guess, in nats. */
export class Judge {
  /** How much has been read so far, weighted by how slow it was. Searches are budgeted in this, not in time. */
  effort: number = 0;
  readonly #sample: Sample;
  readonly #letters: LetterModel;
  readonly #codes: Uint8Array;
  readonly #segmenter: Segmenter | undefined;
  /** The running letter cost of the guess last given to `compareWith`. */
  readonly #pace: Int32Array;

  constructor(sample: Sample) {
    this.#sample = sample;
    this.#letters = letterModelFor(sample);
    this.#codes = new Uint8Array(sample.length);
    this.#pace = new Int32Array(sample.length);
    this.#segmenter = sample.kind === 'unspaced' ? new Segmenter(sample.length) : undefined;
  }

  cost(guess: Guess): number {
    const { kind, excerpts, length, uses } = this.#sample;
    const hasCapitals = guess.some(isCapital);
    let words = hasCapitals ? CAPITALS.any : 0;
    for (const excerpt of excerpts) words += this.#wordCost(excerpt, guess, hasCapitals);
    let letters = this.#letterUnits(guess, Number.POSITIVE_INFINITY) / UNITS_PER_NAT;
    if (kind === 'coins') {
      for (let symbol = 0; symbol < guess.length; symbol++) {
        words += uses[symbol] * COST_BEYOND_FOLDED[guess[symbol]];
        letters += uses[symbol] * COST_BEYOND_CLASS[guess[symbol]];
      }
    }
    this.effort += CALL_EFFORT + length * (this.#segmenter ? 80 : 5);
    return (1 - LETTER_WEIGHT) * words + LETTER_WEIGHT * letters;
  }

  compareWith(guess: Guess): void {
    this.#letterUnits(guess, Number.POSITIVE_INFINITY, true);
  }

  /** A quick test by letters alone: whether the guess never falls `margin` nats behind the one to compare with. */
  keepsUp(guess: Guess, margin: number): boolean {
    return Number.isFinite(this.#letterUnits(guess, margin * UNITS_PER_NAT));
  }

  #letterUnits(guess: Guess, margin: number, setsPace: boolean = false): number {
    const pace = this.#pace;
    let units = 0;
    let read = 0;
    for (const excerpt of this.#sample.excerpts) {
      for (let at = 0, context = EMPTY_CONTEXT; at < excerpt.length; at++, read++) {
        const next = CLASS_OF[guess[excerpt[at]]];
        units += this.#letters.cost(context, next);
        context = advance(context, next);
        if (setsPace) pace[read] = units;
        if (units - pace[read] <= margin) continue;
        this.effort += read;
        return Number.POSITIVE_INFINITY;
      }
    }
    this.effort += read;
    return units;
  }

  #wordCost(excerpt: Uint8Array, guess: Guess, hasCapitals: boolean): number {
    const codes = this.#codes;
    let length = 0;
    let extra = 0;
    let opensSentence = true;
    for (let at = 0; at < excerpt.length; at++) {
      const character = guess[excerpt[at]];
      const code = FOLDED[character];
      const before = length > 0 ? codes[length - 1] : SPACE;
      if (isCapital(character) && !opensSentence) extra += isWordCode(before) ? CAPITALS.inWord : CAPITALS.inSentence;
      if (hasCapitals && opensSentence && character < LETTER_COUNT) extra += CAPITALS.missing;
      if (isWordCode(code)) opensSentence = false;
      else if (CLASS_OF[character] === SENTENCE_END) opensSentence = true;
      if (code !== SPACE || before !== SPACE) codes[length++] = code;
      else if (character === PLAIN_SPACE || at === 0) extra += REPEATED_SPACE_COST;
    }
    // A file's last sentence is nearly always followed by a line break.
    const last = guess[excerpt[excerpt.length - 1]];
    if (last === NEWLINE && opensSentence) extra -= COST_BEYOND_FOLDED[NEWLINE];
    return extra + (this.#segmenter ? this.#segmenter.cost(codes, length) : spacedCost(codes, length));
  }
}

// Under a keyword of some length, a text falls into as many columns, each shifted by one letter of the keyword.
import { keyLetterFor } from '../../ciphers/parts/periodic';
import { EMPTY_CONTEXT, MAX_CONTEXT } from '../../language/contexts';
import { type LetterModel, UNITS_PER_NAT } from '../../language/letter-model';
import { LETTER_COUNT } from '../../notations/letters/letter-table';
import type { Candidate, Guess } from '../cracker';
import { OPEN } from '../substitution/sample';

/** A ciphertext under a tableau, scored by the letter model. Costs are in nats. */
export class Columns {
  /** For each cipher letter, where it stands among the items. */
  readonly letterPositions: number[];
  /** For each item, the place of a cipher letter or the class of a mark. */
  readonly #classes: Uint8Array;
  /** For each item, how many cipher letters come before it, or -1 if it is a mark. */
  readonly #letterNumbers: Int32Array;
  readonly #model: LetterModel;
  readonly #tableau: Uint8Array;

  constructor(classes: Uint8Array, letterPositions: number[], model: LetterModel, tableau: Uint8Array) {
    this.letterPositions = letterPositions;
    this.#classes = classes;
    this.#letterNumbers = new Int32Array(classes.length).fill(-1);
    for (const [number, at] of letterPositions.entries()) this.#letterNumbers[at] = number;
    this.#model = model;
    this.#tableau = tableau;
  }

  /** The place of the letter that a cipher letter stands for under a letter of the keyword. */
  unshifted(place: number, shift: number): number {
    return this.#tableau[shift * LETTER_COUNT + place];
  }

  /** The class of the item at a position, read with a keyword. That of a letter is its place in the alphabet. */
  classAt(at: number, keyword: Guess): number {
    const number = this.#letterNumbers[at];
    return number < 0 ? this.#classes[at] : this.unshifted(this.#classes[at], keyword[number % keyword.length]);
  }

  /** The letter of the keyword under which the cipher letter with this number reads as a given letter, or -1. */
  shiftFor(letterNumber: number, plain: number): number {
    return keyLetterFor(this.#tableau, this.#classes[this.letterPositions[letterNumber]], plain);
  }

  cost(keyword: Guess): number {
    const model = this.#model;
    let context = EMPTY_CONTEXT;
    let units = 0;
    for (let at = 0; at < this.#classes.length; at++) {
      const next = this.classAt(at, keyword);
      units += model.cost(context, next);
      context = model.contexts.advance(context, next);
    }
    return units / UNITS_PER_NAT;
  }

  /** The cost of the text if each column takes its best shift, judged by single letters. It is quick, and rough. */
  roughCost(length: number): number {
    const positions = this.letterPositions;
    let total = 0;
    for (let column = 0; column < length; column++) {
      const units = new Int32Array(LETTER_COUNT);
      for (let number = column; number < positions.length; number += length) {
        const place = this.#classes[positions[number]];
        for (let shift = 0; shift < LETTER_COUNT; shift++) {
          units[shift] += this.#model.cost(EMPTY_CONTEXT, this.unshifted(place, shift));
        }
      }
      total += Math.min(...units);
    }
    return total / UNITS_PER_NAT;
  }

  /** The best way to fill the `OPEN` places of a keyword, by a beam search from its first column to its last. */
  complete(start: Guess, width: number): Candidate {
    let beam: Candidate[] = [{ guess: start, cost: 0 }];
    for (let column = 0; column < start.length; column++) {
      const extensions: { parent: Guess; shift: number; cost: number }[] = [];
      for (const { guess, cost } of beam) {
        const added = this.#columnUnits(guess, column);
        for (let shift = 0; shift < LETTER_COUNT; shift++) {
          const isAllowed = start[column] === OPEN || start[column] === shift;
          if (isAllowed) extensions.push({ parent: guess, shift, cost: cost + added[shift] });
        }
      }
      const limit = Float64Array.from(extensions.map(({ cost }) => cost)).sort()[width] ?? Number.POSITIVE_INFINITY;
      const best = extensions.filter(({ cost }) => cost <= limit).sort((a, b) => a.cost - b.cost);
      beam = best.slice(0, width).map(({ parent, shift, cost }) => ({ guess: parent.with(column, shift), cost }));
    }
    // Only now can the first columns be scored by the last ones of the row before.
    const whole = beam.map(({ guess }) => ({ guess, cost: this.cost(guess) }));
    return whole.reduce((best, each) => (each.cost < best.cost ? each : best));
  }

  /** For each shift, the cost in units of a column's letters and the marks after them, given the columns before it. */
  #columnUnits(keyword: Guess, column: number): Int32Array {
    const model = this.#model;
    const classes = this.#classes;
    const positions = this.letterPositions;
    const units = new Int32Array(LETTER_COUNT);
    for (let number = column; number < positions.length; number += keyword.length) {
      const at = positions[number];
      const rowStart = number === column ? 0 : positions[number - column - 1] + 1;
      const marksEnd = positions[number + 1] ?? classes.length;
      let context = EMPTY_CONTEXT;
      for (let before = Math.max(rowStart, at - MAX_CONTEXT); before < at; before++) {
        context = model.contexts.extend(context, this.classAt(before, keyword));
      }
      for (let shift = 0; shift < LETTER_COUNT; shift++) {
        const letter = this.unshifted(classes[at], shift);
        units[shift] += model.cost(context, letter);
        if (at + 1 < marksEnd) units[shift] += model.cost(model.contexts.advance(context, letter), classes[at + 1]);
      }
    }
    return units;
  }
}

// A language's letter model, in the forms that the layers' inner loops need.
import { EMPTY_CONTEXT } from '../language/contexts';
import type { Language } from '../language/language';
import { type LetterModel, UNITS_PER_NAT } from '../language/letter-model';
import { LETTER_COUNT } from '../notations/letters/letter-table';
import { GRAM_UNITS } from './kernel';

/** Four letters are numbered with five bits each. */
const GRAM_MASK: number = 2 ** 20 - 1;
/** No four letters cost more than this, so that a few wrong ones do not hide that the rest are right. */
const MAX_GRAM_COST = 20 * UNITS_PER_NAT;
/** So many letters of a reading are judged. */
const JUDGED_LETTERS = 3000;

const MADE: WeakMap<Language, Grams> = new WeakMap();

export class Grams {
  /** The cost in nats of each letter by itself. */
  readonly singles: Float64Array;
  readonly #model: LetterModel;
  #table: Uint8Array | undefined;

  private constructor(language: Language) {
    this.#model = language.unspaced();
    this.singles = Float64Array.from({ length: LETTER_COUNT }, (_, letter) => this.cost(Uint8Array.of(letter)));
  }

  static of(language: Language): Grams {
    if (!MADE.has(language)) MADE.set(language, new Grams(language));
    return MADE.get(language) as Grams;
  }

  /** The cost of each four letters together. It falls more smoothly towards a key than the model's own does. */
  get table(): Uint8Array {
    if (this.#table) return this.#table;
    const table = new Uint8Array(GRAM_MASK + 1);
    const fill = (gram: number, length: number, context: number, units: number): void => {
      for (let next = 0; next < LETTER_COUNT; next++) {
        const cost = units + this.#model.cost(context, next);
        if (length === 3) table[(gram << 5) | next] = Math.min(MAX_GRAM_COST, cost);
        else fill((gram << 5) | next, length + 1, this.#model.contexts.extend(context, next), cost);
      }
    };
    fill(0, 0, EMPTY_CONTEXT, 0);
    this.#table = table;
    return table;
  }

  /** The cost in nats of some letters by that table. */
  roughCost(letters: Uint8Array): number {
    const { table } = this;
    let gram = (letters[0] << 10) | (letters[1] << 5) | letters[2];
    let units = 0;
    for (let at = 3; at < letters.length; at++) {
      gram = ((gram << 5) | letters[at]) & GRAM_MASK;
      units += table[gram];
    }
    return units / GRAM_UNITS;
  }

  /** The cost in nats for each letter, by the whole model. Text in the language has about 2, and gibberish over 4. */
  cost(letters: Uint8Array): number {
    const judged = letters.subarray(0, JUDGED_LETTERS);
    let context = EMPTY_CONTEXT;
    let units = 0;
    for (const letter of judged) {
      units += this.#model.cost(context, letter);
      context = this.#model.contexts.advance(context, letter);
    }
    return judged.length === 0 ? Number.POSITIVE_INFINITY : units / UNITS_PER_NAT / judged.length;
  }

  /** Whether some letters are about as common as they are in the language, whatever their order. */
  hasUsualLetters(letters: Uint8Array): boolean {
    return letters.reduce((sum, letter) => sum + this.singles[letter], 0) < 3.08 * letters.length;
  }
}

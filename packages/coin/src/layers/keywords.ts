// The layers in which the letters of a keyword take turns. Each of its letters is found by single letters, and then by grams.
import type { Work } from '@lab/core';
import { CIPHERS, type CipherName } from '../keys/table';
import { LETTER_COUNT, lettersAt, wrap } from '../notations/letters/letter-table';
import type { Grams } from './grams';
import { cheapest, type Peel, peelWith, range, stepFor } from './peel';
import { placesIn } from './statistics';

const LONGEST_KEYWORD = 40;
const FEWEST_USES = 6;
const SEARCHED_LETTERS = 1200;
const LETTER_COST = Math.log(LETTER_COUNT);
const SHIFTS = range(0, LETTER_COUNT - 1);

/** One way for a keyword to work on one text. */
interface Turns {
  /** For each letter, the count whose remainder is its place in the keyword. */
  counts: ArrayLike<number>;
  /** The letter at a place under a letter of the keyword, given the reading of those before it. */
  read(at: number, shift: number, reading: Uint8Array, period: number): number;
  peel(keyword: string, keyCost: number): Peel;
}

/** A Vigenère key that advances on blanks and marks too. */
function everyCharacter(text: string, letters: Uint8Array): Turns {
  const explanation =
    'Vigenère. The letters of a keyword give the shifts in turn, and spaces and marks use up a turn too.';
  const start = text.length - text.trimStart().length;
  return {
    counts: Array.from(text.matchAll(/[a-z]/gi), ({ index }) => index - start),
    read: (at: number, shift: number): number => wrap(letters[at] - shift),
    peel(keyword: string, keyCost: number): Peel {
      const shifts = placesIn(keyword);
      const read = text.replace(/[a-z]/gi, (letter, index: number) => {
        const first = letter < 'a' ? 65 : 97;
        return String.fromCharCode(
          first + wrap(letter.charCodeAt(0) - first - shifts[(index - start) % shifts.length]),
        );
      });
      const step = stepFor({ cipher: 'vigenere', keyword }, `keyword ${keyword}, on every character`);
      return { step: { ...step, explanation }, text: read, keyCost };
    },
  };
}

function turnsOf(text: string, letters: Uint8Array): Turns[] {
  const counts = range(0, letters.length - 1);
  const peelAs =
    (cipher: CipherName) =>
    (keyword: string, keyCost: number): Peel =>
      peelWith({ cipher, keyword }, text, keyCost);
  // Vigenère is the last by name, and the likeliest.
  const periodic = CIPHERS.toReversed().flatMap(({ name, tableau }): Turns[] =>
    tableau ? [{ counts, read: (at, shift) => tableau[shift * LETTER_COUNT + letters[at]], peel: peelAs(name) }] : [],
  );
  const autokey: Turns = {
    counts,
    read: (at, shift, reading, period) => wrap(letters[at] - (at < period ? shift : reading[at - period])),
    peel: peelAs('autokey'),
  };
  return [...periodic, autokey, ...(/[a-z][^a-z]+[a-z]/i.test(text) ? [everyCharacter(text, letters)] : [])];
}

/** A keyword of one length, and the reading that it gives. */
class Trial {
  readonly turns: Turns;
  readonly keyword: Uint8Array;
  readonly reading: Uint8Array;
  readonly #columns: number[][];

  constructor(turns: Turns, period: number, length: number) {
    this.turns = turns;
    this.keyword = new Uint8Array(period);
    this.reading = new Uint8Array(length);
    this.#columns = Array.from({ length: period }, () => []);
    for (let at = 0; at < length; at++) this.#columns[turns.counts[at] % period].push(at);
  }

  get keyCost(): number {
    return LETTER_COST * (this.keyword.length + 1);
  }

  /** Gives each place of the keyword in turn its best letter, and returns the sum of their costs. */
  improve(costOf: (column: number[]) => number): number {
    let total = 0;
    for (const [place, column] of this.#columns.entries()) {
      const costWith = (shift: number): number => {
        for (const at of column) this.reading[at] = this.turns.read(at, shift, this.reading, this.keyword.length);
        return costOf(column);
      };
      this.keyword[place] = cheapest(SHIFTS, costWith) as number;
      total += costWith(this.keyword[place]);
    }
    return total;
  }

  peel(): Peel {
    return this.turns.peel(lettersAt(this.keyword), this.keyCost);
  }
}

/** The likeliest keywords by their grams and, in case a transposition lies under it, the likeliest by single letters. */
export function* keywordLayers(text: string, grams: Grams): Work<{ byGrams: Peel[]; bySingles?: Peel }> {
  const letters = placesIn(text).subarray(0, SEARCHED_LETTERS);
  const { length } = letters;
  const ranked: { trial: Trial; cost: number }[] = [];
  for (const turns of turnsOf(text, letters)) {
    yield 0;
    for (const period of range(1, Math.min(LONGEST_KEYWORD, length / FEWEST_USES))) {
      const trial = new Trial(turns, period, length);
      const singles = (column: number[]): number => {
        let sum = 0;
        for (const at of column) sum += grams.singles[trial.reading[at]];
        return sum;
      };
      ranked.push({ trial, cost: trial.improve(singles) + trial.keyCost });
    }
  }
  const best = ranked.sort((a, b) => a.cost - b.cost).slice(0, length < 200 ? 8 : 2);
  const bySingles = best[0]?.trial.peel();
  const byGrams = best.map(({ trial }) => {
    for (let pass = 0; pass < 2; pass++) trial.improve(() => grams.roughCost(trial.reading, length));
    return trial.peel();
  });
  return { byGrams, bySingles };
}

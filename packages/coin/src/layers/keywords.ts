// The layers in which the letters of a keyword take turns. Each of its letters is found by single letters, and then by grams.
import type { Work } from '@lab/core';
import { CIPHERS, type CipherName, type KeySettings } from '../keys/table';
import { LETTER_COUNT, lettersAt, placesOf, wrap } from '../notations/letters/letter-table';
import { cheapest, type Peel, peelOf, peelWith, range, stepFor } from './peel';
import { ROUGHLY_HOPELESS, type Scene } from './scene';

const LONGEST_KEYWORD = 40;
const FEWEST_USES = 5;
const SEARCHED_LETTERS = 1200;
const LETTER_COST = Math.log(LETTER_COUNT);
const SHIFTS = range(0, LETTER_COUNT - 1);
const SUBTRACTING = Uint8Array.from(SHIFTS.flatMap((shift) => SHIFTS.map((letter) => wrap(letter - shift))));

/** One way for a keyword to work on one text. */
interface Turns {
  /** For each letter of a keyword, a row with the plain letter for each cipher letter. */
  tableau: Uint8Array;
  /** For each letter, the count whose remainder is its place in the keyword, if that is not its own number. */
  counts?: number[];
  /** Whether each plain letter is the next key letter in its place. */
  isAutokey?: boolean;
  peel(keyword: string, keyCost: number): Peel;
}

/** A Vigenère key that advances on blanks and marks too. */
function everyCharacter(text: string): Turns {
  const explanation =
    'Vigenère. The letters of a keyword give the shifts in turn, and spaces and marks use up a turn too.';
  const opening = text.trimStart().slice(0, 8 * SEARCHED_LETTERS);
  return {
    tableau: SUBTRACTING,
    counts: Array.from(opening.matchAll(/[a-z]/gi), ({ index }) => index),
    peel(keyword: string, keyCost: number): Peel {
      const step = {
        ...stepFor({ cipher: 'vigenere', keyword }, `keyword ${keyword}, on every character`),
        explanation,
      };
      return peelOf(text, [{ cipher: 'running-vigenere', keyword }], step, keyCost);
    },
  };
}

function settingsFor(cipher: CipherName, keyword: string): KeySettings {
  const isShift = cipher === 'vigenere' && keyword.length === 1;
  return isShift ? { cipher: 'caesar', shift: placesOf(keyword)[0] } : { cipher, keyword };
}

function turnsOf(text: string): Turns[] {
  // Vigenère is the last by name, and the likeliest.
  const periodic = CIPHERS.toReversed().flatMap(({ name: cipher, tableau }): Turns[] =>
    tableau ? [{ tableau, peel: (keyword, keyCost) => peelWith(settingsFor(cipher, keyword), text, keyCost) }] : [],
  );
  const autokey: Turns = {
    tableau: SUBTRACTING,
    isAutokey: true,
    peel: (keyword, keyCost) => peelWith({ cipher: 'autokey', keyword }, text, keyCost),
  };
  return [...periodic, autokey, ...(/[a-z][^a-z]+[a-z]/i.test(text) ? [everyCharacter(text)] : [])];
}

/** A keyword of one length, and the reading that it gives. */
class Guess {
  readonly keyword: Uint8Array;
  readonly reading: Uint8Array;
  readonly keyCost: number;
  /** By single letters at first, and by grams once it has been improved. */
  cost: number;
  readonly #turns: Turns;
  readonly #letters: Uint8Array;
  readonly #columns: number[][];

  constructor(turns: Turns, period: number, letters: Uint8Array, singles: Float64Array) {
    this.#turns = turns;
    this.#letters = letters;
    this.keyword = new Uint8Array(period);
    this.reading = new Uint8Array(letters.length);
    this.keyCost = LETTER_COST * (period + 1);
    this.#columns = Array.from({ length: period }, () => []);
    for (let at = 0; at < letters.length; at++) this.#columns[(turns.counts?.[at] ?? at) % period].push(at);
    this.cost = this.keyCost;
    for (const [place, column] of this.#columns.entries()) {
      this.keyword[place] = cheapest(SHIFTS, (shift) => this.#read(column, shift, singles)) as number;
      this.cost += this.#read(column, this.keyword[place], singles);
    }
  }

  /** Gives each place of the keyword in turn its best letter by grams. */
  improve({ grams }: Scene): void {
    for (const [place, column] of this.#columns.entries()) {
      const costWith = (shift: number): number => {
        this.#read(column, shift, grams.singles);
        return grams.roughCost(this.reading);
      };
      this.keyword[place] = cheapest(SHIFTS, costWith) as number;
      this.cost = costWith(this.keyword[place]);
    }
  }

  /** Of two chains that read alike, the one whose keyword is more like a word is a little cheaper. */
  peel({ grams }: Scene): Peel {
    return this.#turns.peel(lettersAt(this.keyword), this.keyCost + grams.cost(this.keyword) / 10);
  }

  /** Reads a column under a letter of the keyword, and gives the cost of its single letters. */
  #read(column: number[], shift: number, singles: Float64Array): number {
    const [{ tableau, isAutokey }, letters, reading] = [this.#turns, this.#letters, this.reading];
    let [keyLetter, cost] = [shift, 0];
    for (let row = 0; row < column.length; row++) {
      const plain = tableau[keyLetter * LETTER_COUNT + letters[column[row]]];
      reading[column[row]] = plain;
      cost += singles[plain];
      if (isAutokey) keyLetter = plain;
    }
    return cost;
  }
}

/** A guess for each way and length, the likeliest by single letters first. */
function guessesFor({ text, letters, grams }: Scene): Guess[] {
  const opening = letters.subarray(0, SEARCHED_LETTERS);
  const periods = range(1, Math.min(LONGEST_KEYWORD, opening.length / FEWEST_USES));
  const guesses = turnsOf(text).flatMap((turns) =>
    periods.map((period) => new Guess(turns, period, opening, grams.singles)),
  );
  return guesses.sort((a, b) => a.cost - b.cost);
}

/** The likeliest keyword if the letters under it may be in any order. */
export function keywordBySingles(scene: Scene): Peel | undefined {
  return guessesFor(scene)[0]?.peel(scene);
}

export function* tryKeywords(scene: Scene): Work<void> {
  yield 0;
  for (const guess of guessesFor(scene).slice(0, scene.letters.length < 200 ? 12 : 2)) {
    const { length } = guess.reading;
    // Single letters leave little doubt of a long text's keyword.
    if (length >= 200 && scene.grams.roughCost(guess.reading) > 1.2 * ROUGHLY_HOPELESS * length) continue;
    for (let pass = 0; pass < 2; pass++) guess.improve(scene);
    if (guess.cost < ROUGHLY_HOPELESS * length) scene.under(guess.peel(scene)).offer();
  }
}

/** Trithemius: Vigenère whose keyword is the alphabet from some letter on, forwards or backwards. */
export function tryTrithemius(scene: Scene): void {
  const opening = scene.letters.subarray(0, 100);
  const keywords = [1, -1].flatMap((step) => SHIFTS.map((first) => SHIFTS.map((at) => wrap(first + step * at))));
  const costOf = (shifts: number[]): number =>
    scene.grams.cost(opening.map((letter, at) => wrap(letter - shifts[at % LETTER_COUNT])));
  const best = cheapest(keywords, costOf);
  if (!best || costOf(best) > ROUGHLY_HOPELESS) return;
  const keyword = lettersAt(best);
  scene.under(peelWith({ cipher: 'vigenere', keyword }, scene.text, Math.log(keywords.length))).offer();
}

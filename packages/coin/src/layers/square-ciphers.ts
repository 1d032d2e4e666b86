// The ciphers whose key is a square or a keyed alphabet: what the kernel needs to read each, and the peel for a key.
import { TRIPLES } from '../ciphers/fractionated-morse';
import { SIDE, SQUARE_LETTERS } from '../ciphers/parts/square';
import { BACK, pairAfter } from '../ciphers/playfair';
import type { Layer } from '../keys/chain';
import { fourSquarePair } from '../keys/layers';
import type { KeySettings } from '../keys/table';
import { type Language, once } from '../language/language';
import { CIPHER_LETTERS, lettersAt, placesOf } from '../notations/letters/letter-table';
import { FROM_MORSE } from '../notations/morse';
import { GRAM_UNITS, SQUARE_ROOM, type SquareCipher } from './kernel';
import { logFactorial, type Peel, peelOf, peelWith, range, stepFor, withoutMarks } from './peel';
import { describeSquare, keywordOf } from './shown-keywords';
import { bifidSources } from './statistics';

const CELLS = SIDE * SIDE;
const SEARCHED_LETTERS = 500;
const LINES = range(0, SIDE - 1);

export interface Keyed {
  /** What each trial is given. */
  reading: { cipher: SquareCipher; symbols: Uint8Array; layout?: Uint8Array };
  /** How many cipher letters that has. */
  length: number;
  peel(key: Uint8Array, text: string, language: Language): Peel;
}

function pairLayout(plainOf: (first: number, second: number) => number[]): Uint8Array {
  return Uint8Array.from(range(0, CELLS ** 2 - 1).flatMap((at) => plainOf(Math.floor(at / CELLS), at % CELLS)));
}

function pairReading(cipher: SquareCipher, letters: Uint8Array, layout: Uint8Array): Omit<Keyed, 'peel'> {
  const length = Math.min(SEARCHED_LETTERS, letters.length) & ~1;
  return { reading: { cipher, symbols: letters.slice(0, length), layout }, length };
}

function rearranged(square: Uint8Array, rows: number[], columns: number[]): string {
  return lettersAt(rows.flatMap((row) => columns.map((column) => square[SIDE * row + column])));
}

/** The peel by a cipher of the table, under the simplest of some squares that read alike. */
function keyedPeel(settings: KeySettings, squares: string[], text: string, language: Language): Peel {
  const [{ length }] = squares;
  const shown = keywordOf(squares, length === CELLS ? SQUARE_LETTERS : CIPHER_LETTERS, language);
  const row = shown?.row ?? squares[0];
  const keyword = shown && !shown.onward ? shown.keyword || row[0] : row;
  const keyCost = shown?.keyCost ?? logFactorial(length);
  const peel = peelWith({ ...settings, keyword }, text, keyCost, { tidying: withoutMarks(text) });
  const key = [describeSquare(row, shown), settings.period && `period ${settings.period}`].filter(Boolean).join(', ');
  return { ...peel, step: stepFor({ ...settings, keyword: shown?.keyword || keyword }, key) };
}

export function playfair(letters: Uint8Array): Keyed {
  const turns = LINES.map((turn) => LINES.map((line) => (line + turn) % SIDE));
  return {
    ...pairReading(
      'playfair',
      letters,
      pairLayout((first, second) => pairAfter(first, second, BACK)),
    ),
    peel(key: Uint8Array, text: string, language: Language): Peel {
      const squares = turns.flatMap((rows) => turns.map((columns) => rearranged(key, rows, columns)));
      return keyedPeel({ cipher: 'playfair' }, squares, text, language);
    },
  };
}

export function fourSquare(letters: Uint8Array): Keyed {
  const explanation = 'Four-square. Each pair of letters is found in two plain squares, and read from two keyed ones.';
  return {
    ...pairReading(
      'four-square',
      letters,
      pairLayout((first, second) => placesOf(fourSquarePair(first, second))),
    ),
    peel(key: Uint8Array, text: string, language: Language): Peel {
      const squares = [0, SQUARE_ROOM].map((start) => lettersAt(key.subarray(start, start + CELLS))) as [
        string,
        string,
      ];
      const shown = squares.map((square) => keywordOf([square], SQUARE_LETTERS, language));
      const described = squares.map((square, at) => describeSquare(square, shown[at])).join('; ');
      const keyCost = shown.reduce((sum, each) => sum + (each?.keyCost ?? logFactorial(CELLS)), 0);
      const layers: Layer[] = [...withoutMarks(text), { cipher: 'four-square', squares }];
      return peelOf(text, layers, { cipher: 'four-square', key: described, explanation }, keyCost);
    },
  };
}

function ordersOf(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item) => ordersOf(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));
}

export function bifid(letters: Uint8Array, period: number): Keyed {
  const length = Math.min(SEARCHED_LETTERS, letters.length);
  const [rows, columns] = bifidSources(letters.length, period, length);
  const sources = range(0, length - 1).flatMap((at) => [rows[at], columns[at]]);
  return {
    reading: {
      cipher: 'bifid',
      symbols: Uint8Array.from(sources, (source) => 2 * letters[source >> 1] + (source & 1)),
    },
    length,
    peel(key: Uint8Array, text: string, language: Language): Peel {
      const squares = ordersOf(LINES).map((order) => rearranged(key, order, order));
      return keyedPeel({ cipher: 'bifid', period }, squares, text, language);
    },
  };
}

/** In nats: a gap between words, a mark or digit, and each sign of a run that is no code. */
const [GAP_COST, MARK_COST, BAD_SIGN_COST] = [1, 7, 2];
const LONGEST_CODE = 6;
const NO_LETTER = 31;

/** A state is the signs of a code so far, or `x` after a gap. A run that is too long for any code stays as it is. */
const morseLayout: () => Uint8Array = once(() => {
  const states = ['x', ''];
  for (const state of states) if (state !== 'x' && state.length < LONGEST_CODE) states.push(`${state}.`, `${state}-`);
  const numbers = new Map(states.map((state, number) => [state, number]));
  const entryFor = (from: string, triple: string): number[] => {
    const letters: number[] = [];
    let [state, cost] = [from, 0];
    for (const sign of triple) {
      const character = FROM_MORSE.get(state);
      const place = character ? CIPHER_LETTERS.indexOf(character) : -1;
      if (sign !== 'x' && state.length === LONGEST_CODE) cost += BAD_SIGN_COST;
      else if (sign !== 'x') state = state.replace('x', '') + sign;
      else {
        if (place >= 0) letters.push(place);
        else if (character) cost += MARK_COST;
        else cost += state === '' ? GAP_COST : BAD_SIGN_COST * (state === 'x' ? 3 : state.length);
        state = state === '' || state === 'x' ? 'x' : '';
      }
    }
    const [first = NO_LETTER, second = NO_LETTER] = letters;
    return [numbers.get(state) as number, first, second, Math.min(255, (cost * GRAM_UNITS) / 2)];
  };
  return Uint8Array.from(states.flatMap((state) => TRIPLES.flatMap((triple) => entryFor(state, triple))));
});

export function fractionatedMorse(letters: Uint8Array): Keyed {
  const symbols = letters.slice(0, SEARCHED_LETTERS);
  return {
    reading: { cipher: 'fractionated-morse', symbols, layout: morseLayout() },
    length: symbols.length,
    peel: (key, text, language) =>
      keyedPeel({ cipher: 'fractionated-morse' }, [lettersAt(key.subarray(0, TRIPLES.length))], text, language),
  };
}

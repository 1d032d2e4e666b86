// The notations in which a letter is its row and column in a square.
import type { Work } from '@lab/core';
import { coordinatesOf, letterAt, SIDE, SQUARE_LETTERS } from '../ciphers/parts/square';
import { readCiphertext } from '../notations/ciphertext';
import { CIPHER_LETTERS } from '../notations/letters/letter-table';
import { UNKNOWN_CHARACTER } from '../notations/notation';
import { signsOf } from './codes';
import { cheapest, type Peel, peelWith, range, stepFor } from './peel';
import { coincidence, countsOf, isInOrder, isUneven, MAX_SYMBOLS, repeatedPairs } from './statistics';
import { bestRoute } from './transpositions';

const MAX_LABELS = 6;
/** Fewer letters than this may be words that happen to use few letters. */
const FEWEST_PAIRS = 20;
/** The order of the coordinates can be found only in a text with so many pairs. */
const FEWEST_SHUFFLED_PAIRS = 100;
const LONGEST_KEYWORD = 20;

function pairsOf(labels: Uint8Array, length: number, pairs: Uint8Array = new Uint8Array(length >> 1)): Uint8Array {
  for (let at = 0; 2 * at + 1 < length; at++) pairs[at] = labels[2 * at] * MAX_LABELS + labels[2 * at + 1];
  return pairs;
}

/** Reads pairs by the square in alphabetical order. In a larger square, the commonest pairs get the letters. */
function squarePeel(signs: string[]): Peel {
  const [rows, columns] = [0, 1].map((side) => [...new Set(signs.filter((_, at) => at % 2 === side))].sort());
  const all = [...new Set(signs)].sort();
  const [rowLabels, columnLabels] = all.length <= MAX_LABELS ? [all, all] : [rows, columns];
  const pairs = pairsOf(
    Uint8Array.from(signs, (sign, at) => (at % 2 === 0 ? rowLabels : columnLabels).indexOf(sign)),
    signs.length,
  );
  const counts = countsOf(pairs);
  const commonest = range(0, MAX_SYMBOLS - 1).sort((a, b) => counts[b] - counts[a]);
  const isSmall = Math.max(rowLabels.length, columnLabels.length) <= SIDE;
  const letterOf = (pair: number): string =>
    isSmall
      ? SQUARE_LETTERS[SIDE * Math.floor(pair / MAX_LABELS) + (pair % MAX_LABELS)]
      : (CIPHER_LETTERS[commonest.indexOf(pair)] ?? UNKNOWN_CHARACTER);
  const key = `rows ${rowLabels.join('')}, columns ${columnLabels.join('')}`
    .toUpperCase()
    .replace(/ROWS|COLUMNS/g, (word) => word.toLowerCase());
  return { step: stepFor({ cipher: 'polybius' }, key), text: Array.from(pairs, letterOf).join(''), keyCost: 0 };
}

/** Pairs of labels, which may have been transposed afterwards, as in ADFGVX. */
export function* coordinateLayers(text: string, mayBeNumbers: boolean): Work<Peel[] | undefined> {
  const written = text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
  // A sign that is hardly used is a filler.
  const used = new Set(signsOf(written));
  const signs = [...written].filter((sign) => used.has(sign));
  const sides = [0, 1].map((side) => new Set(signs.filter((_, at) => at % 2 === side)).size);
  if (signs.length < 2 * FEWEST_PAIRS || sides.some((size) => size < SIDE - 1 || size > MAX_LABELS)) return undefined;
  const all = [...new Set(signs)];
  if (all.length > MAX_LABELS) return all.length === sides[0] + sides[1] ? [squarePeel(signs)] : undefined;
  const labels = Uint8Array.from(signs, (sign) => all.indexOf(sign));
  const pairs = pairsOf(labels, labels.length);
  if (pairs.length < FEWEST_SHUFFLED_PAIRS || (isUneven(pairs) && isInOrder(pairs) && !isShuffled(labels))) {
    // Numbers that are already told apart are cracked as they are, with their words.
    const { notation, items, counts } = readCiphertext(text);
    const areApart = notation.name === 'numbers' && items.filter((item) => counts.has(item)).length === pairs.length;
    return (mayBeNumbers && areApart) || signs.length % 2 === 1 ? undefined : [squarePeel(signs)];
  }
  const room = new Uint8Array(labels.length >> 1);
  const score = (reading: Uint8Array, length: number): number =>
    -repeatedPairs(pairsOf(reading, length, room), length >> 1);
  const route = yield* bestRoute(labels, { score, length: 1600, widest: 10, climbs: 6 });
  const reading = new Uint8Array(labels.length);
  route?.read(labels, reading, reading.length);
  if (!route || score(reading, reading.length) > 1.3 * score(labels, labels.length)) {
    return signs.length % 2 === 0 ? [squarePeel(signs)] : undefined;
  }
  const peel = route.peel(signs);
  return [peel, squarePeel([...peel.text])];
}

/** Whether a row says no more of its own column than of the row after it. */
function isShuffled(labels: Uint8Array): boolean {
  const [own, across] = [labels, labels.subarray(1)].map((some) => coincidence(pairsOf(some, some.length)));
  return own < 1.1 * across;
}

/** Sums of two coordinates. The keyword is spelt as the square in alphabetical order would have it. */
export function nihilistLayer(text: string): Peel | undefined {
  if (!/^[\d\s,]+$/.test(text)) return undefined;
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  if (new Set(numbers).size <= CIPHER_LETTERS.length) return undefined;
  const addends = range(0, SIDE * SIDE - 1).map(coordinatesOf);
  for (const period of range(2, Math.min(LONGEST_KEYWORD, numbers.length / 5))) {
    const columns = range(0, period - 1).map((column) => {
      const sums = numbers.filter((_, at) => at % period === column);
      const fitting = addends.filter((addend) => sums.every((sum) => letterAt(SQUARE_LETTERS, sum - addend)));
      return { sums, fitting, addend: fitting[0] };
    });
    if (columns.some(({ fitting }) => fitting.length === 0)) continue;
    // Where several fit, the one is taken under which the column is most like those that were in less doubt.
    const counts = new Int32Array(coordinatesOf(SIDE * SIDE));
    for (const column of columns.toSorted((a, b) => a.fitting.length - b.fitting.length)) {
      const unlikeness = (addend: number): number => -column.sums.reduce((all, sum) => all + counts[sum - addend], 0);
      column.addend = cheapest(column.fitting, unlikeness) as number;
      for (const sum of column.sums) counts[sum - column.addend]++;
    }
    const keyword = columns.map(({ addend }) => letterAt(SQUARE_LETTERS, addend)).join('');
    return peelWith({ cipher: 'nihilist', keyword }, text, 0);
  }
  return undefined;
}

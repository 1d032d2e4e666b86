// The notations in which a letter is its row and column in a square.
import type { Work } from '@lab/core';
import { coordinatesOf, letterAt, SIDE, SQUARE_LETTERS } from '../ciphers/parts/square';
import type { Layer } from '../keys/chain';
import { sourcesOf } from '../keys/routes';
import type { Language } from '../language/language';
import { readCiphertext } from '../notations/ciphertext';
import { CIPHER_LETTERS } from '../notations/letters/letter-table';
import { UNKNOWN_CHARACTER } from '../notations/notation';
import { signsOf } from './codes';
import { cheapest, type Peel, peelOf, peelWith, range, type Step, stepFor } from './peel';
import { climb, keyedRoutes, routePeel, routesByRepeats, type Scoring } from './routes';
import { describeSquare, keywordOf } from './shown-keywords';
import { coincidence, countsOf, isInOrder, isUneven } from './statistics';

const MAX_LABELS = 6;
const LARGE_SQUARE = `${CIPHER_LETTERS}0123456789`;
/** Fewer letters than this may be words that happen to use few letters. */
const FEWEST_PAIRS = 20;
/** The order of the coordinates can be found only in a text with so many pairs, and under a keyword so long. */
const FEWEST_SHUFFLED_PAIRS = 70;
const WIDEST = 12;
const LONGEST_KEYWORD = 20;

function pairsOf(labels: Uint8Array): Uint8Array {
  return Uint8Array.from({ length: labels.length >> 1 }, (_, at) => labels[2 * at] * MAX_LABELS + labels[2 * at + 1]);
}

/** The step for a square of which some cells are known. The others are question marks. */
export function squareStep(square: string, language: Language, labels?: string): Step {
  const side = Math.sqrt(square.length);
  const turned = Array.from(square, (_, at) => square[side * (at % side) + Math.floor(at / side)]).join('');
  const shown = keywordOf([square, turned], side === SIDE ? SQUARE_LETTERS : LARGE_SQUARE, language);
  const key = [labels, describeSquare(square, shown)].filter(Boolean).join('; ');
  return stepFor({ cipher: 'polybius', keyword: shown?.keyword || undefined }, key);
}

/** Reads pairs by the square in alphabetical order. In a larger square, the commonest pairs get the letters. */
function squarePeel(text: string, signs: string[]): Peel {
  const all = [...new Set(signs)].sort();
  const sides = [0, 1].map((side) => [...new Set(signs.filter((_, at) => at % 2 === side))].sort());
  const side = Math.max(SIDE, ...(all.length <= MAX_LABELS ? [all] : sides).map(({ length }) => length));
  // A label that is never used keeps its place.
  const [rows, columns] = (all.length <= MAX_LABELS ? [all, all] : sides).map(
    (some) => some.join('') + '?'.repeat(side - some.length),
  );
  const cells = range(0, (signs.length >> 1) - 1).map(
    (at) => side * [...rows].indexOf(signs[2 * at]) + [...columns].indexOf(signs[2 * at + 1]),
  );
  const counts = countsOf(cells);
  const commonest = range(0, side * side - 1).sort((a, b) => counts[b] - counts[a]);
  const byCounts = commonest.map((_, cell) => CIPHER_LETTERS[commonest.indexOf(cell)] ?? UNKNOWN_CHARACTER).join('');
  const square = side === SIDE ? SQUARE_LETTERS : byCounts;
  const labels = `rows ${rows.toUpperCase()}, columns ${columns.toUpperCase()}`;
  return {
    ...peelOf(text, [{ cipher: 'coordinates', rows, columns, square }], stepFor({ cipher: 'polybius' }, labels)),
    stepUnder: (plain, language) => squareStep(squareUnder(square, plain), language, labels),
  };
}

function squareUnder(square: string, plain: ReadonlyMap<string, string>): string {
  return Array.from(square, (letter) => plain.get(letter) ?? '?').join('');
}

/** Pairs of labels, which may have been transposed afterwards, as in ADFGVX. */
export function* coordinateLayers(text: string, language: Language, mayBeNumbers: boolean): Work<Peel[] | undefined> {
  const written = text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
  // A sign that is hardly used is a filler.
  const used = new Set(signsOf(written));
  if (used.size > 2 * MAX_LABELS) return undefined;
  const signs = [...written].filter((sign) => used.has(sign));
  const sides = [0, 1].map((side) => new Set(signs.filter((_, at) => at % 2 === side)).size);
  if (signs.length < 2 * FEWEST_PAIRS || sides.some((size) => size < SIDE - 1 || size > MAX_LABELS)) return undefined;
  const all = [...used];
  if (all.length > MAX_LABELS) return all.length === sides[0] + sides[1] ? [squarePeel(text, signs)] : undefined;
  const labels = Uint8Array.from(signs, (sign) => all.indexOf(sign));
  const pairs = pairsOf(labels);
  const isEven = signs.length % 2 === 0;
  if (pairs.length >= FEWEST_SHUFFLED_PAIRS && !(isUneven(pairs) && isInOrder(pairs) && !isShuffled(labels))) {
    const scoring: Scoring = { symbols: labels, measure: 'coordinates', length: 1200 };
    const [best] = yield* routesByRepeats(scoring, keyedRoutes(labels.length, WIDEST));
    const asItIs = climb({ shape: 'blocks', order: [0, 1], offset: 0 }, scoring, 0);
    const moved = pairsOf(Uint8Array.from(sourcesOf(best.route, labels.length), (source) => labels[source]));
    // A transposition of whole letters leaves their pairs as uneven as they are, and lies under the square.
    if (best.cost < 1.3 * asItIs.cost && coincidence(moved) > 1.01 * coincidence(pairs)) {
      const fillers = [...new Set(text)].filter((sign) => !used.has(sign.toLowerCase()) && sign.trim() !== '');
      const dropping: Layer = { cipher: 'replacements', pairs: fillers.map((sign) => [sign, '']) };
      const peel = routePeel(
        best.route,
        text,
        [...(fillers.length > 0 ? [dropping] : []), { cipher: 'no-blanks' }],
        language,
      );
      return [peel, squarePeel(peel.text, [...peel.text.trim().toLowerCase()])];
    }
  }
  // Numbers that are already told apart are cracked as they are, with their words.
  const { notation, items, counts } = readCiphertext(text);
  const areApart = notation.name === 'numbers' && items.filter((item) => counts.has(item)).length === pairs.length;
  return (mayBeNumbers && areApart) || !isEven ? undefined : [squarePeel(text, signs)];
}

/** Whether a row says no more of its own column than of the row after it. */
function isShuffled(labels: Uint8Array): boolean {
  const [own, across] = [labels, labels.subarray(1)].map((some) => coincidence(pairsOf(some)));
  return own < 1.1 * across;
}

/** `spelt` is the keyword as the square in alphabetical order has it. */
function nihilistStep(spelt: string, plain: ReadonlyMap<string, string>, language: Language): Step {
  const known = squareUnder(SQUARE_LETTERS, plain);
  const shown = keywordOf([known], SQUARE_LETTERS, language);
  const keyword = Array.from(spelt, (letter) => (shown?.row ?? known)[SQUARE_LETTERS.indexOf(letter)]).join('');
  const key = `keyword ${keyword}; square: ${describeSquare(known, shown)}`;
  return stepFor({ cipher: 'nihilist', keyword, square: shown?.keyword || undefined }, key);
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
    return {
      ...peelWith({ cipher: 'nihilist', keyword }, text),
      stepUnder: (...known) => nihilistStep(keyword, ...known),
    };
  }
  return undefined;
}

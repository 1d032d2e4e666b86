// What can be counted in a text with no knowledge of its language. Symbols are numbers below `MAX_SYMBOLS`.
import { LETTER_COUNT } from '../notations/letters/letter-table';

export const MAX_SYMBOLS: number = 64;
const LONGEST_PERIOD = 40;
const SMALL_A = 97;

/** The places in the alphabet of a text's letters from A to Z. */
export function placesIn(text: string): Uint8Array {
  return Uint8Array.from(text.replace(/[^a-z]+/gi, '').toLowerCase(), (letter) => letter.charCodeAt(0) - SMALL_A);
}

export function countsOf(symbols: ArrayLike<number>, size: number = MAX_SYMBOLS): Int32Array {
  const counts = new Int32Array(size);
  for (let at = 0; at < symbols.length; at++) counts[symbols[at]]++;
  return counts;
}

/** The chance that two of some things are the same. */
export function coincidence(things: ArrayLike<number>, size?: number): number {
  const same = countsOf(things, size).reduce((sum, count) => sum + count * (count - 1), 0);
  return same / Math.max(1, things.length * (things.length - 1));
}

/** Whether some letters are as uneven as those of a language, which gives 1.7 or more where random ones give 1. */
export function isUneven(letters: ArrayLike<number>): boolean {
  return coincidence(letters) * LETTER_COUNT > 1.45;
}

/** How much oftener pairs of neighbours recur than they would in a shuffled text. A language gives 1.4 or more. */
function contact(symbols: Uint8Array): number {
  const pairs = Array.from(symbols.subarray(1), (symbol, at) => symbols[at] * MAX_SYMBOLS + symbol);
  return coincidence(pairs, MAX_SYMBOLS ** 2) / coincidence(symbols) ** 2;
}

export function isInOrder(symbols: Uint8Array): boolean {
  return contact(symbols) > 1.25;
}

/** How uneven the letters are when they are dealt into so many columns, where random ones give 1. */
export function unevennessAt(letters: Uint8Array, period: number): number {
  const counts = new Int32Array(period * LETTER_COUNT);
  let same = 0;
  for (let at = 0; at < letters.length; at++) same += counts[(at % period) * LETTER_COUNT + letters[at]]++;
  return (2 * same * LETTER_COUNT) / (letters.length * (letters.length / period - 1));
}

/** The shortest period at which some letters are as uneven as those of a language. */
export function periodOf(letters: Uint8Array): number | undefined {
  const periods = Array.from({ length: Math.min(LONGEST_PERIOD, Math.floor(letters.length / 20)) }, (_, at) => at + 1);
  return periods.find((period) => unevennessAt(letters, period) > 1.55);
}

const PAIR_COUNTS = new Uint16Array(MAX_SYMBOLS ** 2);

/** The number of ways to choose two equal pairs of neighbours. No substitution changes it. */
export function repeatedPairs(symbols: Uint8Array, length: number): number {
  let repeats = 0;
  PAIR_COUNTS.fill(0);
  for (let at = 1; at < length; at++) repeats += PAIR_COUNTS[symbols[at - 1] * MAX_SYMBOLS + symbols[at]]++;
  return repeats;
}

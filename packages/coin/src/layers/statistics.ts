// What can be counted in a text with no knowledge of its language. Symbols are numbers below `MAX_SYMBOLS`.
import { USUAL_PERIOD } from '../ciphers/bifid';
import { LETTER_COUNT } from '../notations/letters/letter-table';
import { range } from './peel';

export const MAX_SYMBOLS: number = 64;
const LONGEST_PERIOD = 40;
const LONGEST_BIFID_PERIOD = 20;
const SMALL_A = 97;
const SMALL_BIT = 32;
/** The symbol of every character that is no letter from A to Z. */
export const MARK: number = LETTER_COUNT;

/** For each character of a text, its place in the alphabet or `MARK`. */
export function symbolsIn(text: string): Uint8Array {
  const symbols = new Uint8Array(text.length);
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.codePointAt(at) as number;
    const place = (code | SMALL_BIT) - SMALL_A;
    symbols[count++] = place >= 0 && place < LETTER_COUNT ? place : MARK;
    if (code > 0xffff) at++;
  }
  return symbols.subarray(0, count);
}

/** The places in the alphabet of a text's letters from A to Z. */
export function placesIn(text: string): Uint8Array {
  return symbolsIn(text.replace(/[^a-z]+/gi, ''));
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

/** The shortest period at which some letters are as uneven as those of a language, and nearly as at any other. */
export function periodOf(letters: Uint8Array): number | undefined {
  const periods = range(1, Math.min(LONGEST_PERIOD, letters.length / 20));
  const unevenness = periods.map((period) => unevennessAt(letters, period));
  const enough = Math.max(1.5, Math.max(...unevenness) - 0.1 - 40 / letters.length);
  return periods.find((_, at) => unevenness[at] > enough);
}

/** For the first letters of a bifid reading, where the row and the column are among the coordinates of the cipher letters. */
export function bifidSources(count: number, period: number, length: number): [rows: Int32Array, columns: Int32Array] {
  const rows = Int32Array.from({ length }, (_, at) => 2 * at - (at % period));
  return [rows, rows.map((row, at) => row + Math.min(period, count - (at - (at % period))))];
}

/** The periods of bifid, by how much the two cipher letters that make a letter recur. The usual one has a start. */
export function bifidPeriods(letters: Uint8Array): number[] {
  const length = Math.min(3000, letters.length);
  const strengthOf = (period: number): number => {
    const [rows, columns] = bifidSources(letters.length, period, length);
    const strengths = [0, 1].map((half) => {
      const places = range(0, length - 1).filter((at) => rows[at] % 2 === half);
      const [firsts, seconds] = [rows, columns].map((sources) => places.map((at) => letters[sources[at] >> 1]));
      const pairs = firsts.map((first, at) => first * MAX_SYMBOLS + seconds[at]);
      return coincidence(pairs, MAX_SYMBOLS ** 2) / (coincidence(firsts) * coincidence(seconds)) || 0;
    });
    return strengths[0] + strengths[1] + (period === USUAL_PERIOD ? 120 / length : 0);
  };
  const periods = [...range(2, Math.min(LONGEST_BIFID_PERIOD, letters.length - 1)), letters.length];
  const strengths = new Map(periods.map((period) => [period, strengthOf(period)]));
  return periods.sort((a, b) => (strengths.get(b) as number) - (strengths.get(a) as number));
}

// Playfair and bifid, whose squares are found by simulated annealing.
import type { Work } from '@lab/core';
import { SIDE, SQUARE_LETTERS, squareOf } from '../ciphers/parts/square';
import { BACK, pairAfter } from '../ciphers/playfair';
import { lettersAt } from '../notations/letters/letter-table';
import type { Grams } from './grams';
import { cheapest, dice, logFactorial, type Peel, peelWith, range } from './peel';
import { coincidence, MAX_SYMBOLS, placesIn } from './statistics';

const CELLS = SIDE * SIDE;
const SEARCHED_LETTERS = 600;
const RUNS = 12;
const MOVES = 250_000;
/** In nats for each letter: the temperatures between which a run cools, and a cost that only a true reading has. */
const [HOT, COLD] = [0.016, 0.006];
const SOLVED = 2.62;
const LONGEST_PERIOD = 20;
const RAREST_FIRST = 'jzqxkvwbpygfmucdlhrsnioate';

/** Writes the reading under a square. `cells` has the place in it of each letter. */
type Reader = (square: Uint8Array, cells: Uint8Array, reading: Uint8Array) => void;

/** Mostly swaps two letters, and now and then two rows or columns, or the rows with the columns. */
function move(from: Uint8Array, to: Uint8Array, random: () => number): void {
  const kind = random();
  const size = kind < 0.9 ? CELLS : SIDE;
  const first = Math.floor(random() * size);
  const second = (first + 1 + Math.floor(random() * (size - 1))) % size;
  to.set(from);
  if (kind < 0.9) {
    to[first] = from[second];
    to[second] = from[first];
    return;
  }
  const swapped = (line: number): number => (line === first ? second : line === second ? first : line);
  for (let row = 0; row < SIDE; row++) {
    for (let column = 0; column < SIDE; column++) {
      const [movesRows, movesColumns] = [kind < 0.95, kind > 0.93];
      const source = SIDE * (movesRows ? swapped(row) : row) + (movesColumns ? swapped(column) : column);
      to[SIDE * row + column] = from[kind > 0.99 ? SIDE * column + row : source];
    }
  }
}

function* anneal(read: Reader, length: number, grams: Grams): Work<Uint8Array> {
  const random = dice();
  const [reading, cells] = [new Uint8Array(length), new Uint8Array(CELLS + 1)];
  let [square, next] = [placesIn(SQUARE_LETTERS), new Uint8Array(CELLS) as Uint8Array];
  let best = { square, cost: Number.POSITIVE_INFINITY };
  for (let run = 0; run < RUNS && best.cost > SOLVED * length; run++) {
    let present = Number.POSITIVE_INFINITY;
    for (let shuffles = 0; shuffles < 4 * CELLS; shuffles++) move(square.slice(), square, random);
    for (let moves = 0; moves < MOVES; moves++) {
      if (moves % 10_000 === 0) yield (run + moves / MOVES) / RUNS;
      // Once a run has found the square, it needs only to settle the rare letters.
      if (present < SOLVED * length) moves = Math.max(moves, MOVES - 10_000 + 1);
      move(square, next, random);
      for (let cell = 0; cell < CELLS; cell++) cells[next[cell]] = cell;
      read(next, cells, reading);
      const cost = grams.roughCost(reading, length);
      const temperature = length * (HOT + ((COLD - HOT) * moves) / MOVES);
      if (cost - present > -temperature * Math.log(random())) continue;
      [square, next, present] = [next, square, cost];
      if (cost < best.cost) best = { square: square.slice(), cost };
    }
  }
  return best.square;
}

/** Of some orders of a square's rows and columns that read alike, the shortest keyword that gives one. */
function shortestKeyword(square: Uint8Array, orders: [rows: number[], columns: number[]][]): string {
  const keywords = orders.map(([rows, columns]) => {
    const letters = lettersAt(rows.flatMap((row) => columns.map((column) => square[SIDE * row + column])));
    return letters.slice(
      0,
      range(1, CELLS).find((length) => squareOf(letters.slice(0, length)) === letters),
    );
  });
  return cheapest(keywords, ({ length }) => length) as string;
}

function ordersOf(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item) => ordersOf(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));
}

export function fitsSquare(letters: Uint8Array): boolean {
  return new Set(letters).size <= CELLS;
}

/** Runs a search on a square that may have J and lack another letter, which then stands in for J. */
export function* inSquareLetters(text: string, search: (text: string) => Work<Peel>): Work<Peel> {
  const absent = [...RAREST_FIRST].find((letter) => !text.toLowerCase().includes(letter)) ?? 'j';
  if (absent === 'j') return yield* search(text);
  const { step, keyCost, text: read } = yield* search(text.replace(/j/gi, absent));
  const key = `${step.key}, with J in the place of ${absent.toUpperCase()}`;
  return { step: { ...step, key }, keyCost, text: read.replaceAll(absent, 'j') };
}

export function hasNoDoubledPair(letters: Uint8Array): boolean {
  return letters.every((letter, at) => at % 2 === 1 || letter !== letters[at + 1]);
}

function onlyLetters(text: string): string {
  return /[^a-z\s]/i.test(text) ? lettersAt(placesIn(text)) : text;
}

export function* playfairLayer(text: string, grams: Grams): Work<Peel> {
  const letters = placesIn(text).subarray(0, SEARCHED_LETTERS);
  const length = letters.length & ~1;
  const undone = Uint8Array.from(
    range(0, CELLS * CELLS - 1).flatMap((at) => pairAfter(Math.floor(at / CELLS), at % CELLS, BACK)),
  );
  const read: Reader = (square: Uint8Array, cells: Uint8Array, reading: Uint8Array): void => {
    for (let at = 0; at < length; at += 2) {
      const pair = 2 * (CELLS * cells[letters[at]] + cells[letters[at + 1]]);
      reading[at] = square[undone[pair]];
      reading[at + 1] = square[undone[pair + 1]];
    }
  };
  const turns = range(0, SIDE - 1).map((turn) => range(0, SIDE - 1).map((line) => (line + turn) % SIDE));
  const orders = turns.flatMap((rows) => turns.map((columns): [number[], number[]] => [rows, columns]));
  const keyword = shortestKeyword(yield* anneal(read, length, grams), orders);
  return peelWith({ cipher: 'playfair', keyword }, onlyLetters(text), logFactorial(CELLS));
}

/** For each letter of a reading, where its row and its column are among the coordinates of the cipher letters. */
function bifidSources(count: number, period: number, length: number): [rows: Int32Array, columns: Int32Array] {
  const rows = Int32Array.from({ length }, (_, at) => 2 * at - (at % period));
  return [rows, rows.map((row, at) => row + Math.min(period, count - (at - (at % period))))];
}

/** The period under which the two cipher letters that make a letter recur most, if they recur more than by chance. */
export function bifidPeriod(letters: Uint8Array): number | undefined {
  const strengthOf = (period: number): number => {
    const [rows, columns] = bifidSources(letters.length, period, letters.length);
    const strengths = [0, 1].map((half) => {
      const places = range(0, letters.length - 1).filter((at) => rows[at] % 2 === half);
      const [firsts, seconds] = [rows, columns].map((sources) => places.map((at) => letters[sources[at] >> 1]));
      const pairs = firsts.map((first, at) => first * MAX_SYMBOLS + seconds[at]);
      return coincidence(pairs, MAX_SYMBOLS ** 2) / (coincidence(firsts) * coincidence(seconds));
    });
    return (strengths[0] + strengths[1]) / 2;
  };
  const period = cheapest([...range(2, LONGEST_PERIOD), letters.length], (each) => -strengthOf(each));
  return period && strengthOf(period) > 1.08 ? period : undefined;
}

export function* bifidLayer(text: string, period: number, grams: Grams): Work<Peel> {
  const letters = placesIn(text);
  const length = Math.min(SEARCHED_LETTERS, letters.length);
  // A coordinate is named by twice its letter, and one more if it is the column.
  const [rows, columns] = bifidSources(letters.length, period, length).map((sources) =>
    Uint8Array.from(sources, (source) => 2 * letters[source >> 1] + (source & 1)),
  );
  const coordinates = new Uint8Array(2 * (CELLS + 1));
  const read: Reader = (square: Uint8Array, _: Uint8Array, reading: Uint8Array): void => {
    for (let cell = 0; cell < CELLS; cell++) {
      coordinates[2 * square[cell]] = cell / SIDE;
      coordinates[2 * square[cell] + 1] = cell % SIDE;
    }
    for (let at = 0; at < length; at++) reading[at] = square[SIDE * coordinates[rows[at]] + coordinates[columns[at]]];
  };
  const orders = ordersOf(range(0, SIDE - 1)).map((order): [number[], number[]] => [order, order]);
  const keyword = shortestKeyword(yield* anneal(read, length, grams), orders);
  return peelWith({ cipher: 'bifid', keyword, period }, onlyLetters(text), logFactorial(CELLS));
}

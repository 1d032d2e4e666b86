// Each search of the kernel must give the cost that a plain reading under its key has.
import { finish } from '@lab/core';
import { expect, test } from 'vitest';
import { english } from '../english';
import { decrypt, encipher, keyFromSettings, Random } from '../index';
import { SHAPES, sourcesOf } from '../keys/routes';
import { lettersAt } from '../notations/letters/letter-table';
import { undoLayer } from '../texts/decrypt';
import { Grams } from './grams';
import { GRAM_UNITS, MAX_SCORED, runTrial, SQUARE_ROOM } from './kernel';
import { range } from './peel';
import { race, runErrand } from './race';
import { climb } from './routes';
import { bifid, fourSquare, fractionatedMorse, playfair } from './square-ciphers';
import { placesIn } from './statistics';

const grams = Grams.of(english.open());
const { table } = grams;
const random = new Random(5);
const noise = (length, size = 26) => Uint8Array.from({ length }, () => random.randint(0, size - 1));
const squareNoise = (length) => noise(length).map((letter) => (letter === 9 ? 8 : letter));
const cooling = (seed) => ({ seed, moves: 300, hot: 3, cold: 1 });
/** The kernel starts a reading after three As, and ends that of a substitution with three more. */
const padded = (letters, after = 0) => grams.roughCost(Uint8Array.from([0, 0, 0, ...letters, ...Array(after).fill(0)]));

function equalPairs(things) {
  const counts = new Map();
  for (const thing of things) counts.set(thing, (counts.get(thing) ?? 0) + 1);
  return [...counts.values()].reduce((sum, count) => sum + (count * (count - 1)) / 2, 0);
}

function repeats(symbols) {
  const runs = (size) => range(2, symbols.length - 1).map((at) => symbols.slice(at + 1 - size, at + 1).join());
  return equalPairs(runs(2)) + 4 * equalPairs(runs(3));
}

const MEASURES = {
  grams: (reading) => grams.roughCost(Uint8Array.from(reading)) * GRAM_UNITS,
  repeats: (reading) => -repeats(reading),
  coordinates: (reading) =>
    -repeats(range(0, (reading.length >> 1) - 1).map((at) => `${reading[2 * at]}/${reading[2 * at + 1]}`)),
  period: (reading, period) =>
    -equalPairs(reading.filter((each) => each < 26).map((each, at) => `${at % period}/${each}`)),
};

test.each(
  SHAPES.filter((shape) => shape !== 'snake').flatMap((shape) =>
    Object.keys(MEASURES).map((measure) => [shape, measure]),
  ),
)('%s by %s', (shape, measure) => {
  for (const [count, widest] of [
    [12, 3],
    [90, 9],
    [700, 20],
    [5000, 200],
    [100_000, 12],
  ]) {
    const width = random.randint(2, widest);
    const size = { grams: 26, coordinates: 6 }[measure] ?? 27;
    const symbols = noise(shape === 'blocks' ? count - (count % width) : count, size);
    const period = random.randint(1, 40);
    const start = { shape, order: range(0, width - 1), offset: random.randint(0, 2 * width - 3) };
    const { route, cost } = climb(start, { symbols, measure, period, length: count, table }, Number(count < 100));
    const reading = Array.from(sourcesOf(route, symbols.length).subarray(0, MAX_SCORED), (source) => symbols[source]);
    expect(route.order.toSorted((a, b) => a - b)).toEqual(range(0, route.order.length - 1));
    expect(cost * GRAM_UNITS + 0).toBe(MEASURES[measure](reading, period) + 0);
  }
});

test.each([
  [40, 1],
  [500, 7],
  [MAX_SCORED, 40],
])('%i letters under %i alphabets', (length, period) => {
  const symbols = noise(length);
  const { key, cost } = runTrial({ search: 'alphabets', symbols, period, ...cooling(length) }, table);
  expect(new Set(key.subarray(26 * period - 26, 26 * period)).size).toBe(26);
  expect(cost).toBe(
    padded(
      symbols.map((symbol, at) => key[(at % period) * 26 + symbol]),
      3,
    ),
  );
});

test.each([
  [100, 27],
  [MAX_SCORED, 200],
])('%i of %i homophones', (length, symbolCount) => {
  const symbols = noise(length, symbolCount);
  const { key, cost } = runTrial({ search: 'homophones', symbols, symbolCount, spread: 1, ...cooling(1) }, table);
  const reading = symbols.map((symbol) => key[symbol]);
  const uses = range(0, 25).map((letter) => reading.filter((each) => each === letter).length);
  const spread = uses.reduce((sum, count) => sum + count * Math.log(count || 1), 0);
  expect(Math.abs(cost - padded(reading, 3) - spread)).toBeLessThan(1);
});

test.each(['from-start', 'onward', 'free'])('squares that are filled %s', (filling) => {
  for (const length of [2, 46, 500]) {
    const letters = squareNoise(length);
    const text = lettersAt(letters);
    const period = random.randint(2, 20);
    const byTable = (settings) => (key) =>
      decrypt(text, keyFromSettings({ ...settings, keyword: lettersAt(key.subarray(0, 25)) }));
    const byTwo = (key) =>
      undoLayer(text, {
        cipher: 'four-square',
        squares: [0, SQUARE_ROOM].map((at) => lettersAt(key.subarray(at, at + 25))),
      });
    for (const [{ reading }, read] of [
      [playfair(letters), byTable({ cipher: 'playfair' })],
      [bifid(letters, period), byTable({ cipher: 'bifid', period })],
      [fourSquare(letters), byTwo],
    ]) {
      const { key, cost } = runTrial({ search: 'squares', ...reading, filling, ...cooling(length) }, table);
      expect(cost).toBe(padded(placesIn(read(key))));
    }
  }
});

test('a listed keyword reads fractionated Morse at the cost of its letters and gaps', () => {
  const words = Uint8Array.from(['melon', 'lemon', 'jazz'].flatMap((word) => [word.length, ...placesIn(word)]));
  const key = keyFromSettings({ cipher: 'fractionated-morse', keyword: 'lemon' });
  const { ciphertext } = encipher('meet me at the gate by the old oak ', { key });
  const { reading } = fractionatedMorse(placesIn(ciphertext));
  const outcome = runTrial({ search: 'keywords', ...reading, filling: 'from-start', words }, table);
  expect(lettersAt(outcome.key.subarray(0, 26))).toBe('lemonabcdfghijkpqrstuvwxyz');
  expect(Math.abs(outcome.cost - padded(placesIn('meetmeatthegatebytheoldoak')) - 8.5)).toBeLessThan(0.6);
});

test.each([
  ['is quick', (answer) => answer()],
  ['never answers', () => {}],
])('a race ends the same with a crew that %s', (_, deliver) => {
  const symbols = noise(200);
  const trials = range(0, 24).map((seed) => ({ search: 'alphabets', symbols, period: 1, ...cooling(seed) }));
  const costsWith = (crew) => {
    const costs = [];
    finish(race(trials, table, crew, ({ cost }) => costs.push(cost) === 23));
    return costs;
  };
  let stopped: AbortSignal;
  const crew = ({ nextJob, onAnswer, signal }) => {
    stopped = signal;
    for (const errand of [nextJob(), nextJob(), nextJob()].reverse())
      deliver(() => onAnswer(runErrand(structuredClone(errand))));
  };
  expect(costsWith(crew)).toEqual(costsWith(undefined));
  expect(stopped.aborted).toBe(true);
});

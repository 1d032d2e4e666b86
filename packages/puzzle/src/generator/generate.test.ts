import { finish } from '@lab/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMask } from '../formats/mask';
import {
  FitError,
  formatPuzzle,
  generateBookletWork,
  generateBookWork,
  generatePuzzle,
  generatePuzzleWork,
  parseDirections,
  pathOf,
  Random,
  solve,
} from '../index';
import { ENGLISH_RUDE_WORDS } from '../languages/rude-words';
import { cellsOf, fold, lettersOf } from '../letters';
import { foldGrid, footprint, occurrences, strays } from '../testing/plain';
import { drawWords, nonsenseWord } from '../testing/word-lists';

const ALL = parseDirections('all');
const sized = (width, height = width) => ({ size: { width, height } });
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

/** Makes a puzzle, and checks all that every puzzle promises. */
function make(words, options = {}, seed = 1) {
  const puzzle = generatePuzzle(words, options, new Random(seed));
  const { grid, key } = puzzle;
  expect(key.map(({ word }) => word)).toEqual(words);
  for (const placement of key) {
    expect(pathOf(placement).map(({ row, column }) => fold(grid[row][column]))).toEqual(lettersOf(placement.word));
    const hosts = key.filter((other) => footprint(placement).every((cell) => footprint(other).includes(cell)));
    expect(hosts).toEqual([placement]);
  }
  expect(strays(grid, key, [...words, ...ENGLISH_RUDE_WORDS, ...(options.forbid ?? [])])).toEqual([]);
  return puzzle;
}

function failure(words, options) {
  try {
    return generatePuzzle(words, options, new Random(1));
  } catch (error) {
    return error;
  }
}

test.each([
  ['tin platinum erbium terbium', sized(12)],
  ['sun sunflower', {}],
  ['level noon', {}],
  ['stop pots a at cat', {}],
  ['giraffe ox', sized(7, 3)],
  ['class grape peacock', {}],
])('%s are all placed, each in a place of its own', (words, options) => {
  for (const seed of seeds(5)) make(words.split(' '), options, seed);
});

test('a rectangle is width by height', () => {
  expect(make(['giraffe', 'ox'], sized(7, 3)).grid.map((cells) => cells.length)).toEqual([7, 7, 7]);
});

test('spaces take no cell, and a grapheme takes one', () => {
  const forward = { directions: ['forward'] };
  expect(make(['ice cream'], { ...sized(8, 1), ...forward }).grid).toEqual([[...'ICECREAM']]);
  expect(make(['किताब'], { ...sized(3, 1), ...forward }).grid).toEqual([['कि', 'ता', 'ब']]);
});

test.each([
  [['кот', 'дом'], /^\p{sc=Cyrillic}+$/u],
  [['γάτα', 'σκύλος'], /^[Α-Ω]+$/],
  [['ねこ', 'いぬ'], /^\p{sc=Hiragana}+$/u],
  [['1066', '1789'], /^\d+$/],
])('the filler for %s is in their script', (words, script) => {
  const letters = make(words, sized(10)).grid.flat();
  expect(letters.join('')).toMatch(script);
  expect(new Set(letters).size).toBeGreaterThan(8);
});

test('with filler of a, c and t, cat still occurs once', () => {
  for (const seed of seeds(8)) {
    const { grid } = make(['cat'], { ...sized(15), filler: 'act', case: 'lower' }, seed);
    expect(occurrences(grid, 'cat')).toHaveLength(1);
    expect(grid.flat().join('')).toMatch(/^[act]{225}$/);
  }
});

test('a forbidden word occurs in no direction', () => {
  for (const seed of seeds(8)) {
    const { grid } = make(['dog'], { ...sized(15), filler: 'a,b,d,g,o', forbid: ['bad'] }, seed);
    expect(occurrences(foldGrid(grid), 'bad')).toEqual([]);
  }
});

test('lists of few letters, which repeat by chance all the time, still give sound puzzles', () => {
  const word = fc.string({ unit: fc.constantFrom(...'astie'), minLength: 3, maxLength: 6 });
  const lists = fc.uniqueArray(word, { minLength: 1, maxLength: 12 });
  const levels = fc.constantFrom('easy', 'medium', 'hard');
  fc.assert(
    fc.property(lists, levels, fc.nat(), (words, level, seed) => void make(words, { level }, seed)),
    { seed: 1, numRuns: 40 },
  );
});

test('a load of 1 fits 15x15', () => {
  for (const seed of seeds(3)) {
    const random = new Random(seed);
    const words = drawWords(() => nonsenseWord(random, 4, 10), 225);
    make(words, { ...sized(15), directions: ALL }, seed);
  }
});

test('directions are evenly mixed, and only those allowed', () => {
  const random = new Random(1);
  const words = drawWords(() => nonsenseWord(random, 6, 6), 16 * 6);
  const used = (options) =>
    make(words, options)
      .key.map(({ direction }) => direction)
      .sort();
  const each = (names, times) => names.flatMap((name) => Array(times).fill(name)).sort();
  expect(used({ directions: ALL })).toEqual(each(ALL, 2));
  expect(used({})).toEqual(each(['forward', 'down', 'backward', 'up'], 4));
  expect(used({ level: 'easy' })).toEqual(each(['forward', 'down'], 8));
  expect(used({ level: 'hard', directions: ['up'] })).toEqual(each(['up'], 16));
});

test('the hard level plants beginnings of the words', () => {
  const words = ['kumquat', 'jackfruit', 'physalis'];
  const beginnings = (level) =>
    solve(make(words, { ...sized(14), level }).grid, ['kumq', 'jackf', 'phys']).found.length;
  expect([beginnings('easy'), beginnings('hard')]).toEqual([3, 9]);
});

test.each(['circle', 'diamond', 'triangle', 'heart', 'star', 'cross', 'ring'])('a %s is symmetrical', (shape) => {
  const isCell = make(['apple', 'banana', 'cherry'], { shape, ...sized(15) }).grid.map((cells) => cells.map(Boolean));
  expect(isCell.map((flags) => flags.toReversed())).toEqual(isCell);
  expect(isCell[0][0]).toBe(false);
});

test('a mask sets the size, or is stretched to one', () => {
  const shape = parseMask('###\n#\n#');
  const outline = (options) => make(['cat', 'cow'], { shape, ...options }).grid.map((cells) => cells.join('').length);
  expect([outline({}), outline(sized(6, 3))]).toEqual([
    [3, 1, 1],
    [6, 2, 2],
  ]);
});

test.each([
  ['well done!', {}],
  ['the cat sat', {}],
  ['hello, class', sized(60)],
  ['a lot of words here', sized(5)],
])('the first spare cells spell %j', (message, options) => {
  const { grid, key } = make(['cat', 'horse', 'hen'], { message, ...options });
  const taken = key.flatMap(footprint);
  const spare = grid.flatMap((cells, row) => cells.filter((_, column) => !taken.includes(`${row},${column}`)));
  expect(spare.join('')).toMatch(new RegExp(`^${cellsOf(message).join('')}`, 'i'));
});

test('a list that does not fit names what is left over, and a size that fits', () => {
  const words = ['ox', 'hippopotamus'];
  const error = failure(words, sized(5));
  expect(error).toBeInstanceOf(FitError);
  expect(error).toMatchObject({ code: 'does-not-fit', leftOver: ['hippopotamus'], sizeThatFits: sized(12).size });
  expect(error.message).toContain('"hippopotamus"; the list fits 12x12');
  const crowd = ['north', 'south', 'east', 'west', 'compass', 'needle'].map((word) => word.slice(0, 4));
  make(crowd, { size: failure(crowd, sized(4, 2)).sizeThatFits }, 2);
});

test('repeats are remarked on', () => {
  const notices = [];
  const { words, key } = generatePuzzle(['well', 'WELL', "we'll"], { onNotice: (notice) => notices.push(notice) });
  expect([words, footprint(key[0])]).toEqual([['well', "we'll"], footprint(key[1])]);
  expect(notices).toEqual([expect.stringContaining('is repeated'), expect.stringContaining('share one place')]);
});

test.each([
  [[], {}, 'no-words'],
  [['--'], {}, 'no-letters'],
  [['cat'], sized(201), 'too-large'],
  [['cat'], sized(0), 'invalid-value'],
  [seeds(5001).map(String), {}, 'too-large'],
  [seeds(600).map((index) => String(index).padEnd(150, 'a')), {}, 'does-not-fit'],
  [['cat'], { directions: ['sideways'] }, 'bad-direction'],
  [['cat'], { shape: 'blob' }, 'invalid-value'],
  [['cat'], { filler: 'o', forbid: ['oo'] }, 'bad-filler'],
  [['cat'], { message: 'z', forbid: ['z'] }, 'bad-message'],
])('bad request %# is refused', (words, options, code) => {
  expect(failure(words, options).code).toBe(code);
});

test('it can be stopped', () => {
  expect(failure(['cat'], { signal: AbortSignal.abort() }).name).toBe('AbortError');
});

test('as work it gives the same puzzle, and its progress rises through placing and filling', () => {
  const words = ['cat', 'horse', 'hen'];
  const options = { ...sized(100), level: 'hard', message: 'hello' };
  const fractions = [];
  const onProgress = (fraction) => fractions.push(fraction);
  expect(finish(generatePuzzleWork(words, options, new Random(1)), { onProgress })).toEqual(
    generatePuzzle(words, options, new Random(1)),
  );
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(new Set(fractions).size).toBeGreaterThan(10);
  expect(fractions.filter((fraction) => !(fraction >= 0 && fraction <= 1))).toEqual([]);
});

test('each puzzle of a booklet is the one that its seed gives', () => {
  const booklet = (count, firstSeed) => finish(generateBookletWork(['cat', 'hen'], {}, { count, firstSeed }));
  expect(booklet(2, 5)).toEqual([5, 6].map((seed) => ({ ...make(['cat', 'hen'], {}, seed), seed })));
  expect(() => booklet(0, 5)).toThrow('count must be');
  expect(() => booklet(2, Number.MAX_SAFE_INTEGER)).toThrow(expect.objectContaining({ option: 'firstSeed' }));
});

test("a book is in the order of its lists' names, each under its own title", () => {
  const names = ['a/week 10.txt', 'a/week 2.txt', 'a/02_river_birds.csv', 'a/7.txt', 'a/1 Corinthians.md', 'a/z.txt'];
  const lists = names.map((name) => ({ name, words: ['cat'], title: name === 'a/z.txt' ? 'Zoo' : undefined }));
  expect(finish(generateBookWork(lists, {}, { firstSeed: 5 })).map(({ title, seed }) => `${seed} ${title}`)).toEqual([
    '5 1 Corinthians',
    '6 river birds',
    '7 undefined',
    '8 week 2',
    '9 week 10',
    '10 Zoo',
  ]);
});

test.each([
  ['Rivers/Lakes|3-D Shapes|Web 2.0|1984.txt|7 Wonders', '3-D Shapes|7 Wonders|1984|Rivers/Lakes|Web 2.0'],
  ['1-birds.txt|2_trees.md|3-D Shapes.txt|10 Fish', 'birds|trees|3-D Shapes|Fish'],
  ['7 Wonders|101 Dalmatians', '7 Wonders|101 Dalmatians'],
])('the names %s give the titles %s', (names, titles) => {
  const lists = names.split('|').map((name) => ({ name, words: ['cat'] }));
  expect(finish(generateBookWork(lists)).map(({ title }) => title)).toEqual(titles.split('|'));
});

test("a list's themes keep their own order", () => {
  const themes = ['Zoo', 'Farm'].map((title) => ({ title, words: ['cat'] }));
  const lists = [
    { name: 'b', words: ['cat'], themes },
    { name: 'a', words: ['cat'] },
  ];
  expect(finish(generateBookWork(lists)).map(({ title }) => title)).toEqual(['a', 'Zoo', 'Farm']);
});

test('a book names every list that does not fit', () => {
  const lists = ['giraffe', 'ox', 'elephant'].map((word, index) => ({ name: `${index}.txt`, words: [word] }));
  expect(() => finish(generateBookWork(lists, sized(4), { firstSeed: 1 }))).toThrow(
    /^0.txt: .*giraffe.*\n2.txt: .*elephant/,
  );
});

test('a seed gives the same puzzle everywhere', () => {
  expect(formatPuzzle(make(['cat', 'dog', 'horse'], {}, 7))).toMatchInlineSnapshot(`
    "cat,dog,horse
    HUPTPD
    OGVANE
    RPDCNO
    SJGODE
    EONARA
    IPPAPU
    "
  `);
});

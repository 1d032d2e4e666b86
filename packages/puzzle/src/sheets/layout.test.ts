import { finish } from '@lab/core';
import { describe, expect, test } from 'vitest';
import { generatePuzzle, LANGUAGES, Random } from '../index';
import { nonsenseWord } from '../testing/word-lists';
import { drawBook } from './book';
import { layOutHandout } from './layout';
import { styleOf } from './style';

const measure = (text) => 0.6 * text.length;
const textsOf = (page) => page.filter(({ kind }) => kind === 'text');
const linesOf = (page) => textsOf(page).map(({ text }) => text.replaceAll('\u00a0', ' '));
const leftOf = ({ text, x, size, align }) => x - { start: 0, middle: 0.5, end: 1 }[align] * measure(text) * size;
const rightOf = (mark) => leftOf(mark) + measure(mark.text) * mark.size;
const handout = (puzzle, options = {}, kind = 'puzzle') =>
  layOutHandout({ puzzle, kind }, styleOf(puzzle, options, measure));

const clues = { otter: 'a river mammal', 'sea cow': 'a manatee', 'x-ray': 'a picture of bones' };
const river = generatePuzzle(
  Object.keys(clues),
  { clues, secret: ['pike'], level: 'easy', title: 'River' },
  new Random(1),
);

/** The pairs of texts that run into each other. */
function collisions(page) {
  const texts = textsOf(page).filter(({ text }) => text.length > 1);
  const overlap = (a, b) =>
    leftOf(a) < rightOf(b) && leftOf(b) < rightOf(a) && a.y > b.y - b.size && b.y > a.y - a.size;
  return texts.flatMap((a, index) =>
    texts
      .slice(0, index)
      .filter((b) => overlap(a, b))
      .map((b) => [a.text, b.text]),
  );
}

test.each([
  [1, { paper: 'letter' }],
  [30, { paper: 'a5' }],
  [30, { paper: 'a4', list: 'clues', language: 'he' }],
  [120, { paper: '6x9in', list: 'clues' }],
  [900, { paper: 'letter' }],
  [12, { paper: 'a4', largePrint: true, list: 'clues', language: 'de' }],
  [15, { paper: 'letter', largePrint: true }],
])('all of %i words are on the paper, apart and large enough, with %j', (count, options) => {
  const random = new Random(count);
  const words = Array.from({ length: count }, () => nonsenseWord(random, 8, 12));
  const made = generatePuzzle(words, { message: 'well done', language: 'en' }, random);
  const wordy = words.map((word, index) => [word, `${'and so on '.repeat(index % 9)}${word}`]);
  const puzzle = { ...made, seed: 1, title: 'long '.repeat(count > 20 ? 30 : 8), clues: new Map(wordy) };
  const pages = handout(puzzle, options);
  const { width, height } = styleOf(puzzle, options, measure).paper;
  expect(
    pages
      .flatMap(linesOf)
      .join(' ')
      .split(' ')
      .filter((text) => words.includes(text)),
  ).toEqual(words);
  const isOff = (mark) => leftOf(mark) < 30 || rightOf(mark) > width - 30 || mark.y > height - 18;
  expect(pages.flatMap(textsOf).filter((mark) => isOff(mark) || (options.largePrint && mark.size < 18))).toEqual([]);
  expect(pages.flatMap(collisions)).toEqual([]);
});

test('large print refuses a grid that it cannot hold, and names one that it can', () => {
  const square = (side) => ({ grid: Array(side).fill(Array(side).fill('a')), words: ['b'], key: [] });
  expect(() => handout(square(24), { largePrint: true })).toThrow(/24x24 grid is too large.*room for 23x/);
  expect(handout(square(23), { largePrint: true })).toHaveLength(1);
});

test('clues stand in place of the words, and only the key has the answers and the secret words', () => {
  const sheet = linesOf(handout(river, { list: 'clues' })[0]);
  expect(sheet).toEqual(expect.arrayContaining(['a river mammal (5)', 'a manatee (3, 3)', 'a picture of bones (1-3)']));
  expect(sheet.join()).not.toMatch(/otter|pike/);
  expect(linesOf(handout(river, { list: 'clues' }, 'key')[0]).join()).toContain('1,otter,2,sea cow,3,x-ray,★,pike');
  expect(() => handout({ ...river, clues: undefined }, { list: 'clues' })).toThrow('"River" has no clues');
});

test('with the words hidden, only their number is given', () => {
  const sheet = linesOf(handout(river, { list: 'count' })[0]);
  expect([sheet.includes('Words to find: 3'), sheet.includes('otter')]).toEqual([true, false]);
});

test('the instruction names the directions used, as the language reads', () => {
  const key = ['backward', 'down', 'up-forward'].map((direction) => ({ word: 'a', row: 0, column: 0, direction }));
  const instruction = (language) => linesOf(handout({ grid: [['a']], words: ['a'], key, language })[0])[3];
  expect(instruction('en')).toBe('Find the words. They run down ↓, backwards ←, diagonally ↗.');
  expect(instruction('he')).toContain('שמאלה ←, למטה ↓');
});

test('labels are those of the language, or your own', () => {
  for (const { code } of LANGUAGES.slice(1)) {
    expect(linesOf(handout(river, { language: code })[0]).join()).not.toMatch(/Find the|They run|\{/);
  }
  const labels = { name: 'Enw', date: '', count: 'Geiriau:' };
  const sheet = linesOf(handout(river, { language: 'cy', labels, list: 'count' })[0]);
  expect([sheet[0], sheet[1], sheet.at(-1)]).toEqual(['Enw', 'River', 'Geiriau: 3']);
});

describe('a book', () => {
  function book(count, { title = '', front, solutionsPerPage, first = river, ...options } = {}) {
    const puzzles = Array.from({ length: count }, (_, index) => ({
      ...(index ? river : first),
      title: `Walk ${index + 1}`,
      seed: 7,
    }));
    const pages = [];
    const styleFor = (puzzle) => styleOf(puzzle, { paper: '6x9in', book: true, ...options }, measure);
    finish(
      drawBook(
        {
          puzzles,
          title,
          subtitle: '',
          author: '',
          copyright: [],
          ...front,
          kinds: ['puzzle', 'key'],
          solutionsPerPage,
        },
        styleFor,
        {
          addPage: (page) => pages.push(page),
        },
      ),
    );
    return pages;
  }
  /** The left and right margins, from the page number, which is centred between them. The outer one is 36. */
  const lean = (page) => 2 * (textsOf(page).at(-1).x - 216);

  test('has page numbers, no name, date or seed, and solutions that name their pages', () => {
    const pages = book(5, { title: 'Walks' }).map(linesOf);
    expect(pages.map((lines) => lines.at(-1))).toEqual(['Walks', undefined, ...'3456789']);
    expect(pages.flat().join()).not.toMatch(/Name|Date|Seed/);
    expect(pages[3]).toContain('Walk 2');
    expect(pages[7].join()).toMatch(/^Solutions,Walk 1,Puzzle 1 · Page 3,.*★ pike,Walk 2,Puzzle 2 · Page 4/);
  });

  test('has its copyright behind the title, then the instructions, and starts on a front', () => {
    const front = { subtitle: 'Five', author: 'A Club', copyright: ['© A Club'], hasInstructions: true };
    const pages = book(5, { title: 'Walks', front }).map((page) => linesOf(page).join(' '));
    expect(pages.slice(0, 2)).toEqual(['Walks Five A Club', 'Walks © A Club']);
    expect(pages[2]).toMatch(/^How to play Find the words.*Solutions · Page 10 3$/);
    expect([pages[3], pages[4].slice(0, 8), pages[9].slice(0, 9)]).toEqual(['', 'Puzzle 1', 'Solutions']);
  });

  test.each([
    [15, 'words', 4],
    [15, 'clues', 4],
    [20, 'words', 2],
    [30, 'words', 1],
  ])('of side %i, listing %s, keeps to 7 and 0.75 points with %i solutions to a page', (side, list, perPage) => {
    const size = { width: side, height: side };
    const first = generatePuzzle(Object.keys(clues), { clues, size, message: 'hello' }, new Random(1));
    const pages = book(4, { first, list });
    expect(pages).toHaveLength(4 + 4 / perPage);
    expect(pages.flat().filter((mark) => (mark.kind === 'text' ? mark.size < 7 : mark.width < 0.75))).toEqual([]);
  });

  test.each(['letter', 'a4'])('in large print on %s has 20 words under a grid of 17x17', (paper) => {
    const random = new Random(1);
    const words = Array.from({ length: 20 }, () => nonsenseWord(random, 5, 10));
    const first = generatePuzzle(words, { size: { width: 17, height: 17 }, level: 'hard' }, random);
    expect(book(1, { first, paper, largePrint: true })).toHaveLength(2);
  });

  test('sets a list that runs over opposite its grid', () => {
    const first = { ...river, words: Array.from({ length: 240 }, (_, index) => `word${index}`) };
    const pages = book(2, { first }).map(linesOf);
    expect(pages.map(([top]) => top)).toEqual(['Word Search', 'Puzzle 1', 'Walk 1', 'Puzzle 2', 'Solutions']);
    expect(pages[4].join()).toMatch(/Puzzle 1 · Page 2.*Puzzle 2 · Page 4/);
  });

  test.each([1, 2, 4, 6])('has %i solutions to a page, clear of each other', (solutionsPerPage) => {
    const back = book(12, { solutionsPerPage, list: 'clues' }).slice(12);
    expect([back.length, back.flatMap(collisions)]).toEqual([12 / solutionsPerPage, []]);
  });

  test('has mirrored margins, with a gutter that grows with its pages', () => {
    expect(book(120).slice(0, 2).map(lean)).toEqual([9, -9]);
    expect(book(121).slice(0, 2).map(lean)).toEqual([18, -18]);
    expect(book(2, { language: 'ar' }).slice(0, 2).map(lean)).toEqual([-9, 9]);
  });
});

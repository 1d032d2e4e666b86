import { markLine, newHunt } from '@lab/puzzle/ui/page';
import { expect, test } from 'vitest';
import { withRole } from './column-roles';
import { bookLists, listOf, sheetPuzzles } from './making';
import { begunHunt, puzzleFormat } from './state';

const hunt = newHunt({ grid: [['O', 'X']], words: ['ox'] });

test('each visitor draws seeds of their own, and gives no hints unasked', () => {
  const examples = [puzzleFormat.example(), puzzleFormat.example()];
  expect(new Set(examples.flatMap(({ settings, book }) => [settings.seed, book.settings.seed])).size).toBe(4);
  expect(examples[0].sheet.givesHints).toBe(false);
  expect(puzzleFormat.read(examples[0], 2)).toEqual(examples[0]);
});

test('work of version 1 gives its settings to both the sheet and the book', () => {
  const { sheet, book, ...rest } = puzzleFormat.example();
  const settings = { ...rest.settings, paper: 'a5', seed: '1' };
  const stored = {
    ...rest,
    settings: { ...settings, sort: undefined },
    sheet: { ...sheet, givesHints: undefined, roles: undefined },
    book: { title: '', solutions: '', lists: book.lists.map(({ name, text }) => ({ name, text })) },
  };
  expect(puzzleFormat.read(stored, 1)).toEqual({ ...rest, settings, sheet, book: { ...book, settings } });
  expect(puzzleFormat.read({ tab: 'handout', hunt }, 1)).toEqual({ tab: 'handout', hunt, givesHints: false });
});

test('chosen roles always leave a column of words, and count only for a list with as many columns', () => {
  expect(withRole(['word', 'other', 'clue'], 0, 'clue')).toEqual(['clue', 'other', 'word']);
  expect(withRole(['word', 'clue'], 0, 'other')).toEqual(['other', 'word']);
  const wordsOf = (list) => listOf({ list, readAs: '', roles: 'clue,word' }, {}).words;
  expect([wordsOf('cat,chat\ndog,chien'), wordsOf('cat\ndog')]).toEqual([
    ['chat', 'chien'],
    ['cat', 'dog'],
  ]);
});

test('a game that has begun outlasts a change of the sheet', () => {
  const begun = markLine(hunt, { from: { row: 0, column: 0 }, to: { row: 0, column: 1 } });
  expect(begunHunt({ hunt: begun })).toBe(begun);
  expect(begunHunt({ hunt })).toBeUndefined();
});

test.each([
  ['words', 2],
  ['count', 2],
  ['clues', 0],
])('a sheet and a book that list %s tell of definitions that they leave off', async (listing, count) => {
  const { sheet, settings } = puzzleFormat.example();
  const text = 'otter: a river mammal\nheron: a tall wader';
  const notices = [];
  const listeners = { onNotice: (notice) => notices.push(notice) };
  await sheetPuzzles({ ...sheet, list: text }, { ...settings, listing }, 1, listeners);
  bookLists({ lists: [{ name: 'River', text }], settings: { ...settings, listing } }, listeners);
  expect(notices.filter((notice) => notice.includes('definitions are left off'))).toHaveLength(count);
});

import { expect, test } from 'vitest';
import * as classic from './index';

const puzzle = 'abcd\nefgh\nijkl\n';

test('players and winners', () => {
  expect([true, false].map(classic.getCurrentPlayer)).toEqual(['player one', 'player two']);
  expect([10, 4, 2].map((score) => classic.getWinner(score, 4))).toEqual([
    'player one wins',
    'tie game',
    'player two wins',
  ]);
});

test.each([puzzle, puzzle.trimEnd(), puzzle.replaceAll('\n', '\r\n')])('rows and columns of %j', (text) => {
  expect([classic.getRow(text, 2), classic.getColumn(text, 3), classic.getRowLength(text)]).toEqual(['ijkl', 'dhl', 4]);
  expect(() => classic.getRow(text, 3)).toThrow('there is no row 3');
  expect(() => classic.getColumn(text, -1)).toThrow('there is no column -1');
});

test('characters are graphemes, and case matters', () => {
  expect([classic.reverse('abc'), classic.reverse('किताब'), classic.getRowLength('किताब\n')]).toEqual([
    'cba',
    'बताकि',
    3,
  ]);
  expect(['bc', 'BC', 'cb', ''].map((part) => classic.contains('abc', part))).toEqual([true, false, false, true]);
});

test('points', () => {
  expect(['forward', 'down', 'backward', 'up'].map((direction) => classic.getFactor(direction))).toEqual([1, 2, 3, 4]);
  expect([9, 5, 2, 1].map((left) => classic.getPoints('backward', left))).toEqual([15, 15, 24, 39]);
  expect(() => classic.getFactor('down-forward')).toThrow('forward, down, backward or up');
});

test.each([
  ['forward', 'fg', 1, 5, 5],
  ['backward', 'gf', 1, 2, 24],
  ['down', 'cg', 2, 4, 12],
  ['up', 'kg', 2, 1, 48],
  ['up', 'gk', 2, 1, 0],
  ['forward', 'FG', 1, 5, 0],
  ['forward', 'de', 0, 5, 0],
  ['forward', 'ab', 7, 5, 0],
])('%s %s in line %i with %i left earns %i', (direction, word, line, left, points) => {
  expect(classic.checkGuess(puzzle, direction, word, line, left)).toBe(points);
});

test('other scoring', () => {
  const scoring = { factors: { up: 10 }, threshold: 3, bonus: 0 };
  expect([classic.getFactor('up', scoring), classic.getFactor('down', scoring)]).toEqual([10, 2]);
  expect([classic.getPoints('up', 3, scoring), classic.checkGuess(puzzle, 'up', 'kg', 2, 1, scoring)]).toEqual([
    30, 50,
  ]);
});

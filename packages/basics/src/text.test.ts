import { expect, test } from 'vitest';
import { matchLength, splitAny, ValueError, wordFinder, zzs } from './index';

test('zzs takes a whole number from 0 up', () => {
  expect([0, 2].map(zzs)).toEqual([[], ['zz', 'zz']]);
  for (const bad of [-1, 1.5]) expect(() => zzs(bad)).toThrow(ValueError);
});

test.each([
  ['flower', 'flood', 3],
  ['ab', 'abc', 2],
  ['abc', '', 0],
  ['😀😀', '😀😁', 1],
])('matchLength(%j, %j)', (a, b, length) => {
  expect(matchLength(a, b)).toBe(length);
});

test('wordFinder counts whole words and ignores case', () => {
  const lines = ['The cat\tand the hat', 'the cat', 'then the cat', 'Straße'];
  expect(wordFinder(lines, ['the', 'CAT', 'the'])).toEqual([lines[0]]);
  expect(wordFinder(lines, ['STRASSE'])).toEqual(['Straße']);
  expect(wordFinder(lines, [])).toEqual(lines);
});

test.each([
  ['1+8-3=6', '-+=', ['1', '8', '3', '6']],
  ['-a--b-', '-', ['a', 'b']],
  ['a]b\\c^d', '^]\\', ['a', 'b', 'c', 'd']],
  ['a😁b😀c', '😀', ['a😁b', 'c']],
  ['--', '-', []],
  ['', '-', ['']],
  ['abc', '', ['abc']],
])('splitAny(%j, %j)', (text, delimiters, parts) => {
  expect(splitAny(text, delimiters)).toEqual(parts);
});

import { expect, test } from 'vitest';
import { addDicts, getMostValuableKey, reverseDict, ValueError } from './index';

test('getMostValuableKey takes the first of equals', () => {
  expect(getMostValuableKey({ a: -3, b: -1, c: -1 })).toBe('b');
  expect(
    getMostValuableKey(
      new Map([
        [2, Number.NaN],
        [1, -Infinity],
      ]),
    ),
  ).toBe(1);
  expect(() => getMostValuableKey({})).toThrow(ValueError);
});

test('addDicts adds shared keys, in order, and leaves its inputs alone', () => {
  const a = new Map([
    ['a', 5],
    ['d', -1],
  ]);
  expect([...addDicts(a, { constructor: 2, d: 1 })]).toEqual([
    ['a', 5],
    ['d', 0],
    ['constructor', 2],
  ]);
  expect(a.get('d')).toBe(-1);
});

test('reverseDict lists the keys of each value', () => {
  expect([...reverseDict({ a: 3, b: '3', c: 3 })]).toEqual([
    [3, ['a', 'c']],
    ['3', ['b']],
  ]);
});

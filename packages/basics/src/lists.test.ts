import { expect, test } from 'vitest';
import { average, cumulativeSums, endsSame, flattenList, sameElements, ValueError } from './index';

test('sameElements looks within each list', () => {
  expect(sameElements([[1, 1, 1], ['a', 'a'], [6], []])).toBe(true);
  expect(
    sameElements([
      [6, 6],
      [1, 6, 1],
    ]),
  ).toBe(false);
  expect(sameElements([[1, '1']])).toBe(false);
  expect(
    sameElements([
      [Number.NaN, Number.NaN],
      [0, -0],
      [
        [1, [2]],
        [1, [2]],
      ],
    ]),
  ).toBe(true);
});

test('flattenList flattens one level', () => {
  expect(flattenList([[1, [2]], [], ['a']])).toEqual([1, [2], 'a']);
});

test('endsSame compares the first and last', () => {
  expect([[1, 2, 1], [1, 2], [7], [[1], [1, 2]]].map(endsSame)).toEqual([true, false, true, false]);
  expect(() => endsSame([])).toThrow(ValueError);
});

test('average survives a total that overflows', () => {
  expect(
    [
      [1, 2, 6],
      [1e308, 1e308],
      [1, Infinity],
    ].map(average),
  ).toEqual([3, 1e308, Infinity]);
  expect(() => average([])).toThrow(ValueError);
});

test('cumulativeSums keeps a running total', () => {
  expect([[2, 4, 3, -1], []].map(cumulativeSums)).toEqual([[2, 6, 9, 8], []]);
});

test('lists may nest to any depth, and hold themselves', () => {
  const nested = (innermost) => Array.from({ length: 50_000 }).reduce((inner) => [inner], innermost);
  expect([endsSame([nested(1), nested(1)]), endsSame([nested(1), nested(2)])]).toEqual([true, false]);
  const loops = [[], []];
  for (const loop of loops) loop.push(loop);
  expect(endsSame(loops)).toBe(true);
});

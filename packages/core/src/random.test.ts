import { expect, test } from 'vitest';
import { Random } from './random';

// From CPython 3.11.
test.each([
  [0, [12926687, 4, 567109562164, 0.9654648863619172], [0, 4, 1, 2, 5, 3]],
  [42, [3735650, 1, 604480356603, 0.24489185380347622], [3, 5, 2, 4, 0, 1]],
  [-7, [10866024, 2, 159121178576, 0.8212742919913083], [1, 3, 4, 5, 2, 0]],
  [1099511627781, [9012869, 6, 64105765088, 0.530959239292452], [4, 2, 3, 5, 1, 0]],
])('seed %d gives the numbers that Python gives', (seed, numbers, shuffled) => {
  const random = new Random(seed);
  expect([random.randint(0, 16777215), random.randint(1, 6), random.randint(0, 2 ** 40), random.random()]).toEqual(
    numbers,
  );
  const items = [0, 1, 2, 3, 4, 5];
  random.shuffle(items);
  expect(items).toEqual(shuffled);
});

test('refuses a fractional seed and an empty range', () => {
  expect(() => new Random(1.5)).toThrow('whole number');
  expect(() => new Random(1).randint(3, 2)).toThrow('from 3 to 2');
  expect(() => new Random(1).choice([])).toThrow('empty');
});

test.each([
  ['a seed', () => new Random(Object.create(null))],
  ['low', () => new Random(1).randint(1n, 5)],
  ['high', () => new Random(1).randint(1, '5')],
  ['items', () => new Random(1).choice(undefined)],
  ['items', () => new Random(1).choice(new Set([1]))],
  ['items', () => new Random(1).shuffle('word')],
  ['items', () => new Random(1).shuffle(Object.freeze([1, 2]))],
])('a wrong %s is refused by name, with a code', (name, call) => {
  expect(call).toThrow(
    expect.objectContaining({ code: 'invalid-value', message: expect.stringMatching(`^${name} must`) }),
  );
});

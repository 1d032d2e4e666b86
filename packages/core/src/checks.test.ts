import { expect, test } from 'vitest';
import { checkInteger, checkRandom, checkString, checkTextOrBytes } from './checks';

test.each([
  [() => checkString('name', 7), 'name must be a string, not 7'],
  [() => checkTextOrBytes('input', [[1]]), 'input must be a string or a Uint8Array, not an array'],
  [() => checkInteger('count', -1n, 0), 'count must be a whole number of 0 or more, not -1'],
  [() => checkRandom(7), 'random must be a Random, such as new Random(7), not 7'],
])('a wrong argument is named: %#', (check, message) => {
  expect(check).toThrow(expect.objectContaining({ code: 'invalid-value', message }));
});

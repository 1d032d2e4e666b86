import { expect, test } from 'vitest';
import { parseCount, parseSize, wholeNumberBetween } from './arguments';

test.each([
  ['0', 0n],
  ['1e6', 1000000n],
  ['2.5e3', 2500n],
  ['1,000,000', 1000000n],
  ['2^70', 2n ** 70n],
])('%s is a count', (text, count) => {
  expect(parseCount(text)).toBe(count);
});

test.each(['', '-1', '1.5', '1,5', 'ten', '2^', '9^99999999999', '1e1001'])('%j is not a count', (text) => {
  expect(() => parseCount(text)).toThrow();
});

test('sizes and ranges', () => {
  expect(parseSize('20X15')).toEqual({ width: 20, height: 15 });
  expect(parseSize('7')).toEqual({ width: 7, height: 7 });
  expect(() => parseSize('7x')).toThrow('width x height');
  expect(() => wholeNumberBetween(1, 5)('6')).toThrow('from 1 to 5');
});

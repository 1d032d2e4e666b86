import { expect, test } from 'vitest';
import { displayWidth, drawGrid } from './picture';

test.each([
  ['a', 1],
  ['e\u0301', 1],
  ['ｱ', 1],
  ['कि', 2],
  ['कु', 1],
  ['語', 2],
  ['가', 2],
  ['🇬🇧', 2],
  ['👩\u200d🚀', 2],
])('%s takes %i columns', (cell, width) => {
  expect(displayWidth(cell)).toBe(width);
});

test('narrow and wide cells line up', () => {
  expect([...drawGrid([[...'語a'], [...'b語']])]).toEqual(['    0  1', '0  語  a', '1   b 語']);
});

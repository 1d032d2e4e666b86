import { expect, test } from 'vitest';
import { displayWidth, wrap } from './width';

test('width counts columns, not characters', () => {
  expect(['abc', '漢字', 'e\u0301', '👩‍🔬', '\x1b[1mab\x1b[0m'].map(displayWidth)).toEqual([3, 4, 1, 2, 2]);
});

test('no wrapped line is too wide', () => {
  expect(wrap('one two 漢字漢字', 7)).toBe('one two\n漢字漢\n字');
});

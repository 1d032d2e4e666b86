import { expect, test } from 'vitest';
import { plural, stripControls } from './text';

test('control sequences never reach the terminal', () => {
  expect(stripControls('a\x1b[31mb\x07\r\x9b\tc\n')).toBe('ab\tc\n');
});

test('counts read as English', () => {
  expect([plural(1, 'cell'), plural(1234567n, 'cell')]).toEqual(['1 cell', '1,234,567 cells']);
});

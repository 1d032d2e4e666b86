import { expect, test } from 'vitest';
import { parseColor } from './color';

test.each([
  ['#1b2a41', [27, 42, 65]],
  ['1B2A41', [27, 42, 65]],
  ['f80', [255, 136, 0]],
  ['Navy', [0, 0, 128]],
  ['rebeccapurple', [102, 51, 153]],
  ['rgb(1 2 3)', [1, 2, 3]],
  ['hsl(120, 100%, 25%)', [0, 128, 0]],
  ['color-mix(in srgb, red 30%, white)', [255, 179, 179]],
  ['color-mix(in srgb, color-mix(in srgb, f00 50.0%, 00f) 50%, color-mix(in srgb, lime 200%, red))', [64, 128, 64]],
])('%s', (color, rgb) => {
  expect(parseColor(color)).toEqual(rgb);
});

test.each(['', 'blurple', '#12345', '1234', 'constructor', 'color-mix(in srgb, red, blue)'])('%j is none', (color) => {
  expect(() => parseColor(color)).toThrow('is not a colour');
});

test('mixtures nest, and a colour past the limit is refused at once', () => {
  const nested = (depth) => `${'color-mix(in srgb, '.repeat(depth)}red${' 50%, red)'.repeat(depth)}`;
  expect(parseColor(nested(30))).toEqual([255, 0, 0]);
  for (const color of [nested(100_000), `rgb(${'1'.repeat(1e6)}`, `color-mix(in srgb, (${' 1%, '.repeat(1e6)})`]) {
    expect(() => parseColor(color)).toThrow('limit of 1000 characters');
  }
});

test.each(['transparent', '#ff000080'])('%s is refused, and not drawn opaque', (color) => {
  expect(() => parseColor(color)).toThrow('must be opaque');
});

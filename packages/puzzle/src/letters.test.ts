import fc from 'fast-check';
import { expect, test } from 'vitest';
import { capital, cellsOf, fold, graphemes } from './letters';

test('graphemes agree with the segmenter, however long the text', () => {
  const piece = fc.constantFrom('a', 'ж', 'क', 'ि', '्', '\u0301', '🇬', '🇧', '👩', '\u200d', 'ᄀ', 'ᅡ', 'ำ', '가');
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 700, size: 'max' }), (text) => {
      expect(graphemes(text)).toEqual([...new Intl.Segmenter('en').segment(text)].map(({ segment }) => segment));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  ['ice cream', 'i c e c r e a m'],
  ['o’clock-ish (n.)', 'o c l o c k i s h n'],
  ['R&D', 'R & D'],
  ['cafe\u0301', 'c a f é'],
  ['किताब', 'कि ता ब'],
])('the cells of %s', (word, cells) => {
  expect(cellsOf(word)).toEqual(cells.split(' '));
});

test('a capital is one cell, and folds back', () => {
  const letters = [...'ßςάıİёǰ'].map(fold);
  expect(letters.map(capital)).toEqual([...'ẞΣΑıİЁ', 'J̌']);
  expect(letters.map(capital).map(fold)).toEqual(letters);
});

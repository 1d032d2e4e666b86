import { expect, test } from 'vitest';
import { kindOf, readCiphertext } from './ciphertext';

test.each([
  ['0c0MPNN0OC', 'coins'],
  ['Look at this: 0c0MPNN0OC-0cMIMNIO0P', 'coins'],
  ['Gsv jfrxp yildm ulc.', 'spaced'],
  ['ABCD EFGH IJKL MN', 'spaced'],
  ['GSVJF RXPYI\nLDMUL CQF', 'unspaced'],
  ['gsvjfrxpyildmulcqfnkh\nlevigsvozabwlt\n', 'unspaced'],
])('%j is %s', (text, kind) => expect(kindOf(readCiphertext(text))).toBe(kind));

test.each([
  ['Gsv 3 yvzih xlhg $4 + $5 = $9 😀', 'letters', 'GSVYZIHXL'],
  ['8-5-12-12-15 23-15, [1987].', 'numbers', '8 5 12 15 23'],
  ['08 05 / 23 15 in 1987 23 15 08', 'numbers', '8 5 23 15'],
  ['αβ’γ δé, ♠α-β. 42', 'symbols', 'α β γ δ ♠'],
  ['👍🏽❤️ 👨‍👩‍👧🇫🇷❤️!', 'symbols', '👍🏽 ❤️ 👨‍👩‍👧 🇫🇷'],
  ['53‡‡†305))6*;4826)4‡', 'symbols', '5 3 ‡ † 0 ) 6 * ; 4 8 2'],
  [`${'‡†'.repeat(20)}—‡`, 'symbols', '‡ † —'],
  ['1.', 'letters', ''],
  ['12/25/2026', 'letters', ''],
  ['555-0123', 'letters', ''],
])('%j is in %s', (text, name, symbols) => {
  const { notation, counts } = readCiphertext(text);
  expect(notation.name).toBe(name);
  expect(new Set(counts.keys())).toEqual(new Set(symbols.split(name === 'letters' ? '' : ' ')));
});

import { expect, test } from 'vitest';
import { Alphabet } from './alphabet';

const spelling = (letters) => ({ letters, accented: '', respellings: { œ: 'oe' } });
const LATIN = 'abcdefghijklmnopqrstuvwxyz';

test('folding drops the accents of all but the letters of the alphabet', () => {
  const text = '“Año\tN\u0303” — Œuf é 42 ж';
  expect(new Alphabet(spelling(LATIN)).fold(text)).toBe('"ano n" - oeuf e 00 *');
  expect(new Alphabet(spelling(`${LATIN}ñ`)).fold(text)).toBe('"año ñ" - oeuf e 00 *');
});

test('each letter has a class of its own, and the marks share six', () => {
  const alphabet = new Alphabet(spelling('añß'));
  const classes = Array.from(alphabet.encode('añß .?,0*'), (code) => alphabet.classOfCode[code]);
  expect(classes).toEqual([0, 1, 2, 3, 4, 4, 5, 7, 8]);
  expect(alphabet.classCount).toBe(9);
});

test.each(['', 'aa', 'aB', 'a-z'])('%j is no alphabet', (letters) => {
  expect(() => new Alphabet(spelling(letters))).toThrow('different small letters');
});

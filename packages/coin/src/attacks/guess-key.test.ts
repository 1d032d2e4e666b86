import { expect, test } from 'vitest';
import { decrypt, encipher, guessKey, HandSolver, Random, randomDecrypt } from '../index';

test('swaps and undo keep the case of a cryptogram', () => {
  const solver = new HandSolver('Xyy, z!', { start: 'frequency' });
  expect(solver.preview()).toBe('Tee, o!');
  solver.swap('T', 's');
  solver.swap('o', 'e');
  expect(solver.preview()).toBe('Soo, e!');
  expect(solver.frequencies()[0]).toEqual({ symbol: 'Y', character: 'o', share: 0.5 });
  expect([solver.undo(), solver.undo(), solver.undo()]).toEqual([true, true, false]);
  expect(solver.preview()).toBe('Tee, o!');
  expect(() => solver.swap(',', 'e')).toThrow('"," is not one letter');
});

test('the attacks take any notation, in the layout that the text has', () => {
  const text = '05 05 09 / 05 07 09';
  expect(decrypt(text, guessKey(text))).toBe('eeo eto');
});

test('the random guess at coins is the classic one', () => {
  const { ciphertext } = encipher('to be or not', {}, new Random(1));
  const key = guessKey(ciphertext, { method: 'random', tries: 200 }, new Random(2));
  expect(decrypt(ciphertext, key)).toBe(randomDecrypt(ciphertext, 200, undefined, new Random(2)));
});

test('the random guess leaves the rarest of very many coins unread', () => {
  const { ciphertext } = encipher(String.fromCodePoint(...Array.from({ length: 100 }, (_, at) => 0x4e00 + at)));
  expect(guessKey(ciphertext, { method: 'random', tries: 2 }).symbols.size).toBe(78);
});

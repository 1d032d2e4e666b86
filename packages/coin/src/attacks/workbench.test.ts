import { expect, test } from 'vitest';
import { decrypt, encrypt, guessKey, Random, randomDecrypt, Workbench } from '../index';

test('swaps and undo keep the case of a cryptogram', () => {
  const workbench = new Workbench('Xyy, z!');
  expect(workbench.preview()).toBe('Tee, o!');
  workbench.swap('T', 's');
  workbench.swap('o', 'e');
  expect(workbench.preview()).toBe('Soo, e!');
  expect(workbench.frequencies()[0]).toEqual({ symbol: 'Y', character: 'o', share: 0.5 });
  expect([workbench.undo(), workbench.undo(), workbench.undo()]).toEqual([true, true, false]);
  expect(workbench.preview()).toBe('Tee, o!');
  expect(() => workbench.swap(',', 'e')).toThrow('"," is not one letter');
});

test('the random guess at coins is the classic one', () => {
  const { ciphertext } = encrypt('to be or not', {}, new Random(1));
  const key = guessKey(ciphertext, { method: 'random', tries: 200 }, new Random(2));
  expect(decrypt(ciphertext, key)).toBe(randomDecrypt(ciphertext, 200, undefined, new Random(2)));
});

test('the random guess leaves the rarest of very many coins unread', () => {
  const { ciphertext } = encrypt(String.fromCodePoint(...Array.from({ length: 100 }, (_, at) => 0x4e00 + at)));
  expect(guessKey(ciphertext, { method: 'random', tries: 2 }).symbols.size).toBe(78);
});

import { expect, test } from 'vitest';
import { crack } from './crack';
import { decrypt, encrypt, encryptText, formatKey, guessKey, Workbench } from './index';

const { ciphertext, key } = encrypt('ab');

test.each([
  [() => encrypt('ab', { cipher: 'letter' }), 'the cipher must be one of coins, letters'],
  [() => encrypt('a'.repeat(48_000_001)), 'the limit is 48,000,000'],
  [() => encryptText('a'.repeat(48_000_001)), expect.objectContaining({ name: 'AssertionError' })],
  [() => decrypt(new TextEncoder().encode(ciphertext), key), 'must be a string'],
  [() => decrypt(ciphertext), 'a key must be'],
  [() => formatKey({ ...key, cipher: 'letters' }), 'is not a letter'],
  [() => guessKey('ab', { method: 'model' }), 'the method must be'],
  [() => new Workbench('ab', { key }), 'the key is for coins'],
  [() => crack('ab', { hints: 'home' }), 'must be a list'],
  [() => crack('ab', { alternatives: -1 }), 'from 0 up'],
])('%s is refused', (call, error) => expect(call).toThrow(error));

test.each([
  (options) => guessKey('Gsviv rh ml kozxv', { method: 'random', ...options }),
  (options) => crack('Gsviv rh ml kozxv', { hints: ['is'], ...options }),
])('%s reports progress and can be stopped', (work) => {
  const controller = new AbortController();
  const onProgress = (fraction) => fraction > 0 && controller.abort(new Error('enough'));
  expect(() => work({ onProgress, signal: controller.signal })).toThrow('enough');
});

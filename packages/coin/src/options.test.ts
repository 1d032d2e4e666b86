import { expect, test } from 'vitest';
import { decrypt, encipher, encryptText, formatKey, guessKey, HandSolver } from './index';
import { worksheetPdf } from './pdf';
import { makeWorksheet, worksheetSvg } from './sheet';
import { solve } from './solve';

const { ciphertext, key } = encipher('ab');

test.each([
  [() => encipher('a'.repeat(48_000_001)), 'the limit is 48,000,000'],
  [() => encryptText('a'.repeat(48_000_001)), expect.objectContaining({ name: 'AssertionError' })],
  [() => decrypt(new TextEncoder().encode(ciphertext), key), 'must be a string'],
  [() => decrypt(ciphertext), 'a key must be'],
  [() => formatKey({ ...key, cipher: 'letters' }), 'is not a letter'],
  [() => makeWorksheet(['a', 1]), 'a list of strings'],
])('%s is refused', (call, error) => expect(call).toThrow(error));

test.each([
  ['cipher', () => encipher('ab', { cipher: 'letter' })],
  ['shift', () => encipher('ab', { cipher: 'caesar', shift: '3' })],
  ['shift', () => encipher('ab', { key, shift: 3 })],
  ['multiplier', () => encipher('ab', { cipher: 'affine', multiplier: 2 })],
  ['keyword', () => encipher('ab', { cipher: 'atbash', keyword: 'a' })],
  ['groups', () => encipher('ab', { groups: 5 })],
  ['key', () => encipher('ab', { key: { cipher: 'vigenere' } })],
  ['lenient', () => decrypt(ciphertext, key, { lenient: 'yes' })],
  ['method', () => guessKey('ab', { method: 'model' })],
  ['guesses', () => new HandSolver('ab', { guesses: { A: 'xy' } })],
  ['hints', () => solve('ab', { hints: 'home' })],
  ['hints', () => solve('ab', { hints: ['Q=e'], language: 'en' })],
  ['hints', () => solve('ab', { hints: ['elephant'], language: 'en' })],
  ['alternatives', () => solve('ab', { alternatives: -1 })],
  ['kind', () => solve('ab', { cipher: 'caesar', kind: 'coins' })],
  ['language', () => solve('ab', { language: 'it' })],
  ['cipher', () => makeWorksheet('ab', { cipher: 'coins' })],
  ['reveal', () => makeWorksheet('ab', { reveal: -1 })],
  ['paper', () => worksheetSvg(makeWorksheet('ab'), { paper: 'b9' })],
  ['title', () => worksheetSvg(makeWorksheet('ab'), { title: 'a'.repeat(201) })],
  ['font', () => worksheetPdf(makeWorksheet('ab'), { font: 'font.ttf' })],
])('the option %s is named by %s', (option, call) => expect((async () => call())()).rejects.toMatchObject({ option }));

test.each([
  async (options) => guessKey('Gsviv rh ml kozxv', { method: 'random', ...options }),
  (options) => solve('xq zzkj wvq pqkkx jjw zxqv', options),
])('%s reports progress and can be stopped', async (work) => {
  const controller = new AbortController();
  const onProgress = (fraction) => fraction > 0 && controller.abort(new Error('enough'));
  await expect(work({ onProgress, signal: controller.signal })).rejects.toThrow('enough');
});

import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { encryptText, Random, reverseDict } from '../index';
import { decryptFile, encryptFile, getPctCommonWords } from '../node';

const folder = fs.mkdtempSync(join(tmpdir(), 'coin-'));
const path = (name) => join(folder, name);
afterAll(() => fs.rmSync(folder, { recursive: true }));

test('a file of several chunks is encrypted like its text, and comes back', () => {
  const text = 'Café au\n'.repeat(35_000);
  fs.writeFileSync(path('a.b.txt'), `\ufeff${text.replaceAll('\n', '\r\n')}`);
  const key = encryptFile(path('a.b.txt'), new Random(42));
  expect(fs.readFileSync(path('a.b_encrypted.txt'), 'utf8') === encryptText(text, new Random(42))[0]).toBe(true);
  decryptFile(path('a.b_encrypted.txt'), reverseDict(key));
  expect(fs.readFileSync(path('a.b_encrypted_decrypted.txt'), 'utf8') === text.toLowerCase()).toBe(true);
});

test('words come from a file', () => {
  fs.writeFileSync(path('words.txt'), 'Fox \r\ndog\r\n');
  expect(getPctCommonWords('the fox', path('words.txt'))).toBe(3 / 7);
});

test('coins in UTF-16 with no byte-order mark are refused, not read as an empty text', () => {
  const [coins, key] = encryptText('too', new Random(1));
  fs.writeFileSync(path('wide.txt'), Buffer.from(coins, 'utf16le'));
  expect(() => decryptFile(path('wide.txt'), reverseDict(key))).toThrow('no byte-order mark');
});

test('a failure is an AssertionError, and leaves no file', () => {
  fs.writeFileSync(path('bad.txt'), 'ж');
  const before = fs.readdirSync(folder);
  const calls = [path('bad.txt'), path('absent.txt'), folder, 'a\0b', 7].map((name) => () => encryptFile(name));
  for (const call of [...calls, () => getPctCommonWords('a', path('absent.txt'))]) {
    expect(call).toThrow(expect.objectContaining({ name: 'AssertionError' }));
  }
  expect(fs.readdirSync(folder)).toEqual(before);
});

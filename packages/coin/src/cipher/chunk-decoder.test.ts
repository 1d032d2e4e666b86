import { expect, test } from 'vitest';
import { decodeChunks } from './chunk-decoder';

async function decode(bytes, size) {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += size) chunks.push(bytes.subarray(at, at + size));
  let text = '';
  for await (const piece of decodeChunks(chunks)) text += piece;
  return text;
}

const SAVED = `\ufeff${'“é” 😀\r\nab\r'.repeat(12_000)}`;
const READ = '“é” 😀\nab\n'.repeat(12_000);

test.each([
  ['UTF-8', Buffer.from(SAVED)],
  ['UTF-16LE', Buffer.from(SAVED, 'utf16le')],
  ['UTF-16BE', Buffer.from(SAVED, 'utf16le').swap16()],
])('%s is read the same wherever it is cut', async (_, bytes) => {
  for (const size of [997, 4099, 1e6]) expect((await decode(bytes, size)) === READ).toBe(true);
});

test('Windows-1252 is noticed however late it shows', async () => {
  expect(await decode(Buffer.from('caf\xe9', 'latin1'), 9)).toBe('café');
  const text = await decode(Buffer.from(`${'a'.repeat(200_000)}\x93caf\xe9`, 'latin1'), 70_000);
  expect(text.slice(-6)).toBe('a“café');
});

test('a change of encoding is refused', async () => {
  const bytes = Buffer.concat([Buffer.from('é'.repeat(100_000)), Buffer.from([0x93, 32])]);
  await expect(decode(bytes, 70_000)).rejects.toThrow(/changes encoding/);
});

test('a short UTF-8 text with a stray byte is not misread as Windows-1252', async () => {
  const pieces = decodeChunks([Buffer.from('“café” '), Buffer.of(0xff, 32)]);
  await expect(pieces.next()).rejects.toThrow('is damaged or changes encoding between bytes 0 and 14');
});

import { expect, test } from 'vitest';
import { decodeChunks } from './decode-chunks';

async function decode(bytes, chunkSize) {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunkSize) chunks.push(bytes.subarray(at, at + chunkSize));
  let text = '';
  for await (const piece of decodeChunks(chunks)) text += piece;
  return text;
}

const SAVED = '\ufeff“é” 😀\r\nab\r';

test.each([
  ['UTF-8', Buffer.from(SAVED)],
  ['UTF-16LE', Buffer.from(SAVED, 'utf16le')],
  ['UTF-16BE', Buffer.from(SAVED, 'utf16le').swap16()],
])('%s is read the same wherever it is cut', async (_, bytes) => {
  for (const chunkSize of [1, 3, 100]) expect(await decode(bytes, chunkSize)).toBe('“é” 😀\nab\n');
});

test.each(['0c0MPNN0OC-0cMIMNIO0P', 'Café au lait', 'Ёж сидит под ёлкой'])(
  '%s in UTF-16 with no byte-order mark is refused',
  async (text) => {
    for (const bytes of [Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()]) {
      for (const chunkSize of [1, 100]) await expect(decode(bytes, chunkSize)).rejects.toThrow('no byte-order mark');
    }
  },
);

test('a stray NUL is kept', async () => {
  const text = `${'plain text '.repeat(9)}\0.`;
  expect(await decode(Buffer.from(text), 7)).toBe(text);
});

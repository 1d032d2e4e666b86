import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ChunkDecoder } from './chunk-decoder';
import { normalizeText } from './decode';

/** Feeds the decoder from one buffer that is filled again and again, as a file reader does. */
function decode(bytes, size) {
  const decoder = new ChunkDecoder();
  const buffer = Buffer.alloc(size);
  let text = '';
  for (let at = 0; at < bytes.length; at += size) text += decoder.write(buffer.subarray(0, bytes.copy(buffer, 0, at)));
  return text + decoder.end();
}

const SAVED = `\ufeff${'“é” 😀\r\nab\r'.repeat(12_000)}`;
const READ = '“é” 😀\nab\n'.repeat(12_000);

test.each([
  ['UTF-8', Buffer.from(SAVED.slice(1))],
  ['UTF-8 with a byte-order mark', Buffer.from(SAVED)],
  ['UTF-16LE', Buffer.from(SAVED, 'utf16le')],
  ['UTF-16BE', Buffer.from(SAVED, 'utf16le').swap16()],
])('%s is read the same wherever it is cut', (_, bytes) => {
  for (const size of [1, 997, 4099, 1e6]) expect(decode(bytes, size) === READ).toBe(true);
});

test('Windows-1252 is noticed however late it shows, even at the end of a chunk', () => {
  const text = `${'a'.repeat(139_999)}é${'b'.repeat(100_000)}`;
  expect(decode(Buffer.from(text, 'latin1'), 70_000) === text).toBe(true);
});

test('Windows-1252 whose first accent looks like UTF-8 is read', () => {
  expect(decode(Buffer.from('JOS\xc9\x92S caf\xe9', 'latin1'), 1)).toBe('JOSÉ’S café');
});

test.each([
  ['between bytes 140000 and 200002', [0x93, 32]],
  ['at its end', [0xc3]],
])('a text that stops being UTF-8 %s is refused', (place, ending) => {
  const bytes = Buffer.concat([Buffer.from('é'.repeat(100_000)), Buffer.from(ending)]);
  const refusal = { code: 'mixed-encoding', message: expect.stringContaining(place) };
  expect(() => decode(bytes, 70_000)).toThrow(expect.objectContaining(refusal));
});

test('a short file is read just as a whole one is', () => {
  const pieces = fc.constantFrom([13], [10], [97], [0], [0xe9], [0x81], [0xc3, 0xa9], [0xef, 0xbb, 0xbf], [0xff, 0xfe]);
  const property = fc.property(fc.array(pieces), fc.integer({ min: 1, max: 9 }), (parts, size) => {
    const bytes = Buffer.from([97, ...parts.flat()]);
    expect(decode(bytes, size)).toBe(normalizeText(bytes));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

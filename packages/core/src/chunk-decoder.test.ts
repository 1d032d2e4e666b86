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
  expect(decode(Buffer.from('JOS\xc9\x92S caf\xe9', 'latin1'), 100)).toBe('JOSÉ’S café');
});

test('a line is handed out as soon as it is whole, for whoever feeds a pipe and waits', () => {
  expect(new ChunkDecoder().write(Buffer.from('café\n'))).toBe('café\n');
});

test.each([
  ['between bytes 140000 and 200002', [0x93, 32]],
  ['at its end', [0xc3]],
])('a text that stops being UTF-8 %s is refused', (place, ending) => {
  const bytes = Buffer.concat([Buffer.from('é'.repeat(100_000)), Buffer.from(ending)]);
  const refusal = { code: 'mixed-encoding', message: expect.stringContaining(place) };
  expect(() => decode(bytes, 70_000)).toThrow(expect.objectContaining(refusal));
});

test.each([
  ['utf8', '\ufeffÿþé😀'],
  ['latin1', 'ÿþéü\xa0'],
])('a file in %s is read just as a whole one is', (encoding, accents) => {
  const texts = fc.string({ unit: fc.constantFrom(...`\r\na\0${accents}`) });
  const property = fc.property(texts, fc.integer({ min: 1, max: 9 }), (text, size) => {
    const bytes = Buffer.from(`a${text}`, encoding);
    expect(decode(bytes, size)).toBe(normalizeText(bytes));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

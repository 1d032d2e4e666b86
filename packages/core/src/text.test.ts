import { expect, test } from 'vitest';
import { decodeText, detectEncoding, escapeXml, normalizeText } from './text';

const text = 'café “quoted” €5\n';

test.each([
  ['utf-8', Buffer.from(text)],
  ['utf-8', Buffer.from(`\ufeff${text}`)],
  ['utf-16le', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['utf-16le', Buffer.from(text, 'utf16le')],
  ['utf-16be', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['utf-16be', Buffer.from(text, 'utf16le').swap16()],
  ['windows-1252', Buffer.from('caf\xe9 \x93quoted\x94 \x805\n', 'latin1')],
])('reads %s', (encoding, bytes) => {
  expect(detectEncoding(bytes)).toBe(encoding);
  expect(decodeText(bytes)).toBe(text);
});

test('a character cut off at the end of a sample is still UTF-8', () => {
  expect(detectEncoding(Buffer.from('a€').subarray(0, 3))).toBe('utf-8');
});

test('every line ending becomes a newline', () => {
  expect(normalizeText('\ufeffa\r\nb\rc\n')).toBe('a\nb\nc\n');
});

test('markup stays text', () => {
  expect(escapeXml('<a & "b">\x07')).toBe('&#60;a &#38; &#34;b&#34;&#62;');
});

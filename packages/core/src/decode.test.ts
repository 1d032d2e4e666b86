import { expect, test } from 'vitest';
import { decodeText, normalizeText } from './decode';

const text = 'café “quoted” €5\n';

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from('caf\xe9 \x93quoted\x94 \x805\n', 'latin1')],
])('reads %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe(text);
});

test('a last letter of Windows-1252 is not taken for half a UTF-8 character', () => {
  expect(decodeText(Buffer.from('caf\xe9', 'latin1'))).toBe('café');
});

test('every line ending becomes a newline', () => {
  expect(normalizeText('\ufeffa\r\nb\rc\n')).toBe('a\nb\nc\n');
});

import { expect, test } from 'vitest';
import { escapeXml, groupDigits } from './text';

test('markup stays text', () => {
  expect(escapeXml('<a & "b">\x07')).toBe('&#60;a &#38; &#34;b&#34;&#62;');
});

test('digits are grouped in threes', () => {
  expect([999, -1000, 10n ** 6n].map(groupDigits)).toEqual(['999', '-1,000', '1,000,000']);
});

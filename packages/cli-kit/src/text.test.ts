import { plural } from '@lab/core';
import { expect, test } from 'vitest';
import { escapeControlsInJson, stripControls, stripControlsButColors } from './text';

test('control sequences never reach the terminal', () => {
  expect(stripControls('a\x1b[31mb\x07\r\x9b\tc\n')).toBe('ab\tc\n');
});

test.each([
  ['a title', '\x1b]0;title\x07'],
  ['a link', '\x1b]8;;file:///a\x1b\\'],
  ['a cursor move', '\x1b[2J\x1b[1;1H'],
  ['an override and an isolate', '\u202e\u2066'],
])('%s is removed whole', (_, control) => {
  expect([stripControls(`a${control}b`), stripControlsButColors(`a${control}b`)]).toEqual(['ab', 'ab']);
});

test('colours can stay, and so do the marks that Hebrew and emoji need', () => {
  expect(stripControlsButColors('\x1b[1;38;5;16ma\x1b[0m')).toBe('\x1b[1;38;5;16ma\x1b[0m');
  expect(stripControls('א\u200f 👩\u200d🏫')).toBe('א\u200f 👩\u200d🏫');
});

test('JSON keeps its controls, as escapes', () => {
  expect(escapeControlsInJson(JSON.stringify('\x1b[m\x9b\u202e'))).toBe('"\\u001b[m\\u009b\\u202e"');
});

test('counts read as English', () => {
  expect([plural(1, 'cell'), plural(1234567n, 'cell')]).toEqual(['1 cell', '1,234,567 cells']);
});

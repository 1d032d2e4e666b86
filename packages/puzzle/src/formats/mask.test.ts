import { expect, test } from 'vitest';
import { parseMask } from './mask';

const drawn = (text) => parseMask(text).map((row) => row.map((isCell) => (isCell ? '#' : '.')).join(''));

test.each([
  'sep=;\n1;0;1\n1;1;1\n',
  '1.0,0.0,1.0\n1.0,1.0,1.0\n',
  '1e+00,0.00E+00,1e+00\n1,1,1\n',
  'TRUE,FALSE,TRUE\nTRUE,TRUE,TRUE\n',
  '■□■\n■■■\n',
  '⬛⬜⬛\n⬛⬛⬛\n',
  '□.□\n□□□\n',
  '# a small cup\n#.#\n###\n',
  '\x1b[31m#\x1b[0m.#\n###\n\x1a',
  'a.b\ncde\n',
])('%j is a cup', (text) => {
  expect(drawn(text)).toEqual(['#.#', '###']);
});

test('a title is refused with its line', () => {
  expect(() => parseMask('\nMy cup\nX.X\nXXX\n')).toThrow('line 2: "My cup" looks like a title');
});

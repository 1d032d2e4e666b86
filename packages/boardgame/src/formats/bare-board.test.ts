import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatBoard, parseBoard, prettyPrint } from '../index';
import { boards } from '../testing/arbitraries';
import { rows } from '../testing/plain';

test.each([
  'ABC\nDEZ',
  '\ufeff# mine\r\n a b c \r\n\r\n d e z \r\n\r\n',
  'A,B,C,,\nD,E,Z,,\n,,,,\n',
  'sep=;\n;"A";"B";"C"\n;"D";"E";"Z"',
  'A\tB\tC\rD\tE\tZ',
  '```\n// mine\nABC\nDEZ\n```',
  'ABC\n\tDEZ',
  "[['A' 'B' 'C']\n ['D' 'E' 'Z']]",
  '[["ABC"], ["DEZ"]]',
  'ABC DEZ',
  'abc,dez',
  'A B C / D E Z',
  '[["A","B","C"],["D","E","Z"]]',
  "board = [['A', 'B', 'C'],  # top\n  ['D', 'E', 'Z'],\n]\n",
  "['A', 'B', 'C']\n['D', 'E', 'Z']\n",
  'const board = ["ABC", "DEZ"];',
  '{"board": ["ABC", "DEZ"], "goal": "clear"}',
  Buffer.from('\ufeffABC\r\nDEZ\r\n', 'utf16le'),
])('reads %j', (text) => {
  expect(parseBoard(text)).toEqual(rows('ABC DEZ'));
});

test.each([
  ['ABC\n\nDE\n', 3, "row's length is 2"],
  ['ABC\nD3F', 2, '"3" is not a piece'],
  ['A B #\nD E #', 1, '"#" is not a piece'],
  ['ABC\nDÉF', 2, '"É" is not a piece'],
  ['A,B,C\nD,,F', 2, 'empty cell'],
  ['A,B,\n,E,F', 2, 'empty cell'],
  ['[["A","B"],\n["C","D"', 2, 'cut off'],
  ['[["A","B"],\n["C",null]]', 2, '"null" is not one piece'],
  ['[["A","B"],\n["C"]]', 2, "row's length is 1"],
  ['AB\nCD\n\nEF\nGH\n', 4, 'second board'],
  ['A,B,top\nC,D,low', 1, '"top" is not one piece'],
  ['red,tan\ntan,red', 1, '"red" is not one piece'],
  ['[["red","tan"],\n["tan","red"]]', 1, '"red" is not one piece'],
  ['[["A","B"],\n["C"," ","D"]]', 2, 'empty cell'],
  ["[['A', 'B', ''],\n['', 'C', 'D']]", 1, 'empty cell'],
  ['[["A","B"],\n[],\n["C","D"]]', 2, "row's length is 0"],
  ['A\tB\t\n\tC\tD', 2, 'empty cell'],
  [`[${'"A",'.repeat(100)}]`, 1, 'more than 99 columns'],
  [`[${'"AB",'.repeat(100)}]`, 1, 'more than 99 rows'],
  ['AB '.repeat(100), 1, 'more than 99 rows'],
  ['Game,,,\nA,B,C,D\nD,C,B,A', 1, 'looks like a title'],
  ['', 1, 'no board'],
  [Buffer.from('ABC\nDEZ\n', 'utf16le'), 1, 'save it as UTF-8'],
  [Buffer.from('# mine\nABC\nDEZ\n', 'utf16le').swap16(), 1, 'save it as UTF-8'],
  ['AB\n'.repeat(100), 100, 'past the limit'],
  ['A'.repeat(100), 1, 'past the limit'],
])('refuses %j', (text, line, reason) => {
  expect(() => parseBoard(text)).toThrow(expect.objectContaining({ line, message: expect.stringContaining(reason) }));
});

test('a stray empty line is passed over', () => {
  expect(parseBoard('AB\nCD\nEF\n \nGH')).toEqual(rows('AB CD EF GH'));
});

test('any board comes back from its rows, its JSON and its numbered picture', () => {
  const property = fc.property(boards(12, 12, 'ABYZ'), (board) => {
    for (const format of [formatBoard, JSON.stringify, prettyPrint]) expect(parseBoard(format(board))).toEqual(board);
  });
  fc.assert(property, { seed: 1 });
});

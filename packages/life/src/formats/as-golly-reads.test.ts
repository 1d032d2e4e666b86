import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { formatPattern, parsePattern } from '../index';
import { listCells } from '../testing/plain';

const GLIDER = '1,0 2,1 0,2 1,2 2,2';
const places = (input) =>
  listCells(parsePattern(input))
    .map(([x, y]) => `${x},${y}`)
    .join(' ');

test.each([
  'x = 3, y = 1, rule = B36/S23\n#r 23/3\n3o!',
  '#r 23/3\nx = 3, y = 1, rule = B36/S23\n3o!',
  '#r 23/36\n#r 23/3\nx = 3, y = 1\n3o!',
  '#r23/36\nx = 3, y = 1\n3o!',
  '#rB36/S23 HighLife\n#random soup\nx = 3, y = 1\n3o!',
  'x = 3, y = 1\no\n#r 23/36\n2o!',
  'x = 3, y = 1, rule = B36/S23 (HighLife)\n3o!',
  'x = 3, y = 1, rule = B36/S23 a glider\n3o!',
  'x = 3, y = 1, rule = B36/S23 2010\n3o!',
  'x = 3, y = 1, rule = B36/S23, by John # good!\n3o!',
  'x = 3; y = 1; rule = High Life // so called\n3o!',
  'x = 3, y = 1, rule = B36 / S23 3o\n!',
  '#Life 1.05\n#R23/36\n#P-1 -1\n***',
  '#Life 1.05\n#R 23/36 HighLife\n#P -1 -1 blinker\n***',
  '#Life 1.06\n#R 23/36\n0 0 left\n1 0 # middle\n2 0',
  '[M2]\n#RB36/S23\n#G 0 at first\n***$ a leaf\n4 0 0 0 1 0',
  '[M2]\n#R B36/S23 HighLife\n***$\n4 0 0 0 1',
  '#MCell 4\n#RULE 23/36 HighLife\n#RULE 23/3\n#L 3A',
  '#CXRLE Pos=1,2,Gen=0;\nx = 3, y = 1, rule = HighLife\n3o\n\x1a',
])('%j is three cells of HighLife', (text) => {
  expect(parsePattern(text)).toMatchObject({ rule: 'B36/S23', cells: { population: 3n } });
});

test.each([
  '.#...\n..#..\n###..\n.....',
  '# A glider\n.#\n..#\n###',
  ' #\n  #\n###',
  '.X.\n..X\nXXX',
  '- x -\n- - x\nx x x',
  '_@_\n__@\n@@@',
  '-O-\n--O\nOOO',
  '.1.\n..1\n111',
  '⬜️⬛️⬜️\n⬜️⬜️⬛️\n⬛️⬛️⬛️',
  '·🟩·\n··🟩\n🟩🟩🟩',
  '! dblife\n.O\n2.O\n3O',
  'x = 3, y = 3 (a glider)\nbo$2bo$3o!',
])('%j is a glider', (text) => {
  expect(places(text)).toBe(GLIDER);
});

test('a row of nothing but live marks is a row, not a comment', () => {
  expect(places('...\n###\n...')).toBe('0,1 1,1 2,1');
});

test("dblife's commands take no room", () => {
  expect(places('!\n5k10h@\n12.2O')).toBe('12,1 13,1');
});

test('MCell centres cells on a board of odd size as Golly does', () => {
  expect(places('#MCell 4\n#BOARD 31x5 cells\n#WRAP 1 on\n#L 4A')).toBe('-1,0 0,0 1,0 2,0');
});

test('a macrocell with a timeline is its last node', () => {
  const notices = [];
  const text = '[M2]\n#FRAMES 1 0 2^0\n*$\n4 1 0 0 0\n5 2 0 0 0\n#FRAME 0 3\n***$\n4 0 0 0 4';
  const pattern = parsePattern(text, { onNotice: (notice) => notices.push(notice) });
  expect([pattern.cells.population, pattern.comments, notices]).toEqual([
    3n,
    [],
    [expect.stringContaining('timeline')],
  ]);
});

test.each([0, 1, 3, 9, 600])('gzip may have empty members, and %d zeros after them', (padding) => {
  for (const members of [['3o!', ''], ['', '3o!'], ['2o', '', 'o!', '', ''], ['3o!']]) {
    const bytes = Buffer.concat([...members.map((member) => gzipSync(member)), Buffer.alloc(padding)]);
    expect(parsePattern(bytes).cells.population).toBe(3n);
  }
});

test.each(['#C x\n', '!x\n'])('too many lines of %j are refused by their limit', (comment) => {
  expect(() => parsePattern(`${comment.repeat(1_000_001)}.O`)).toThrow('a million lines of comments');
  expect(() => parsePattern(`3o!\n${comment.repeat(1_000_001)}`)).toThrow('a million lines of comments');
});

test('UTF-16 with no byte-order mark is refused by name', () => {
  const bytes = Buffer.from(formatPattern(parsePattern('3o!')), 'utf16le');
  expect(() => parsePattern(bytes)).toThrow('UTF-16 with no byte-order mark');
  expect(() => parsePattern(bytes.swap16())).toThrow('UTF-16 with no byte-order mark');
});

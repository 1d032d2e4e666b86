import { expect, test } from 'vitest';
import { parsePattern, Simulation } from '../index';
import { listCells } from '../testing/plain';
import cases from './fixtures/misread-elsewhere.json';

const GLIDER = '1,0 2,1 0,2 1,2 2,2';
const places = (pattern) =>
  listCells(pattern)
    .map(([x, y]) => `${x},${y}`)
    .join(' ');

function shape(pattern) {
  const { x, y } = pattern.cells.bounds;
  return places({ cells: pattern.cells.translate(-x, -y) });
}

test.each(cases)('$name', ({ input, generations, cells }) => {
  // The fixture has only the live cells of LifeHistory.
  const options = input.includes('LifeHistory') ? { rule: 'Life' } : {};
  const { pattern } = new Simulation(parsePattern(input, options)).advance(generations);
  expect(places(pattern).split(' ').sort()).toEqual(cells.map(String).sort());
});

test.each([
  'X = 3, Y = 3, Rule = Life\nbo$2bo$3o!',
  'x = 3, y = 3, rule = B3/S23 bo$2bo$3o!',
  'x=3,y=3,rule=B3/S23,color=red\rbo$2bo$\r#C aside\r3 o',
  '#P 5 5\nx = 3, y = 3\n0bo$2\nbo$03o!',
  'x = 3, y = 3\nbx$2by$3A!',
  '.A$2.A$3A!',
  'bo$2bo$3o! found in 1969',
  'bo$bbo$\nooo',
  '.O.\n..O\nOOO',
  '\n.o\n!aside\n..o\nooo\n',
  '!Name: Glider\n O\n  O\nOOO',
  '. O .\n. . O\nO O O',
  '#Life 1.05\n#P\n.*\n\n..*\n#P 0 2\n***',
  '#Life 1.06\n 1 0\n+2 1\n0 2\n1 2\n2 2\n2 2',
  '1 0\n2 1\n0 2\n1 2\n2 2',
  '[[1,0],[2,1],[0,2],[1,2],[2,2]]',
  '// cells\n[\n [1, 0],\n [2.0, 1],\n [0, 2], [1, 2], [2, 2],\n];',
  '{(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}',
  '(1, 0)\n(2, 1)\n(0, 2)\n(1, 2)\n(2, 2)',
  '[{"x":1,"y":0},{"y":1,"x":2},{"x":0,"y":2},{"x":1,"y":2},{"x":2,"y":2},{"x":5,"y":5,"alive":false}]',
  '[{row: 0, col: 1}, {row: 1, col: 2}, {row: 2, col: 0}, {row: 2, col: 1}, {row: 2, col: 2}]',
  '{"name":"g","size":[3,3],"cells":[[1,0],[2,1],[0,2],[1,2],[2,2]]}',
  '{"world":{"cells":[{"x":1,"y":0},{"x":2,"y":1},{"x":0,"y":2},{"x":1,"y":2},{"x":2,"y":2}]}}',
  '1,0\n2,1\n0,2\n1,2\n2,2',
  'My glider;;\n\n"Y";"X";\n0;1;\n1;2;\n2;0;\n2;1;\n2;2;',
  ',x,y,alive\n0,1,0,1\n1,2,1,1\n2,0,2,1\n3,1,2,1\n4,2,2,1\n5,9,9,0',
  'x,y,Remarks\n1,0,tail\n2,1,\n0,2,\n1,2,\n2,2,head',
  '[["1","0"],["2","1"],["0","2"],["1","2"],["2","2"]]',
  'x y\n1 0\n2 1\n0 2\n1 2\n2 2',
  '[code]\nx = 3, y = 3\nbo$2bo$3o!\n[/code]',
  '5 cells, and it moves:\n[CODE]#C mine\nx = 3, y = 3\nbo$2bo$3o![/CODE] Nice?',
  'Code: Select all\n\nx = 3, y = 3\nbo$2bo$3o!',
  '# Try this\nIt moves.\n```\n.O.\n..O\nOOO\n```\nThanks',
  '#C [code]o![/code]\nx = 3, y = 3\nbo$2bo$3o!\n[code]\no!\n[/code]',
  'Generation 0\n.#.\n..#\n###',
])('%j is a glider on the plane', (text) => {
  const pattern = parsePattern(text);
  expect([places(pattern), pattern.rule]).toEqual([GLIDER, 'B3/S23']);
});

test.each([
  '[[0,1,0,0],[0,0,1,0],[1,1,1,0]]',
  '[\n [False, True, 0, 0],\n [0, 0, 1, 0],\n [1, 1, 1, 0],\n]',
  '0100\n0010\n1110\n\n',
  'My glider,,,\n\n0,1E+00,0,0\n0,0,1.0,0\n1,1,1,0',
  '# from NumPy\n0.0e+00 1.0e+00 0.0 0.0\n0.0 0.0 1.0 0.0\n1.0 1.0 1.0 0.0',
  '```json\n// saved\n[["0","1",0,0],[0,0,1,0],[1,1,1,0]]\n```',
  '0 1 0 0\n0 0 1 0\n1 1 1 0',
  'sep=;\n;;;;\n"0";"1";0;0;\n0;0;1;0;\n1;1;1;0;',
  '3 4\n.*..\n..*.\n***.',
  '4x3\n- X - -\n- - X -\nX X X -',
  '3\n4\n0100\n0010\n1110',
  '3,4\n0,1,0,0\n0,0,1,0\n1,1,1,0',
  'Generation 1:\n3 4\n.#..\n..#.\n###.\n\nGeneration 2:\n3 4\n....\n#.#.\n.##.',
  '{"title":"Glider","life":[[0,1,0,0],[0,0,1,0],[1,1,1,0]]}',
  '+----+\n| *  |\n|  * |\n|*** |\n+----+',
])('%j is a glider on a board', (text) => {
  const pattern = parsePattern(text);
  expect([shape(pattern), pattern.rule]).toEqual([GLIDER, 'B3/S23:P4,3']);
});

test('bytes may be UTF-16 or Windows-1252', () => {
  const text = '#N Planeur à cinq\r\nx = 3, y = 3\r\nbo$2bo$3o!';
  for (const bytes of [Buffer.from(`\ufeff${text}`, 'utf16le'), Buffer.from(text, 'latin1')]) {
    expect([parsePattern(bytes).name, places(parsePattern(bytes))]).toEqual(['Planeur à cinq', GLIDER]);
  }
});

test.each([
  ['', 1, 'empty'],
  ['Dear Bob,\nhello', 1, 'does not start a Life pattern'],
  ['# Notes\n\nstop!', 3, 'does not start a Life pattern'],
  ['x = 3\nooo!', 1, 'header'],
  ['x = 1, y = 1, rule =\no!', 1, 'names no rule'],
  ['#C\nx = 1, y = 1, rule = B9/S\no!', 2, 'not a rule'],
  ['x = 3, y = 2\nooo$\nooz!', 3, '"z"'],
  ['x = 3, y = 2\nooo$\nB!', 3, 'no state 2'],
  ['x = 1, y = 1, rule = LifeHistory\nA$\nH!', 3, 'no state 8'],
  ['x = 1, y = 1\n99999999999o!', 2, 'too many live cells'],
  [`x = 1, y = 1\n${'9'.repeat(400)}bo!`, 2, 'limit'],
  ['.O.\n#O.', 2, '"#"'],
  ['.O.\n.X.', 2, '"X"'],
  ['#Life 1.06\n1 2\n3', 3, 'x and y'],
  ['010\n01', 2, '3 wide'],
  ['#DIV/0!,1,0\n0,1,1', 1, 'only 0 and 1'],
  ['0,1,\n,1,1', 2, 'empty'],
  ['0,1,0\n0,2,0', 2, 'only 0 and 1'],
  ['[[0,1,0],\n[1,2,0]]', 2, 'only 0 and 1'],
  ['[[0,1],\n[1,0]', 2, 'closing'],
  ['5 6\n.*.\n***', 1, '2 high and 3 wide'],
  ['2 3\n.*.\n*X*', 3, '"X"'],
  ['2 3\n4 5\n.*.', 3, 'x and y'],
  ['[[5,1],\n[1,2,3]]', 2, 'out of place'],
  ['[[5,1],\n[1,2]', 2, 'closing'],
  ['[{"x":1,"y":2,"z":3}]', 1, '"z"'],
  ['x,y\n1,2\n1.5,2', 3, 'whole numbers'],
  ['{"a":[[0,1]],"b":[[1,0]]}', 1, 'any of "a", "b"'],
  ['{"format":"lab-coin-key"}', 1, 'holds no matrix'],
  ['[settings]\nsize=3', 1, 'does not start a Life pattern'],
  ['Look:\n[code]\nx = 3, y = 1\nooz!\n[/code]', 4, '"z"'],
  ['\x7fELF\x02\x01\x01\0\0\0\x03', 1, 'binary file'],
  ['x\0 \0=\0 \x003\0', 1, 'UTF-16'],
  ['+--+\n|**|', 2, 'bottom edge'],
])('%j is refused with its line', (text, line, reason) => {
  expect(() => parsePattern(text)).toThrow(expect.objectContaining({ line, message: expect.stringContaining(reason) }));
});

test('a heading or an object gives the generation, the name and the rule', () => {
  expect(parsePattern('Generation 7:\n1 2\n.*')).toMatchObject({ generation: 7n, rule: 'B3/S23:P2,1' });
  expect(parsePattern('{"title":"A","generation":3,"rule":"HighLife","grid":[[0,1,1]]}')).toMatchObject({
    name: 'A',
    generation: 3n,
    rule: 'B36/S23:P3,1',
  });
});

test.each([
  ['[[0,0],[0,1],[1,0],[1,1]]', 'B3/S23:P2,4'],
  ['0,0\n0,1\n1,0\n1,1', 'B3/S23:P2,4'],
  ['11\n10\n01', 'B3/S23:P2,3'],
  ['1\n1\n1', 'B3/S23:P1,3'],
  [`10 10\n${'0000110000\n'.repeat(10)}`, 'B3/S23:P10,10'],
  ['x,y\n0,0\n0,1\n1,0\n1,1', 'B3/S23'],
  ['{"alive":[[0,0],[0,1],[1,0],[1,1]]}', 'B3/S23'],
])('the zeros and ones of %j live on %s', (text, rule) => {
  expect(parsePattern(text).rule).toBe(rule);
});

test('huge headers and gaps cost nothing', () => {
  const { cells } = parsePattern('x = 99999999999999, y = 99999999999999\no99999999999999$99999999999999bo!');
  expect([cells.population, cells.bounds.width]).toEqual([2n, 10n ** 14n]);
});

test('a rule in a header may hold spaces', () => {
  expect(parsePattern('x=1,y=1,rule=B3/S2 3:T40, 20\no!')).toMatchObject({
    rule: 'B3/S23:T40,20',
    cells: { population: 1n },
  });
  expect(parsePattern('x = 1, y = 1, rule = Day & Night\no!').rule).toBe('B3678/S34678');
});

test('overrides keep what they do not name', () => {
  expect(parsePattern('x=1,y=1,rule=Life:K4*,4\no!', { grid: { width: 9, height: 7 } }).rule).toBe('B3/S23:K9*,7');
  expect(parsePattern('01\n10', { rule: 'HighLife' }).rule).toBe('B36/S23:P2,2');
  expect(parsePattern('01\n10', { wrap: true }).rule).toBe('B3/S23:T2,2');
  expect(parsePattern('x = 1, y = 1, rule = Odd:T9,9\no!', { rule: 'Life' }).rule).toBe('B3/S23:T9,9');
  expect(places(parsePattern('OOO', { grid: { width: 5, height: 5 } }))).toBe('-1,0 0,0 1,0');
  expect(() => parsePattern('OOO', { grid: { width: 2, height: 5 } })).toThrow('3x1');
  expect(() => parsePattern('OOO', { wrap: true })).toThrow('no edges');
});

test('cells that miss the grid are not dropped in silence', () => {
  const notices = [];
  const { cells } = parsePattern('x = 5, y = 1, rule = B3/S23:P3,3\n5o!', {
    onNotice: (notice) => notices.push(notice),
  });
  expect([cells.population, notices]).toEqual([3n, [expect.stringContaining('2 of 5')]]);
});

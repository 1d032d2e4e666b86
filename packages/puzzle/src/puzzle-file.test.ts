import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  formatBooklet,
  formatCsv,
  formatPuzzle,
  generatePuzzle,
  parseBooklet,
  parseGrid,
  parsePuzzle,
  Random,
  solve,
} from './index';
import { formatTextSheets } from './sheets/text';

const fixture = (name) => readFileSync(new URL(`formats/fixtures/${name}`, import.meta.url));
const toGrid = (rows) => rows.split('/').map((row) => [...row].map((cell) => cell.replace('.', '')));

// Files that a release has written must open in every later one: add fixtures, and never change these.
const saved = { grid: toGrid('.CAFÉ./WOCAES/YESSIR/.HIYA.'), words: ['café', 'sea cow', 'yes, sir'] };
const key = [
  { word: 'café', row: 0, column: 1, direction: 'forward' },
  { word: 'sea cow', row: 1, column: 5, direction: 'backward' },
  { word: 'yes, sir', row: 2, column: 0, direction: 'forward' },
];
const savedInFull = { ...saved, key, title: 'Odds & ends', message: 'hiya', seed: 7 };

test.each([
  ['txt', 'text', saved],
  ['json', 'json', savedInFull],
])('version 1 of .%s is read and written', (extension, format, puzzle) => {
  const [single, booklet] = [`puzzle-v1.${extension}`, `booklet-v1.${extension}`].map(fixture);
  expect([parsePuzzle(single), parseGrid(single)]).toEqual([puzzle, puzzle.grid]);
  expect([parseBooklet(booklet), parsePuzzle(booklet, { number: 2 })]).toEqual([[puzzle, puzzle], puzzle]);
  expect(formatPuzzle(savedInFull, { format })).toBe(String(single));
  expect(formatBooklet([savedInFull, savedInFull], { format })).toBe(String(booklet));
  expect(() => parsePuzzle(booklet)).toThrow('a booklet of 2 puzzles');
});

test('any puzzle comes back from both formats', () => {
  const piece = fc.constantFrom(...'abcdé#,;"{1 -ж&=', 'कि', 'क्', '🇬', '🐈');
  const word = fc.string({ unit: piece, maxLength: 6 }).map((text) => `${text}q`.replace(/ +/g, ' ').trim());
  const shape = fc.constantFrom('rectangle', 'diamond');
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 4 }), shape, (list, shape) => {
      const puzzle = generatePuzzle(list, { shape }, new Random(1));
      const { grid, words } = puzzle;
      expect(parsePuzzle(formatPuzzle(puzzle, { format: 'json' }))).toEqual(puzzle);
      expect(parsePuzzle(formatPuzzle(puzzle))).toEqual({ grid, words });
      expect(parseGrid(formatPuzzle(puzzle))).toEqual(grid);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  'hen\nexx\nnxx',
  'h e n\r\n\r\ne x x \r\n\r\nn x x\r\n',
  '\then\t\n\texx\n\tnxx',
  'h, e, n\ne, x, x,\nn, x, x',
  ';;;;\n;"h";"e";"n";\n;e;x;x;\n;n;x;x;',
  '| h | e | n |\n| e | x | x |\n| n | x | x |',
  'hen,owl\nhen\nexx\nnxx',
  'he\nhen\nexx\nnxx',
  '{"grid": ["hen", "exx", "nxx"]}',
  '// saved\n```json\n{\n  // rows\n  "grid": ["hen", "exx", "nxx"]\n}\n```',
  '["hen", "exx", "nxx"]',
  '[\n["h","e","n"],\n["e","x","x"],\n["n","x","x"]]',
  '|h|e|n|\n|-|-|-|\n|e|x|x|\n|n|x|x|',
  '+-+-+-+\n|h|e|n|\n+-+-+-+\n|e|x|x|\n+-+-+-+\n|n|x|x|\n+-+-+-+',
  '┌─┬─┬─┐\n│h│e│n│\n│e│x│x│\n│n│x│x│\n└─┴─┴─┘',
  '   0 1 2\n0  h e n\n1  e x x\n2  n x x',
  'hen,owl\n,1,2,3\n1,h,e,n\n2,e,x,x\n3,n,x,x',
])('reads the grid of %j', (text) => {
  expect(parseGrid(text)).toEqual(toGrid('hen/exx/nxx'));
});

test.each([
  'H E N\nO X X\nX X X\n\nhen, ox',
  'HEN\nOXX\nXXX\n\nhen\nox',
  'HEN\nOXX\nXXX\nhen, ox',
  'H,E,N\nO,X,X\nX,X,X\n,,\nhen,,\nox,,',
  'H E N\nO X X\nX X X\n\nWords\nhen, ox',
  'hen\nox\n\nHEN\nOXX\nXXX',
  '{"puzzle": [["H","E","N"],["O","X","X"],["X","X","X"]], "words": ["hen", "ox"], "key": {}}',
])('reads the grid and the words of %j', (text) => {
  const grid = toGrid('HEN/OXX/XXX');
  expect([parsePuzzle(text), parseGrid(text)]).toEqual([{ grid, words: ['hen', 'ox'] }, grid]);
});

const ROWS = ['OWLQ', 'ZHXY', 'BEVA', 'DNPK'];

test.each([
  ['Farm Fun\nG\nowl, hen, yak', 'Farm Fun'],
  ['Farm\n\nS\n\nowl\nhen\nyak', 'Farm'],
  ['Farm Fun\nowl,hen,yak\nG', 'Farm Fun'],
  ['Farm Fun\n4x4\nS\n\nowl hen\nyak', 'Farm Fun'],
  ['4 4\nS\nowl\nhen\nyak', undefined],
  ['4\nG\n\nowl hen yak', undefined],
  ['owl hen yak\nSize: 4 by 4\nG', undefined],
  ['owl hen yak\nS', undefined],
  ['4 4\nG\n3\nowl\nhen\nyak', undefined],
  ['Farm Fun\n\nG\n\nWords: owl hen yak', 'Farm Fun'],
  ['S\n\nFind these words:\nowl  hen\nyak', undefined],
])('reads what stands round the grid in %j', (form, title) => {
  const text = form.replace(/^[GS]$/m, (kind) => ROWS.map((row) => [...row].join(kind === 'S' ? ' ' : '')).join('\n'));
  expect(parsePuzzle(text)).toEqual({ grid: toGrid(ROWS.join('/')), words: ['owl', 'hen', 'yak'], title });
});

test.each(['Farm Fun\n\n', '4x4\n', 'Farm Fun\n4 4\n'])('a bare grid may stand under %j', (top) => {
  expect(parseGrid(top + ROWS.join('\n'))).toEqual(toGrid(ROWS.join('/')));
});

test('a first word that the grid lacks is no title, and a missing phrase stays whole', () => {
  expect(parsePuzzle(`elk\nowl\npolar bear\n\n${ROWS.join('\n')}`).words).toEqual(['elk', 'owl', 'polar bear']);
});

test('a word loses the accents that its grid has nowhere', () => {
  const missing = (text) => ((puzzle) => solve(puzzle.grid, puzzle.words).missing)(parsePuzzle(text));
  expect([missing('café,niñó\nCAFE\nNIÑO'), missing('café,été\nCAFE\nÉTÉX'), missing('мой,да\nМОИ\nДАХ')]).toEqual([
    [],
    ['café'],
    ['мой'],
  ]);
});

test('a sheet of clues in CSV or text has no answers, and may be sorted', () => {
  const clues = { otter: 'it swims', heron: 'a wader' };
  const puzzle = generatePuzzle(['otter', 'heron'], { clues }, new Random(1));
  const options = { list: 'clues', sort: true };
  expect(formatCsv(puzzle, options)).toMatch(/\r\n\r\n1,a wader \(5\)\r\n2,it swims \(5\)\r\n$/);
  expect(formatTextSheets([puzzle], options)).toMatch(/^Word Search\n\n[A-Z\n]+1. a wader \(5\)\n2. it swims \(5\)\n$/);
  expect(formatCsv(puzzle, { list: 'count' }) + formatTextSheets([puzzle], { list: 'count' })).not.toMatch(
    /otter|heron/,
  );
  expect(formatCsv({ ...puzzle, clues: undefined }, { sort: true })).toMatch(/heron\r\notter\r\n$/);
});

test('JSON keeps clues and secret words, and CSV keeps clues and guards formulas', () => {
  const clues = new Map([
    ['c++', '=a "language", of sorts'],
    ['hen', 'a bird'],
  ]);
  const puzzle = generatePuzzle(['c++', 'hen'], { clues, secret: ['owl', 'hen'], shape: 'circle' }, new Random(1));
  expect([puzzle.secret, puzzle.key.length]).toEqual([['owl'], 3]);
  expect(parsePuzzle(formatPuzzle(puzzle, { format: 'json' }))).toEqual(puzzle);
  const csv = formatCsv(puzzle);
  expect(csv).not.toMatch(/(^|,)"?[=+]|owl/m);
  expect(parsePuzzle(csv)).toMatchObject({ grid: puzzle.grid, words: puzzle.words });
  expect(parsePuzzle(csv).clues.get('hen')).toBe('a bird');
  expect(formatCsv(saved, { part: 'key' })).toContain(',,,,,\r\n\r\nWord,Row,Column,Direction\r\ncafé,1,2,forward');
});

test('digits that are cells stay', () => {
  expect(parseGrid('1 2 3\n2 a 5\n3 b c')).toEqual(toGrid('123/2a5/3bc'));
});

test('a lone word as wide as the grid is told from a row', () => {
  const puzzle = { grid: toGrid('hen/exx'), words: ['hen'] };
  expect(parseGrid(formatPuzzle(puzzle))).toEqual(puzzle.grid);
  const notices = [];
  expect(parsePuzzle('hen\nhen\nexx', { onNotice: (notice) => notices.push(notice) })).toEqual(puzzle);
  expect(notices).toEqual([expect.stringContaining('not as the top row')]);
});

test.each([
  [parsePuzzle, 'hen,owl\nhen\n\nex\nnxx', 'line 4: this row is 2 wide where others are 3'],
  [parsePuzzle, 'hen,owl\nhen\nexx\nnx', 'line 4: this row is 2 wide'],
  [parsePuzzle, 'elk,owl\nhen\nexx\nnx', 'line 4: this row is 2 wide'],
  [parsePuzzle, 'hen,owl\nhen\nexx\nnx\nxe', 'wide where others'],
  [parseGrid, 'ow\nexx\nnxx', 'line 1: this row is 2 wide'],
  [parseGrid, 'h,e,n\ne,x\nn,x,x', 'line 2: this row is 2 wide'],
  [parseGrid, 'h,e,n\ne,xx,x', 'line 2: "xx" is more than one letter'],
  [parseGrid, '', 'the grid is empty'],
  [parseGrid, Buffer.from('кот\nдом\n', 'utf16le'), 'UTF-16 without a byte-order mark'],
  [parsePuzzle, Buffer.from('hen,ox\nhen\nxox', 'utf16le').swap16(), 'UTF-16 without a byte-order mark'],
  [parseGrid, 'a\n'.repeat(5001), 'the limit is 5000x5000'],
  [parsePuzzle, 'h e n\ne x x', 'a grid with no words'],
  [parsePuzzle, 'Here it is\n```json\n{"grid": ["a"]}\n```', 'line 3: JSON starts here'],
  [parsePuzzle, '["hen"]', 'a grid with no words'],
  [parsePuzzle, 'hen,owl', 'only one line'],
  [parsePuzzle, '{"version": 2}', 'has version 2'],
  [parsePuzzle, '{"grid": [["a"]], "wor', 'damaged or cut short'],
  [parsePuzzle, '{"grid": [["a", 1]], "words": ["a"]}', 'must be one letter'],
  [
    parsePuzzle,
    '{"grid": ["ab"], "words": [{"word": "ab", "row": 0, "column": 1, "direction": "up"}]}',
    'does not spell',
  ],
])('bad file %# is refused', (parse, text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test('the invisible marks of pasted text are not holes', () => {
  expect(parseGrid('\u200fאב\u200f\n\u202bגד\u202c\n')).toEqual([[...'אב'], [...'גד']]);
});

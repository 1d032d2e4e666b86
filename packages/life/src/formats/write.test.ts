import { Random } from '@lab/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInPattern, Cells, formatPattern, parsePattern } from '../index';
import { FAMILIES, randomGrid, randomPattern, randomRule } from '../testing/random-patterns';

const remarks = { name: 'Née <x>', author: 'Anon', comments: ['[[ ZOOM 2 ]]', '', 'x = 1, y = 1', '  bo$o!'] };
const plainData = (pattern) => ({ ...pattern, cells: [...pattern.cells].join(' ') });
const atOrigin = ({ cells }) => [...cells.translate(-(cells.bounds?.x ?? 0n), -(cells.bounds?.y ?? 0n))].join(' ');
const forSeeds = (check) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => check(new Random(seed))),
    { seed: 4, numRuns: 100 },
  );

test.each(['rle', 'macrocell'])('%s keeps everything', (format) => {
  forSeeds((random) => {
    const rule = randomRule(random.choice(FAMILIES), random) + random.choice(['', randomGrid(random)]);
    const pattern = { ...randomPattern(rule, random), ...remarks };
    expect(plainData(parsePattern(formatPattern(pattern, { format })))).toEqual(plainData(pattern));
  });
});

test.each(['plaintext', 'life106'])('%s keeps the shape and the comments', (format) => {
  forSeeds((random) => {
    const pattern = { ...randomPattern('Life', random), ...remarks };
    const read = parsePattern(formatPattern(pattern, { format }));
    expect([atOrigin(read), read]).toEqual([atOrigin(pattern), expect.objectContaining(remarks)]);
  });
});

test.each(['json', 'csv'])('%s keeps a board', (format) => {
  forSeeds((random) => {
    const board = {
      ...randomPattern(`Life:P${random.randint(1, 70)},${random.randint(1, 40)}`, random),
      generation: 0n,
    };
    expect(plainData(parsePattern(formatPattern(board, { format })))).toEqual(plainData(board));
  });
});

test('RLE as Golly writes it', () => {
  const glider = builtInPattern('glider');
  const moved = { ...glider, cells: glider.cells.translate(-5, 2n ** 60n), generation: 7n };
  expect(formatPattern(moved)).toBe(
    '#CXRLE Pos=-5,1152921504606846976 Gen=7\n#N glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n',
  );
  expect(formatPattern({ ...glider, cells: Cells.from([]) })).toContain('x = 0, y = 0, rule = B3/S23\n!\n');
});

test('a comment cannot turn into cells', () => {
  const pattern = { ...builtInPattern('block'), name: 'a\n9o!', comments: ['b\rOOO'] };
  for (const format of ['rle', 'plaintext', 'life106'])
    expect(parsePattern(formatPattern(pattern, { format })).cells.population).toBe(4n);
});

test('a format says what it loses, and refuses what it cannot hold', () => {
  const notices = [];
  formatPattern(builtInPattern('block', { rule: 'HighLife' }), {
    format: 'plaintext',
    onNotice: (notice) => notices.push(notice),
  });
  expect(notices).toEqual(['plaintext does not keep the rule B36/S23']);
  expect(() => formatPattern(parsePattern('x = 2, y = 1, rule = /2/3\nAB!'), { format: 'json' })).toThrow('two states');
  expect(() => formatPattern(parsePattern('o99999$99999bo!'), { format: 'plaintext' })).toThrow('Macrocell');
});

test.each([
  ['macrocell', 'B03/S23', [0, 0], 'write RLE'],
  ['macrocell', 'R2,C0,S2-3,B3', [0, 0], 'write RLE'],
  ['macrocell', 'B03/S23', [2 ** 31, 0], 'move the pattern'],
  ['macrocell', 'Life', [2 ** 40, 0], undefined],
  ['rle', 'Life', [2 ** 31, 0], 'write Macrocell'],
  ['rle', 'Life', [2 ** 30, 0], undefined],
  ['life106', 'Life', [0, -(2 ** 31)], 'write Macrocell'],
  ['plaintext', 'Life', [19_999, 0], 'write RLE'],
  ['plaintext', 'Life', [19_998, 0], undefined],
])('for Golly, %s of %s that reaches %j needs: %s', (format, rule, far, remedy) => {
  const notices = [];
  const pattern = parsePattern(`#Life 1.06\n0 0\n${far.join(' ')}`, { rule });
  formatPattern(pattern, { format, onNotice: (notice) => notices.push(notice) });
  expect(notices).toEqual(remedy ? [expect.stringMatching(new RegExp(`^Golly .*${remedy}`))] : []);
});

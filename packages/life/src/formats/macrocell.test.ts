import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { builtInPattern, formatPattern, generations, parsePattern, patternEncoder, Simulation } from '../index';
import { listCells } from '../testing/plain';

const BLINKER = [
  [0, 1, 1],
  [1, 1, 1],
  [2, 1, 1],
];

test('the south-east quarter starts at (0, 1)', () => {
  expect(listCells(parsePattern('[M2]\n***$\n4 0 0 0 1'))).toEqual(BLINKER);
  expect(listCells(parsePattern('[M2]\n$$$$....***$'))).toEqual(BLINKER);
  expect(listCells(parsePattern('[M2]\n#R /2/3\n1 0 2 0 1'))).toEqual([
    [0, 0, 2],
    [0, 1, 1],
  ]);
});

test('a tree is never expanded, however it is shifted', () => {
  const nodes = Array.from({ length: 97 }, (_, index) => `${index + 4}${` ${index + 1}`.repeat(4)}`);
  const blocks = parsePattern(['[M2]', '$.**$.**$', ...nodes].join('\n'));
  const shifted = { ...blocks, cells: blocks.cells.translate(-12345, 10n ** 40n + 1n) };
  const { cells } = new Simulation(parsePattern(formatPattern(shifted, { format: 'macrocell' }))).advance(7).pattern;
  expect([cells.population, cells.bounds]).toEqual([4n ** 98n, shifted.cells.bounds]);
  expect([...generations(shifted, 5)]).toHaveLength(1);
  expect(() => formatPattern(blocks, { format: 'rle' })).toThrow('Macrocell');
});

test.each([
  ['*$\n4 0 0 2 1', 3, 'does not come before it'],
  ['*$\n5 0 0 0 1', 3, 'has level 3'],
  ['*$\n4 0 0', 3, 'not a node'],
  ['.........*$', 2, 'not a leaf'],
  ['*$\n1 0 0 0 1', 3, 'mixed'],
  ['*$\n4 1 0 0 0\n**$', 4, 'cut short'],
  ['99999 0 0 0 0', 2, 'level'],
  ['#G soon', 2, 'generation'],
])('%j is refused with its line', (body, line, reason) => {
  expect(() => parsePattern(`[M2]\n${body}`)).toThrow(
    expect.objectContaining({ line, message: expect.stringContaining(reason) }),
  );
});

test('gzip goes both ways, and damage is named', () => {
  const gun = builtInPattern('gosper-glider-gun');
  const packed = Buffer.concat([...patternEncoder('gun.mc.gz')(gun)]);
  expect(String(gunzipSync(packed))).toBe(formatPattern(gun, { format: 'macrocell' }));
  expect(parsePattern(Buffer.concat([gzipSync('3o$'), gzipSync('2o!')])).cells.population).toBe(5n);
  expect(parsePattern(Buffer.concat([packed, Buffer.alloc(500)])).cells.population).toBe(36n);
  expect(listCells(parsePattern(packed))).toEqual(listCells(gun));
  for (let length = 2; length < packed.length; length++)
    expect(() => parsePattern(packed.subarray(0, length))).toThrow('gzip data is damaged');
  packed[packed.length - 6] ^= 1;
  expect(() => parsePattern(packed)).toThrow('incorrect data check');
});

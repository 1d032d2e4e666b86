import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  animate,
  Cells,
  classify,
  formatPattern,
  generationBoxes,
  generations,
  parsePattern,
  patternFromData,
  patternToData,
  Simulation,
} from '../index';
import { crop } from './crop';

/** A tree of the given depth over a block, in which each node is made of the one before as `quarters` says. */
function deep(level, quarters, rule = 'B3/S23', leaf = '$.**$.**$') {
  const nodes = Array.from({ length: level - 3 }, (_, index) => `${index + 4} ${quarters.replaceAll('n', index + 1)}`);
  return parsePattern(['[M2]', `#R ${rule}`, leaf, ...nodes].join('\n'));
}

const asMacrocell = (pattern) => formatPattern(pattern, { format: 'macrocell' });

test.each([
  ['one block in a corner', 'n 0 0 0'],
  ['blocks everywhere', 'n n n n'],
])('%s of the deepest tree can be run, compared, moved and saved', (_, quarters) => {
  const pattern = deep(3990, quarters);
  const moved = { ...pattern, cells: pattern.cells.translate(12345, -7) };
  const { cells } = parsePattern(asMacrocell(new Simulation(moved).advance(1000).pattern));
  expect([cells.population, cells.bounds]).toEqual([pattern.cells.population, moved.cells.bounds]);
  expect([...generations(moved, 3)]).toHaveLength(1);
  expect(patternFromData(patternToData(moved)).cells.bounds).toEqual(moved.cells.bounds);
  expect(cells.window({ ...cells.bounds, width: 2, height: 2 })).toEqual(Uint8Array.of(1, 1, 1, 1));
});

test('a lone block at the bottom of the deepest tree is still a block', () => {
  const pattern = deep(4000, 'n 0 0 0');
  expect(classify(pattern).name).toBe('block');
  expect([...generationBoxes(pattern)][0]).toContain('| ** |');
  expect(animate(pattern).mostFrames).toBe(1);
});

test('a pattern too far out to be read back is not written', () => {
  const pattern = deep(9, 'n 0 0 0');
  expect(() => asMacrocell({ ...pattern, cells: pattern.cells.translate(2n ** 4001n, 0) })).toThrow('2^4000');
});

test('a huge solid block is cut to its grid as a tree, and refused at once by an engine that lays it out', () => {
  const pattern = deep(60, 'n n n n', 'B3/S23:T2000000000,1999999999', '********$'.repeat(8));
  expect(pattern.cells.population).toBe(2000000000n * 1999999999n);
  expect(() => new Simulation(pattern).advance()).toThrow('does not fit');
});

test('a picture of a huge solid block stops short of the chaos at its corners', () => {
  const { frames, mostFrames } = animate(deep(60, 'n n n n', 'B3/S23', '********$'.repeat(8)));
  expect(mostFrames).toBe(1);
  expect(frames().next().value.cells.some(Boolean)).toBe(true);
});

test('cropping keeps just the cells inside', () => {
  const place = fc.integer({ min: -90, max: 90 });
  const size = fc.integer({ min: 1, max: 150 });
  const list = fc.uniqueArray(fc.tuple(place, place, fc.integer({ min: 1, max: 9 })), {
    selector: ([x, y]) => `${x},${y}`,
    maxLength: 200,
    size: 'max',
  });
  const property = fc.property(list, place, place, size, size, (drawn, x, y, width, height) => {
    const inside = drawn.filter((cell) => cell[0] >= x && cell[0] < x + width && cell[1] >= y && cell[1] < y + height);
    const area = { x: BigInt(x), y: BigInt(y), width: BigInt(width), height: BigInt(height) };
    expect([...crop(Cells.from(drawn), area)]).toEqual([...Cells.from(inside)]);
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});

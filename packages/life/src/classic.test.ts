import { Random } from '@lab/core';
import { expect, test, vi } from 'vitest';
import {
  countLiveNeighbors,
  getNextGenCell,
  getNextGenUniverse,
  getNGenerations,
  isValidUniverse,
  universeToStr,
} from './classic';

const bits = (text) => text.split(' ').map((row) => [...row].map(Number));
const toad = bits('000000 001110 011100 000000');
const valueError = expect.objectContaining({ name: 'ValueError' });

test('only rectangles of 0 and 1 are universes', () => {
  expect(isValidUniverse(toad)).toBe(true);
  for (const other of [[], [[]], bits('000 11'), bits('12'), 'toad', null, [[true]], [Array(2)], [[1], 1]]) {
    expect(isValidUniverse(other)).toBe(false);
  }
});

test('the toad', () => {
  expect(universeToStr(toad)).toBe('+------+\n|      |\n|  *** |\n| ***  |\n|      |\n+------+');
  expect([countLiveNeighbors(toad, 0, 3), countLiveNeighbors(toad, 2, 3)]).toEqual([3, 4]);
  expect([getNextGenCell(toad, 0, 3), getNextGenCell(toad, 2, 3)]).toEqual([1, 0]);
  expect(getNextGenUniverse(toad)).toEqual(bits('000100 010010 010010 001000'));
});

test('generations stop early only when the first comes round again', () => {
  expect(getNGenerations(toad, 5)).toHaveLength(2);
  expect(getNGenerations(bits('11 10'), 4)).toHaveLength(4);
});

test('wrong types and wrong values are told apart', () => {
  expect(() => getNGenerations('toad', 2)).toThrow(TypeError);
  expect(() => getNGenerations(toad, 1.5)).toThrow(TypeError);
  expect(() => getNGenerations(toad, 0)).toThrow(valueError);
  expect(() => getNextGenUniverse(bits('12'))).toThrow(valueError);
  expect(() => countLiveNeighbors(toad, 4, 0)).toThrow(valueError);
  expect(() => getNextGenCell(toad, 0, -1)).toThrow(valueError);
});

test('a whole step and a step cell by cell agree with the definition, on boards of every small shape', () => {
  const random = new Random(1);
  for (let shape = 0; shape < 200; shape++) {
    const [height, width] = [1 + (shape % 5), 1 + (shape % 7)];
    const universe = Array.from({ length: height }, () => Array.from({ length: width }, () => random.randint(0, 1)));
    const eachCell = (ask) => universe.map((row, x) => row.map((_, y) => ask(universe, x, y)));
    const around = (x, y) =>
      universe.slice(Math.max(0, x - 1), x + 2).flatMap((row) => row.slice(Math.max(0, y - 1), y + 2));
    const counts = eachCell((_, x, y) => around(x, y).filter(Boolean).length - universe[x][y]);
    const next = eachCell((_, x, y) => Number(counts[x][y] === 3 || (counts[x][y] === 2 && universe[x][y] === 1)));
    expect([eachCell(countLiveNeighbors), eachCell(getNextGenCell), getNextGenUniverse(universe)]).toEqual([
      counts,
      next,
      next,
    ]);
  }
});

test('a far cell is read when a universe is first seen, and not for each cell asked about', () => {
  expect(() => getNextGenCell(bits('00000 00000 00000 00002'), 0, 0)).toThrow(valueError);
  const universe = bits('00000 00000 00000 00000');
  const read = vi.fn(() => 0);
  Object.defineProperty(universe[3], 4, { get: read });
  for (let call = 0; call < 10; call++) getNextGenCell(universe, 0, 0);
  expect(read).toHaveBeenCalledTimes(1);
});

test.each([
  ['a cell', (universe) => universe[1].fill(2), valueError],
  ['a longer row', (universe) => universe[1].push(0), valueError],
  ['a row', (universe) => universe.fill('000', 2), TypeError],
  ['no rows', (universe) => universe.splice(0), valueError],
])('a universe that is spoilt after a call, by %s, gives no answer', (_, spoil, error) => {
  const universe = bits('010 010 010');
  expect(countLiveNeighbors(universe, 1, 1)).toBe(2);
  spoil(universe);
  expect(() => countLiveNeighbors(universe, 1, 1)).toThrow(error);
});

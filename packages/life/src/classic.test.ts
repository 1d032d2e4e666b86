import { expect, test } from 'vitest';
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

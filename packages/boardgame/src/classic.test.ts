import fc from 'fast-check';
import { expect, test } from 'vitest';
import examples from './fixtures/examples.json';
import * as game from './index';
import { boards, moves } from './testing/arbitraries';
import { plainMove, rows, wins } from './testing/plain';

const FUNCTIONS = { ...game };
const letters = (lines) => lines.map((line) => [...line]);

test.each(examples)('$fn of $board', ({ fn, board: lines, board2, position, direction, expected }) => {
  const board = letters(lines);
  const result = FUNCTIONS[fn](board, board2 ? letters(board2) : position, direction);
  if (fn === 'cornerDestroyer') return expect(board).toEqual(letters(expected));
  expect(board).toEqual(letters(lines));
  if (fn !== 'aiPlayer' || !expected)
    return expect(result).toEqual(Array.isArray(expected) ? letters(expected) : expected);
  expect(
    wins(
      board,
      result.map(([[row, column], way]) => ({ row, column, direction: way })),
    ),
  ).toBe(true);
});

test('validateInput does not throw at a missing row', () => {
  const board = rows('AABB ABAB');
  board.length = 3;
  expect(game.validateInput(board, [0, 0], 'r')).toBe(false);
});

test('moves, and their stages, agree with the plain rules', () => {
  let legalMoves = 0;
  const property = fc.property(boards(6, 6, 'AAABBCZ'), moves(4), (board, move) => {
    const expected = plainMove(board, move);
    const args = [board, [move.row, move.column], move.direction] as const;
    expect(game.legalMove(...args)).toBe(expected !== undefined);
    if (!expected) {
      expect(() => game.makeMove(...args)).toThrow('illegal move');
      return;
    }
    legalMoves++;
    expect(game.makeMove(...args)).toEqual(expected);
    expect([...game.moveStages(board, move)].at(-1).board).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
  expect(legalMoves).toBeGreaterThan(300);
});

test.each([
  [[0, 0], 'x', 'not a direction'],
  [[2, 0], 'u', 'off the board'],
  [[0.5, 0], 'd', 'off the board'],
  [[0, 0], 'l', 'would leave the board'],
  [[1, 2], 'u', 'is blank'],
  [[0, 2], 'd', 'swap with a blank'],
  [[0, 0], 'r', 'neither piece would touch'],
])('the move %j %s says why it is illegal', (position, direction, reason) => {
  expect(() => game.makeMove(rows('ABC DEZ'), position, direction)).toThrow(reason);
});

test('validateInput answers false for rubbish, where the others throw', () => {
  for (const board of [null, [], [[]], ['AA', 'AA'], rows('aa aa'), rows('AA A'), [['A', 1]], [['AA']]]) {
    expect(game.validateInput(board, [0, 0], 'r')).toBe(false);
    expect(() => game.hasWon(board)).toThrow(game.LabError);
  }
  expect(game.validateInput(rows('AAAA'), [0, 0], 'r')).toBe(false);
  expect(game.validateInput(rows('AA AA'), [-1, 0], 'r')).toBe(false);
  expect(game.validateInput(rows('AA AA'), [0, 0], 'constructor')).toBe(false);
});

test('boardCombiner names both sizes, and keeps to the limit', () => {
  expect(() => game.boardCombiner(rows('AB AB'), rows('ABC ABC'))).toThrow('2x2 and 3x2');
  const wide = rows('A'.repeat(50));
  expect(() => game.boardCombiner(wide, wide)).toThrow('100x1 is past the limit');
});

import { expect, test } from 'vitest';
import { deal, formatBoard, Random, standingOf } from '../index';
import { Grid } from '../rules/grid';
import { wins } from '../testing/plain';

test.each([
  [4, 2, 2, 'clear'],
  [3, 4, 3, 'clear'],
  [3, 2, 2, 'three'],
  [3, 5, 3, 'three'],
  [18, 18, 2, 'clear'],
  [17, 16, 25, 'clear'],
  [17, 19, 9, 'three'],
  [3, 98, 4, 'three'],
])('%ix%i with %i colours can be won under %s', async (width, height, colors, goal) => {
  const { game, solution } = await deal({ size: { width, height }, colors, goal }, new Random(2));
  expect([game.board[0].length, game.board.length, new Set(game.board.flat()).size]).toEqual([width, height, colors]);
  expect([standingOf(game).state, Grid.of(game.board).firstSquare(), game.start.par]).toEqual([
    'playing',
    -1,
    solution.length,
  ]);
  expect(wins(game.board, solution, goal)).toBe(true);
});

test('a seed always deals the same board', async () => {
  const { game } = await deal({ size: { width: 4, height: 4 } }, new Random(1));
  expect([formatBoard(game.board), game.start.par]).toMatchInlineSnapshot(`
    [
      "ACAD
    BBAC
    BCDA
    DDCB
    ",
      7,
    ]
  `);
});

test.each([
  [4, 5, 4, 'clear', 'odd number of rows'],
  [3, 6, 4, 'clear', 'no multiple of four'],
  [4, 4, 5, 'clear', '2 to 4 colours'],
  [2, 2, 2, 'clear', 'cannot be dealt'],
  [99, 99, 25, 'three', 'cannot be dealt'],
  [100, 2, 4, 'clear', 'past the limit'],
  [1, 4, 2, 'clear', 'at least 2x2'],
])('%ix%i with %i colours is refused under %s', async (width, height, colors, goal, reason) => {
  await expect(deal({ size: { width, height }, colors, goal })).rejects.toThrow(reason);
});

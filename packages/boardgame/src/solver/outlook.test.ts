import { finish } from '@lab/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal, outlookUnderThree, Random } from '../index';
import { boards } from '../testing/arbitraries';
import { plainShortest } from '../testing/plain';

test('the outlook agrees with a plain search', () => {
  const agrees = (board) => {
    const length = plainShortest(board, 'three');
    const ifWinnable = length === 0 ? 'won' : 'winnable';
    expect(finish(outlookUnderThree(board))).toBe(length === undefined ? 'unwinnable' : ifWinnable);
  };
  fc.assert(fc.property(boards(3, 3, 'AABC'), agrees), { seed: 1, numRuns: 150 });
});

test.each([7, 19])('a deal of %i rows is winnable, and unknown with too small a budget', async (height) => {
  const { game } = await deal({ size: { width: 16, height }, goal: 'three' }, new Random(1));
  expect(finish(outlookUnderThree(game.board))).toBe('winnable');
  expect(finish(outlookUnderThree(game.board, { steps: 1 }))).toBe('unknown');
});

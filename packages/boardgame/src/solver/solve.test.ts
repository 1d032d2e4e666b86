import { finish } from '@lab/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hint, Random, shuffledBoard, solve } from '../index';
import { Grid } from '../rules/grid';
import { boards } from '../testing/arbitraries';
import { plainShortest, rows, wins } from '../testing/plain';
import { Budget } from './budget';
import { Estimator } from './estimate';
import { searchExhaustively } from './exhaustive';
import known from './fixtures/shortest-4x4.json';
import { tailLength } from './shape';
import { MAX_BEAM_PIECES, whittle } from './whittle';

const shuffled = (width, height, colors) => shuffledBoard({ width, height }, colors, new Random(1));

test.each(known)('$board takes $optimal moves', async ({ board, optimal }) => {
  const { status, moves } = await solve(rows(board));
  if (optimal < 0) expect([status, moves]).toEqual(['unwinnable', []]);
  else expect([status, moves.length, wins(rows(board), moves)]).toEqual(['optimal', optimal, true]);
});

test('small boards with holes and ready squares agree with a plain search, under both goals', async () => {
  let searched = 0;
  const property = fc.asyncProperty(boards(3, 4, 'AAABBBZ'), fc.constantFrom('clear', 'three'), async (board, goal) => {
    const shortest = plainShortest(board, goal);
    if (shortest > 0) searched++;
    const { status, moves } = await solve(board, { goal });
    if (shortest === undefined) expect(status).toBe('unwinnable');
    else expect([status, moves.length, wins(board, moves, goal)]).toEqual(['optimal', shortest, true]);
  });
  await fc.assert(property, { seed: 1, numRuns: 600 });
  expect(searched).toBeGreaterThan(20);
});

test('the exhaustive search finds a win of exactly the length allowed, and none shorter', () => {
  const search = (maxMoves) =>
    finish(searchExhaustively(Grid.of(rows('ABAB CBDD DCAB CCDA')), maxMoves, new Budget(1e9), 1e9));
  expect([search(4), search(5).length]).toEqual(['none', 5]);
});

test('the change of an estimate is the difference of its totals', () => {
  const grid = Grid.of(rows('AABAC BADAC ABCAB BAACB ABABA'));
  const estimator = new Estimator(grid, new Budget(1));
  for (let at = grid.first; at < grid.end - grid.stride; at++) {
    for (const other of [at + 1, at + grid.stride]) {
      if (!grid.cells[at] || !grid.cells[other] || grid.cells[at] === grid.cells[other]) continue;
      const before = estimator.total();
      grid.swap(at, other);
      expect(estimator.change(at, other)).toBe(estimator.total() - before);
    }
  }
});

// The search is counted in steps, so the lengths are the same everywhere. Each bound is about a tenth above today's.
test.each([
  [6, 6, 4, 11],
  [8, 8, 4, 20],
  [8, 8, 16, 111],
  [20, 20, 5, 180],
  [6, 60, 4, 104],
])('%ix%i with %i colours is cleared in at most %i moves', async (width, height, colors, mostMoves) => {
  const board = shuffled(width, height, colors);
  const { status, moves } = await solve(board, { steps: 4e6 });
  expect([status, wins(board, moves)]).toEqual(['solved', true]);
  expect(moves.length).toBeLessThanOrEqual(mostMoves);
});

test('a search that runs out says so, and a hint then still offers a move', async () => {
  const board = shuffled(98, 98, 25);
  expect(await solve(board, { steps: 2e5 })).toMatchObject({ status: 'unknown', moves: [] });
  expect(await solve(board, { steps: 1e12, seconds: 0.01 })).toMatchObject({ status: 'unknown', moves: [] });
  expect(await hint(board, { steps: 2e5 })).toMatchObject({ status: 'unknown', moves: [{}] });
});

test('a search reports progress and can be stopped', async () => {
  const controller = new AbortController();
  const options = { steps: 1e12, signal: controller.signal, onProgress: () => controller.abort(new Error('enough')) };
  await expect(solve(shuffled(8, 8, 8), options)).rejects.toThrow('enough');
});

test('whittling a large board leaves no long tail to get stuck in', () => {
  const grid = Grid.of(shuffled(60, 60, 4));
  finish(whittle(grid, new Budget(6e7), 6e7));
  expect(grid.countPieces()).toBeLessThanOrEqual(MAX_BEAM_PIECES);
  expect(tailLength(grid)).toBeLessThanOrEqual(10);
});

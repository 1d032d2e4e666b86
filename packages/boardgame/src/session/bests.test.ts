import { afterEach, expect, test, vi } from 'vitest';
import { deal, dealOfTheDay, formatBoard, newGame, parseBoard, play, Random, starsOf } from '../index';
import { bestOf, describeStars, kindOf, NO_BESTS, parseBests, starsOfDay, streakOf, today, withWin } from '../ui';

afterEach(() => vi.useRealTimers());

/** A win in so many moves, of which all but the last swap two like pieces. */
function winIn(moves, par, rows = 'AABB ABAB') {
  const idle = Array(moves - 1).fill({ row: 0, column: 0, direction: 'r' });
  return [...idle, { row: 1, column: 1, direction: 'r' }].reduce(play, newGame(parseBoard(rows), { par }));
}

test("a day's board never changes, and the day turns at midnight in UTC", async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-01T19:00:00-05:00') });
  expect(today()).toBe('2027-01-02');
  const { game, solution } = await dealOfTheDay();
  expect([formatBoard(game.board), game.start.par]).toMatchInlineSnapshot(`
    [
      "ACDBDB
    ABACDB
    DAABCD
    ADCCAB
    ACADCA
    ABBCAD
    ",
      11,
    ]
  `);
  expect(starsOf(solution.reduce(play, game))).toBe(3);
});

test.each(['2027-02-29', '2027-13-01', '27-1-2', 'today'])('%s is no day', async (day) => {
  await expect(dealOfTheDay(day)).rejects.toMatchObject({ option: 'day' });
});

test("a deal's kind and seed repeat it", async () => {
  const { game } = await deal({ size: { width: 4, height: 4 }, colors: 3 }, new Random(5));
  expect((await deal(kindOf(game), new Random(5))).game).toEqual(game);
});

test('stars are measured against par', () => {
  expect([2, 3, 4, 5, 6].map((moves) => describeStars(winIn(moves, 3)))).toEqual([
    '★★★ Better than par.',
    '★★★ That is par.',
    '★★☆ Win in 3 moves for another star.',
    '★★☆ Win in 3 moves for another star.',
    '★☆☆ Win in 5 moves for another star.',
  ]);
  expect([winIn(1, undefined), newGame(parseBoard('AABB ABAB'), { par: 1 })].map(starsOf)).toEqual([
    undefined,
    undefined,
  ]);
});

test('the shortest win on each board is remembered, and so are the days in a row', () => {
  let bests = withWin(NO_BESTS, winIn(6, 3), '2026-12-31');
  for (const moves of [4, 5]) bests = withWin(bests, winIn(moves, 3));
  bests = parseBests(JSON.stringify(withWin(bests, winIn(1, 3, 'CCDD CDCD'), '2027-01-01')));
  expect(bestOf(bests, winIn(9, 3))).toEqual({ moves: 4, stars: 2, day: '2026-12-31' });
  const days = ['2026-12-31', '2027-01-01', '2027-01-02', '2027-01-03'];
  expect(days.map((day) => starsOfDay(bests, day))).toEqual([2, 3, 0, 0]);
  expect(days.map((day) => streakOf(bests, day))).toEqual([1, 2, 2, 0]);
  for (const json of ['{', '{"version":2,"boards":{}}']) expect(() => parseBests(json)).toThrow('damaged');
});

import { expect, test } from 'vitest';
import {
  adoptGoal,
  advise,
  deal,
  dealAgain,
  describeGoalChange,
  describeHint,
  describeScore,
  describeVerdict,
  newGame,
  play,
  Random,
  shuffledPartner,
  standingOf,
  undo,
} from '../index';
import { rows } from '../testing/plain';

const start = newGame(rows('AABB ABAB'), { par: 1 });
const won = play(start, { type: 'move', row: 1, column: 1, direction: 'r' });
const spoiled = play(start, { type: 'corners' });

test('par applies until a power-up is played, and again once that is undone', () => {
  expect(standingOf(won)).toEqual({ state: 'won', moves: 1, powerUps: 0, par: 1 });
  expect(standingOf(spoiled)).toEqual({ state: 'won', moves: 0, powerUps: 1 });
  expect(describeScore(undo(spoiled))).toBe('Goal: clear the board. 0 moves played, par 1.');
  expect(describeScore(spoiled)).toBe('Goal: leave at most three of each colour. 0 moves played.');
});

test('a verdict comes only when play cannot go on', () => {
  expect(describeVerdict(start)).toBeUndefined();
  expect(describeVerdict(won)).toBe('Won in 1 move!');
  expect(describeVerdict(newGame(rows('AB CD')))).toMatch(/^Stuck/);
  expect(describeVerdict(newGame(rows('AABB ABCC BACC')))).toMatch(/^This cannot be won.*odd number/);
});

test('a change of goal is announced, and one that a power-up has ruled out is refused', () => {
  expect(describeGoalChange(start, won)).toBeUndefined();
  expect(describeGoalChange(start, spoiled)).toContain('no longer be cleared, so the goal is now three');
  expect(describeGoalChange(spoiled, start)).toBe('The goal is now clear: clear the board.');
  expect(adoptGoal(start, 'three').goal).toBe('three');
  expect(adoptGoal(spoiled, 'three')).toBe(spoiled);
  expect(() => adoptGoal(spoiled, 'clear')).toThrow(expect.objectContaining({ code: 'goal-ruled-out' }));
});

test('a partner has the present size, and a new deal the first size and goal', async () => {
  const wide = play(start, { type: 'combine', board: shuffledPartner(start, new Random(1)) });
  expect(shuffledPartner(wide).map((pieces) => pieces.length)).toEqual([8, 8]);
  const again = await dealAgain(play(wide, { type: 'corners' }), {}, new Random(1));
  expect([again.board.flat().sort().join(''), again.goal, again.actions]).toEqual(['AAAABBBB', 'clear', []]);
});

test('following the advice wins in par, with no search after the first', async () => {
  let { game } = await deal({ size: { width: 4, height: 4 } }, new Random(1));
  let advice = await advise(game);
  for (let count = 0; count < game.start.par; count++) {
    // The advice is plain data, and a search would fail on this signal.
    advice = await advise(game, structuredClone(advice), { signal: AbortSignal.abort() });
    game = play(game, { type: 'move', ...advice.hint.moves[0] });
  }
  expect(standingOf(game).state).toBe('won');
});

test('advice is searched afresh once the player leaves its plan', async () => {
  const advice = await advise(start);
  expect(describeHint(advice.hint)).toBe('Try row 1, column 1, right.');
  expect(describeHint((await advise(spoiled, advice)).hint)).toBe('Already won.');
});

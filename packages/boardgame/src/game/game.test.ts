import { expect, test } from 'vitest';
import { adoptGoal, newGame, play, standingOf, undo } from '../index';
import { rows } from '../testing/plain';

test('a move wins, and undo takes it back', () => {
  const start = newGame(rows('AABB ABAB'), { par: 1 });
  const won = play(start, { type: 'move', row: 1, column: 1, direction: 'r' });
  expect([standingOf(start).state, standingOf(won).state]).toEqual(['playing', 'won']);
  expect(undo(won)).toEqual(start);
  expect(() => undo(start)).toThrow('nothing to undo');
});

test('a power-up changes the goal only if it rules out clearing, and undo changes it back', () => {
  const spoiled = play(newGame(rows('AABB ABAB')), { type: 'corners' });
  expect([spoiled.goal, undo(spoiled).goal]).toEqual(['three', 'clear']);
  expect(play(newGame(rows('ABBA ABBA')), { type: 'corners' }).goal).toBe('clear');
  expect(play(newGame(rows('AB AB')), { type: 'combine', board: rows('BA BA') }).goal).toBe('clear');
  expect(play(newGame(rows('AA AA')), { type: 'combine', board: rows('BC BC') }).goal).toBe('three');
});

test('swapping equal pieces saves a game from being stuck only if it sets off a square', () => {
  expect(['AA BC', 'AB CD', 'AA AA'].map((text) => standingOf(newGame(rows(text))).state)).toEqual([
    'stuck',
    'stuck',
    'playing',
  ]);
});

test('another goal drops the par', () => {
  const game = adoptGoal(newGame(rows('AA BC'), { par: 3 }), 'three');
  expect([standingOf(game).state, game.start.par]).toEqual(['won', undefined]);
});

test.each([
  ['AABB ABCC BACC', 'clear', 'odd number'],
  ['AB AB', 'clear', 'not a multiple of four'],
  ['AB AB AZ AZ BZ BZ', 'clear', 'more pieces than all the others'],
  ['AABB ABCC BACC', 'three', 'at least 4 will remain'],
])('%s cannot meet the goal %s', (text, goal, reason) => {
  expect(standingOf(newGame(rows(text), { goal })).obstacle).toContain(reason);
});

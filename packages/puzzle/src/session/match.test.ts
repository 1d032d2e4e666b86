import { expect, test } from 'vitest';
import { answerMatch, matchState, newMatch, parsePuzzle, playComputer, Random, scoreboardOf } from '../index';

const puzzle = parsePuzzle('hen,ox\nhen\nxoz\n');
const answer = (match, ...answers) => answers.reduce(answerMatch, match);
const withCode = (code) => expect.objectContaining({ code });

test('a match asks for each part of a guess that is still missing', () => {
  const stateAfter = (...answers) => matchState(answer(newMatch(puzzle), ...answers));
  expect(stateAfter(' ')).toBe('word');
  expect(stateAfter('hen')).toBe('direction');
  expect(stateAfter('hen', 'f')).toBe('row');
  expect(stateAfter('hen up')).toBe('column');
  expect(stateAfter('hen', 'f', '0')).toBe('word');
  expect(stateAfter('hen f 0', 'ox b 1')).toBe('over');
});

test('a slip costs nothing, and a whole guess replaces the draft', () => {
  const match = answer(newMatch(puzzle), 'hen');
  expect(() => answerMatch(match, 'left')).toThrow(withCode('bad-direction'));
  expect(answer(match, 'f 0').game.scores).toEqual([8, 0]);
  const dragged = answerMatch(match, { word: 'ox', direction: 'backward', line: 1 });
  expect([dragged.game.scores, dragged.draft]).toEqual([[24, 0], {}]);
});

test('the computer takes either seat, and nobody plays out of turn', () => {
  const first = newMatch(puzzle, { computer: 'medium', computerFirst: true });
  const second = newMatch(puzzle, { computer: 'medium' });
  expect([matchState(first), matchState(second)]).toEqual(['computer', 'word']);
  expect(() => answerMatch(first, 'hen')).toThrow(withCode('out-of-turn'));
  expect(() => playComputer(second)).toThrow(withCode('out-of-turn'));
  const over = answerMatch(playComputer(structuredClone(first), new Random(1)), 'hen f 0');
  expect(over.game.scores).toEqual([24, 21]);
  expect(() => answerMatch(over, 'ox')).toThrow(withCode('game-over'));
});

test('the scoreboard follows the match', () => {
  const missed = answer(newMatch(puzzle, { computer: 'medium' }), 'hen down 0');
  expect(scoreboardOf(missed)).toMatchObject({
    claims: [],
    lastTurn: { verdict: 'hen, down, column 0. Not there, so no points.' },
  });
  const replied = playComputer(missed, new Random(1));
  expect(scoreboardOf(replied)).toMatchObject({
    players: [
      { name: 'player one', score: 0 },
      { name: 'player two (computer)', score: 24 },
    ],
    points: [{ direction: 'forward', points: 21 }, { points: 30 }, { points: 39 }, { points: 48 }],
    claims: [
      { row: 1, column: 1, player: 'player two' },
      { row: 1, column: 0, player: 'player two' },
    ],
    lastTurn: { name: 'player two (computer)', verdict: 'ox, backward, row 1. Right, for 24 points.' },
    outcome: 'Stopped with 1 word left.',
  });
  expect(scoreboardOf(answer(replied, 'hen f 0')).outcome).toBe('Game over: player two wins.');
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseGuess, getPoints, newGame, parseGuess, parsePuzzle, playGuess, Random, themedPuzzle } from '../index';

const start = newGame(parsePuzzle('cat,sea cow,noon\nCATXXX\nWOCAES\nNOONXT\nXXXXXA\nXXXXXC\n'));
const play = (game, ...typed) => typed.reduce((state, text) => playGuess(state, parseGuess(state, text)), game);

test('a right guess scores and strikes the word, a wrong one does neither, and the turn passes', () => {
  const game = play(start, 'cat down 0', 'CAT up 5');
  expect(game).toMatchObject({ scores: [0, 28], wordsLeft: ['sea cow', 'noon'], player: 'player one' });
  expect(game.turns.map(({ found }) => found)).toEqual([
    undefined,
    { word: 'cat', row: 4, column: 5, direction: 'up' },
  ]);
  expect(play(game, 'noon backward 2', 'seacow b 1')).toMatchObject({ scores: [24, 67], wordsLeft: [] });
  expect(start).toMatchObject({ scores: [0, 0], turns: [], player: 'player one' });
});

test('a guess may be typed in parts', () => {
  const word = parseGuess(start, ' Sea Cow ');
  const direction = parseGuess(start, 'Backwards', word);
  expect([word, direction]).toEqual([{ word: 'sea cow' }, parseGuess(start, 'sea cow backward')]);
  expect(parseGuess(start, '1', direction)).toEqual(parseGuess(start, 'sea cow, backward, 1'));
});

test.each([
  ['dog up 1', '"dog" is not on the list'],
  ['noon up 1', '"noon" has been found already'],
  ['cat left 1', 'must be forward, down, backward or up'],
  ['cat forward 5', 'the row must be a number from 0 to 4'],
  ['cat up -1', 'the column must be a number from 0 to 5'],
  ['cat up two', 'the column must be a number'],
])('%s is no move', (typed, message) => {
  expect(() => play(start, 'noon f 2', typed)).toThrow(message);
});

test('words that cannot be guessed are refused by name', () => {
  expect(() => newGame(parsePuzzle('ab,ad,owl\nab\ncd'))).toThrow('no row or column holds "ad", "owl"');
});

test('medium takes the best reading of the best word', () => {
  expect(chooseGuess(start, 'medium')).toEqual({ word: 'cat', direction: 'up', line: 5 });
  expect(chooseGuess(play(start, 'cat f 0', 'sea cow b 1'), 'medium').direction).toBe('backward');
});

test('hard gets the best lead that any order of words allows', () => {
  const bestLead = (directions) =>
    directions.length === 0
      ? 0
      : Math.max(
          ...directions.map((way, at) => getPoints(way, directions.length) - bestLead(directions.toSpliced(at, 1))),
        );
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = new Random(seed);
      const { grid, key } = themedPuzzle(undefined, random);
      const chosen = key.slice(0, random.randint(1, 6));
      let game = newGame({ grid, words: chosen.map(({ word }) => word) });
      while (game.wordsLeft.length > 0) game = playGuess(game, chooseGuess(game, 'hard', random));
      expect(game.scores[0] - game.scores[1]).toBe(bestLead(chosen.map(({ direction }) => direction)));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('each level beats the one below, over both seats', () => {
  const lead = (strong, weak) => {
    let total = 0;
    for (let round = 0; round < 40; round++) {
      const random = new Random(round >> 1);
      const seat = round % 2;
      let game = newGame(themedPuzzle(undefined, random));
      while (game.wordsLeft.length > 0) {
        game = playGuess(game, chooseGuess(game, game.turns.length % 2 === seat ? strong : weak, random));
      }
      total += game.scores[seat] - game.scores[1 - seat];
    }
    return total;
  };
  expect(lead('medium', 'easy')).toBeGreaterThan(0);
  expect(lead('hard', 'medium')).toBeGreaterThan(0);
});

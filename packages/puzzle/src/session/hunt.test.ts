import { expect, test } from 'vitest';
import { generatePuzzle, guessAlong, huntHint, huntStanding, markLine, newHunt, pathOf, Random } from '../index';

const line = (row, column, toRow, toColumn) => ({ from: { row, column }, to: { row: toRow, column: toColumn } });
const lineOf = (placement) => ({ from: pathOf(placement)[0], to: pathOf(placement).at(-1) });
const grid = ['STOP', 'XOXX', 'XXXX'].map((row) => [...row]);

test.each([
  ['en', ['otter', 'sea cow', 'sun', 'sunflower', 'level'], 'well done'],
  ['nl', ['ijsbeer', 'vijver'], 'blij zijn'],
  ['he', ['כלב', 'חתול'], 'כל הכבוד'],
])('in %s, the key or the hints end a hunt, and the message shows', (language, words, message) => {
  for (let seed = 0; seed < 5; seed++) {
    const puzzle = generatePuzzle(words, { language, message, level: 'hard', secret: ['yak'] }, new Random(seed));
    const start = JSON.parse(JSON.stringify(newHunt(puzzle)));
    expect(huntStanding(start)).toMatchObject({ left: words.length });
    let hinted = start;
    for (let hint = huntHint(hinted); hint; hint = huntHint(hinted)) hinted = markLine(hinted, hint.line);
    for (const hunt of [hinted, puzzle.key.map(lineOf).reduce(markLine, start)]) {
      expect(huntStanding(hunt)).toMatchObject({ left: 0, message: { text: message.toUpperCase() } });
    }
  }
});

test('a hunt holds no key, seed, message, secret word or answer to a clue', () => {
  const made = generatePuzzle(['otter', 'heron'], { message: 'splash', secret: ['beaver'] }, new Random(1));
  const puzzle = { ...made, seed: 987_654, clues: { otter: 'a river mammal' } };
  const { grid: _, ...rest } = newHunt(puzzle, { list: 'clues' });
  expect(JSON.stringify(rest)).not.toMatch(/otter|splash|beaver|987654|row|direction/i);
  expect(rest.targets).toMatchObject([{ clue: 'a river mammal', length: 5 }, { word: 'heron' }, { isSecret: true }]);
  expect(JSON.stringify(newHunt(puzzle, { list: 'count' }).targets)).not.toMatch(/otter|heron|mammal/);
});

test('a word is marked from either end, and once', () => {
  const hunt = markLine(newHunt({ grid, words: ['stop', 'so'] }), line(0, 3, 0, 0));
  expect(hunt.targets[0].found).toEqual(line(0, 0, 0, 3));
  expect(huntStanding(hunt)).toEqual({ answers: ['STOP', undefined], left: 1 });
  expect(() => markLine(hunt, line(0, 0, 0, 3))).toThrow('"STOP" has been found already');
  expect(() => markLine(hunt, line(0, 0, 0, 2))).toThrow('"STO" is not one of the words');
  expect(() => markLine(hunt, line(0, 0, 1, 2))).toThrow('a row, a column or a diagonal');
  expect(() => newHunt({ grid, words: ['owl'] })).toThrow('does not hold "owl"');
});

test('a line is a guess in the game', () => {
  expect(guessAlong(grid, line(1, 1, 0, 1))).toEqual({ word: 'OT', direction: 'up', line: 1 });
  expect(guessAlong(grid, line(0, 3, 0, 0))).toEqual({ word: 'POTS', direction: 'backward', line: 0 });
  expect(() => guessAlong(grid, line(0, 0, 1, 1))).toThrow('diagonally');
});

test("a hunt says what its sheet says: the task and the directions in its language, and the words' lengths", () => {
  const clues = { 'sea cow': 'a manatee' };
  const puzzle = generatePuzzle(['sea cow'], { clues, directions: ['down'] }, new Random(1));
  const hunt = newHunt(puzzle, { list: 'clues' });
  expect(hunt.instruction).toBe('Solve the clues and find the words. They run down\u00a0↓.');
  expect(hunt.targets[0].question).toBe('a manatee\u00a0(3,\u00a03)');
  expect(newHunt({ ...puzzle, language: 'fr' }).instruction).toMatch(/mots/);
});

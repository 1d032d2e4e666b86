import { refusalsOf } from '@lab/core/testing';
import { expect, test } from 'vitest';
import * as main from './index';
import { formatPdf } from './pdf';
import { formatPng } from './png';

const library = { ...main, formatPdf, formatPng };
const grid = [[...'hen'], [...'xox']];
const words = ['hen', 'ox'];
const placement = { word: 'hen', row: 0, column: 0, direction: 'forward' };
const puzzle = {
  grid,
  words,
  key: [placement],
  title: 'Hens',
  message: 'x',
  seed: 1,
  clues: { hen: 'bird' },
  secret: ['en'],
  language: 'nl',
};
const scoring = { factors: { up: 2 }, threshold: 3, bonus: 4 };
const game = main.playGuess(main.newGame(puzzle, scoring), { word: 'hen', direction: 'forward', line: 0 });
const guess = { word: 'ox', direction: 'forward', line: 1 };
const match = { game, computer: { player: main.P1, level: 'hard' }, draft: { word: 'ox', direction: 'forward' } };
const line = { from: { row: 0, column: 0 }, to: { row: 0, column: 2 } };
const hunt = main.markLine(main.newHunt(puzzle), line);
const controls = { onProgress() {}, signal: new AbortController().signal };
const notices = { onNotice() {} };
const random = new main.Random(1);
const making = {
  size: { width: 4, height: 4 },
  directions: ['down'],
  level: 'easy',
  shape: [[true]],
  message: 'hi',
  filler: 'xy',
  forbid: ['yy'],
  case: 'lower',
  title: 'Hens',
  language: 'tr',
  clues: { ox: 'bull' },
  secret: ['ab'],
  ...notices,
};

/** Arguments that are right for each function. */
const CALLS = {
  answerMatch: [match, guess],
  checkGuess: ['hen\n', 'forward', 'he', 0, 1, scoring],
  chooseGuess: [game, 'hard', random],
  commandIn: [{ ...match, draft: {} }, 'quit'],
  contains: ['hen', 'he'],
  drawGrid: [grid, (cell) => cell],
  findWords: [grid, words, { minLength: 2, ...controls }],
  formatBooklet: [[puzzle], { format: 'json' }],
  formatCsv: [puzzle, { part: 'key' }],
  formatPdf: [
    { grid, words },
    { part: 'key', font: undefined, book: true, solutions: 2 },
  ],
  formatPng: [{ grid, words }, { paper: '4x4in' }],
  formatPuzzle: [puzzle, { format: 'text' }],
  formatSvg: [puzzle, { paper: 'a4', part: 'key', number: 1, list: 'clues', labels: { key: 'K' }, ...notices }],
  generateBookWork: [[{ name: 'a.txt', words, title: 'A' }], {}, { firstSeed: 1 }],
  generateBookletWork: [words, {}, { count: 1, firstSeed: 1 }],
  generatePuzzle: [['ox', 'ox'], { ...making, ...controls }, random],
  generatePuzzleWork: [words, {}, random],
  getColumn: ['hen\n', 0],
  getCurrentPlayer: [true],
  getFactor: ['up', scoring],
  getPoints: ['up', 1, scoring],
  getRow: ['hen\n', 0],
  getRowLength: ['hen\n'],
  getWinner: [1, 2],
  guessAlong: [grid, line],
  hintFor: [match],
  huntHint: [hunt],
  huntStanding: [main.markLine(hunt, { from: { row: 1, column: 1 }, to: { row: 1, column: 2 } })],
  markLine: [main.newHunt({ grid, words }), line],
  matchState: [match],
  newGame: [puzzle, scoring],
  newHunt: [puzzle, { list: 'clues' }],
  newMatch: [puzzle, { computer: 'easy', computerFirst: true, scoring }],
  parseBooklet: ['hen\nhen\n', notices],
  parseDirections: ['all'],
  parseGrid: ['hen\n', { number: 1, ...notices }],
  parseGuess: [game, '1', match.draft],
  parseLanguage: ['fr'],
  parseList: ['ox: bull', { readAs: 'clues', maxWords: 9, ...notices }],
  parseMask: ['#'],
  parsePuzzle: ['hen\nhen\n', { number: 1, ...notices }],
  parseWordList: ['ox', { maxWords: 9 }],
  checkSheetOptions: [{ paper: 'a5' }],
  summarizeSolution: [grid, words, { minLength: 2 }],
  pathOf: [placement],
  playComputer: [{ ...match, computer: { player: main.P2, level: 'easy' } }, random],
  playGuess: [game, guess],
  reverse: ['hen'],
  scoreboardOf: [match],
  solve: [grid, words, { minLength: 2, ...controls }],
  streamSolution: [grid, words, { format: 'text', highlight: (cell) => cell, ...controls }],
  themedPuzzle: ['food', random],
};

/** Calls a function, and runs its promise or generator to the end. */
async function complete(name, given) {
  const result = await library[name](...given);
  return typeof result?.next === 'function' ? [...result] : result;
}

test('every function is tried below', () => {
  const functions = Object.keys(library).filter((name) => /^[a-z]/.test(name) && name !== 'finishInSlices');
  expect(Object.keys(CALLS).sort()).toEqual(functions.sort());
});

test.each(Object.entries(CALLS))('%s takes a wrong argument or refuses it with a code', async (name, right) => {
  const { uncoded } = await refusalsOf((...given) => complete(name, given), right, { moreWrongs: [Symbol('s')] });
  expect(uncoded).toEqual([]);
});

test.each([
  ['getRow', [grid, 0], 'puzzle must be a string'],
  ['getPoints', ['up'], 'wordsLeft must be a number'],
  ['getWinner', [3], 'score2 must be a number'],
  ['solve', [grid, ['hen', 7]], 'words[1] must be a string'],
  ['solve', ['hen\nxox', words], 'grid must be an array'],
  ['generatePuzzle', ['hen,ox'], 'words must be an array'],
  ['generatePuzzle', [words, { size: 9 }], 'the option size must be an object'],
  ['generatePuzzle', [words, {}, 7], 'random must be'],
  ['formatPuzzle', [puzzle, 'json'], 'options must be an object'],
  ['formatSvg', [puzzle, { part: 'answers' }], 'part must be one of puzzle, key, not "answers"'],
  ['formatSvg', [{ grid }], 'puzzle.words must be given'],
  ['playGuess', [game, 'ox forward 1'], 'guess must be an object'],
])('%s names what is wrong', async (name, given, message) => {
  await expect(complete(name, given)).rejects.toThrow(message);
});

test.each([
  ['generatePuzzle', words, { size: { width: 0, height: 4 } }, 'invalid-value'],
  ['generatePuzzle', words, { size: { width: 201, height: 4 } }, 'too-large'],
  ['generatePuzzle', words, { directions: ['sideways'] }, 'bad-direction'],
  ['generatePuzzle', words, { directions: [] }, 'bad-direction'],
  ['generatePuzzle', words, { shape: 'oval' }, 'invalid-value'],
  ['generatePuzzle', words, { shape: [[false]] }, 'empty-mask'],
  ['generatePuzzle', words, { message: '!' }, 'no-letters'],
  ['generatePuzzle', words, { filler: ' ' }, 'no-letters'],
  ['generatePuzzle', ['aa', 'ox'], { filler: 'a' }, 'bad-filler'],
  ['generatePuzzle', words, { language: 'Martian' }, 'bad-language'],
  ['formatSvg', puzzle, { paper: 'a9' }, 'invalid-value'],
  ['formatSvg', puzzle, { labels: { colour: 'x' } }, 'bad-label'],
  ['formatPdf', puzzle, { solutions: 3 }, 'invalid-value'],
])('%s names the option at fault, case %#', async (name, first, options, code) => {
  await expect(complete(name, [first, options])).rejects.toMatchObject({ code, option: Object.keys(options)[0] });
});

test("a list is its own puzzle's options, and a puzzle its own solver's", async () => {
  const list = main.parseList('# Dieren\nijsbeer: een wit dier\nvos: een rood dier');
  const made = await main.finishInSlices(main.generatePuzzleWork(list.words, { ...list, language: 'nl' }, random));
  expect([made.title, made.clues]).toEqual(['Dieren', list.clues]);
  expect(main.solve(made.grid, made.words, made).missing).toEqual([]);
});

test('lists make a book as they are parsed, in their order and with seeds of its own', async () => {
  const lists = Array.from({ length: 11 }, (_, index) => main.parseList(`# Unit ${index}\nhen, ox`));
  const book = await main.finishInSlices(main.generateBookWork(lists));
  expect(book.map(({ title, seed }) => [title, seed - book[0].seed])).toEqual(
    lists.map(({ title }, at) => [title, at]),
  );
});

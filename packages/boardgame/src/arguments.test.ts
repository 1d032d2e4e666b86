import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { refusalsOf } from '@lab/core/testing';
import { afterAll, expect, test } from 'vitest';
import * as main from './index';
import * as files from './node';

const library = { ...main, ...files };
const board = [[...'AABB'], [...'ABAB']];
const move = { row: 1, column: 1, direction: 'r' };
const game = main.play(main.newGame(board, { par: 1 }), { type: 'move', row: 0, column: 0, direction: 'd' });
const solution = { status: 'optimal', moves: [move] };
const size = { width: 2, height: 4 };
const controls = { onProgress() {}, signal: new AbortController().signal };
const random = new main.Random(1);

// One of the wrong values is a relative path, so the calls are made in a scratch folder.
const home = process.cwd();
const folder = fs.mkdtempSync(join(tmpdir(), 'lab-arguments-'));
process.chdir(folder);
files.saveGame(game, 'game.txt');
afterAll(() => {
  process.chdir(home);
  fs.rmSync(folder, { recursive: true });
});

/** Arguments that are right for each function. */
const CALLS = {
  adoptGoal: [game, 'three'],
  advise: [game, { hint: solution, plan: { game, solution } }, controls],
  aiPlayer: [board],
  animateMoves: [board, [move]],
  availableMoves: [board],
  boardCombiner: [board, board],
  cornerDestroyer: [structuredClone(board)],
  deal: [{ size, colors: 2, goal: 'clear', ...controls }, random],
  dealAgain: [game, controls, random],
  dealOfTheDay: ['2027-01-02', {}],
  describeGoalChange: [game, game],
  describeHint: [solution],
  describeScore: [game],
  describeSolution: [solution],
  describeVerdict: [game],
  destinationOf: [move],
  formatBoard: [board],
  formatGame: [game],
  hasWon: [board],
  hint: [board, { goal: 'clear', steps: 1000, seconds: 9, ...controls }],
  legalMove: [board, [1, 1], 'r'],
  loadBoard: ['game.txt'],
  loadGame: ['game.txt'],
  makeMove: [board, [1, 1], 'r'],
  moveMotions: [board, move],
  moveStages: [board, move],
  newGame: [board, { goal: 'three', par: 1 }],
  outlookUnderThree: [board, { steps: 1000, seconds: 9 }],
  parseBoard: ['AB'],
  parseGame: ['AB'],
  play: [game, { type: 'combine', board }],
  prettyPrint: [board],
  saveBoard: [board, 'other.txt'],
  saveGame: [game, 'other.txt', { replace: true }],
  shuffledBoard: [size, 2, random],
  shuffledPartner: [game, random],
  solve: [board, { goal: 'clear', steps: 1000, seconds: 9, ...controls }],
  standingOf: [game],
  starsOf: [game],
  findObstacle: [game],
  gameState: [game],
  withGoal: [game, 'three'],
  undo: [game],
  updateGame: ['game.txt', (saved) => saved],
  validateInput: [board, [1, 1], 'r'],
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
  ['boardCombiner', [board, 7], 'board b:'],
  ['makeMove', [board, 7, 'r'], 'position must be'],
  ['play', [board, move], 'game.board:'],
  ['play', [game, { type: 'swap' }], 'action.type must be'],
  ['undo', [{ ...game, actions: 7 }], 'game.actions must be'],
  ['parseGame', [board], 'input must be'],
  ['deal', [{}, 7], 'random must be'],
  ['solve', [board, 'three'], 'options must be'],
  ['saveGame', ['game.txt', game], 'path must be'],
  ['updateGame', ['game.txt', () => {}], 'the result of change must be'],
])('%s names what is wrong', async (name, given, message) => {
  await expect(complete(name, given)).rejects.toThrow(message);
});

test.each([
  ['deal', [{ size: { width: 3, height: 3 } }], 'size'],
  ['deal', [{ size: { width: 100, height: 4 } }], 'size'],
  ['deal', [{ size: { width: 1, height: 4 } }], 'size'],
  ['deal', [{ size, colors: 9 }], 'colors'],
  ['solve', [board, { steps: 0 }], 'steps'],
  ['hint', [board, { goal: 'four' }], 'goal'],
  ['newGame', [board, { par: -1 }], 'par'],
])('%s names the option at fault', async (name, given, option) => {
  await expect(complete(name, given)).rejects.toMatchObject({ option });
});

test('the moves of a deal fit the classic functions, games and tables', async () => {
  const dealt = await main.deal({ size: { width: 4, height: 4 } }, new main.Random(1));
  const table = new main.Table(dealt.game);
  for (const next of dealt.solution) {
    expect(main.legalMove(table.board, next)).toBe(true);
    table.play(next);
  }
  expect(table.standing.state).toBe('won');
  expect(dealt.solution.reduce(main.makeMove, dealt.game.board)).toEqual(table.board);
  expect(main.parseGame(main.formatGame(dealt.solution.reduce(main.play, dealt.game)))).toEqual(table.game);
});

test("aiPlayer's moves fit the same functions", () => {
  const moves = main.aiPlayer(board);
  expect(moves.reduce(main.play, main.newGame(board)).actions).toEqual([{ type: 'move', ...move }]);
  expect(main.hasWon(moves.reduce(main.makeMove, board))).toBe(true);
  expect([...main.animateMoves(board, moves).frames()]).toEqual([...main.animateMoves(board, [move]).frames()]);
});

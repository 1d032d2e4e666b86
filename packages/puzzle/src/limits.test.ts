// Inputs that are small for the work or the depth that they could ask for.

import { expect, test } from 'vitest';
import { parseMask } from './formats/mask';
import { formatSvg, newGame, parseGrid, parseGuess, parseList, parsePuzzle, solve } from './index';

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const allA = (side) => Array(side).fill(Array(side).fill('a'));

test.each([
  ['nested lists', () => parsePuzzle(nested(5000)), 'limit of 1,000 levels'],
  ['a nested version', () => parseList(`{"version":${nested(5000)}}`), 'limit of 1,000 levels'],
  ['lines', () => parseList('a\n'.repeat(5_000_001)), 'limit of 5,000,000 lines'],
  ['rows', () => parseGrid('a\n'.repeat(5_000_001)), 'limit of 5,000,000 lines'],
  ['entries', () => parseList(`a${','.repeat(5_000_001)}`), 'limit of 5,000,000 entries'],
  ['a word', () => parseList('é'.repeat(250_001)), 'limit of 250,000 characters'],
  ['a spaced row', () => parsePuzzle(`${'a '.repeat(6e6)}\n`.repeat(2)), 'limit of 250,000 characters'],
  ['accents', () => parseList(`a${'\u0301\u0316'.repeat(51)}`), 'limit of 100 accents'],
  ['a ragged mask', () => parseMask('#'.repeat(6000) + '\n#'.repeat(6000)), 'limit of 4,000,000 cells'],
  [
    'a word that nearly occurs everywhere',
    () => solve(Array(30).fill(Array(5000).fill('a')), [`${'a'.repeat(2000)}b`]),
    'words of 64 letters',
  ],
])('too much is refused by name: %s', (_, job, limit) => {
  expect(job).toThrow(expect.objectContaining({ code: 'too-large', message: expect.stringContaining(limit) }));
});

test.each([
  `{"version":${nested(900)}}`,
  '{"version":{"toString":1,"valueOf":1}}',
  '{"grid":[[{"toString":1}]]}',
  '{"grid":["ab"],"words":[{"word":"ab","row":0,"column":0,"direction":{"toString":1}}]}',
])('a list or an object in the place of a value is bad JSON, case %#', (text) => {
  expect(() => parsePuzzle(text)).toThrow(expect.objectContaining({ code: 'bad-json' }));
});

test('brackets inside strings are not levels', () => {
  const word = `a"${'['.repeat(2000)}`;
  expect(parseList(JSON.stringify([word])).words).toEqual([word]);
});

test('a word of 64 letters is looked for in any grid, and a longer one in any ordinary grid', () => {
  expect(solve(allA(300), [`${'a'.repeat(63)}b`]).found).toEqual([]);
  const row = [...`${'ab'.repeat(2000)}c`];
  expect(solve([row], [row.join('')]).found).toHaveLength(1);
});

test('a key takes any number of words with the same letters', () => {
  const words = Array.from(
    { length: 20_000 },
    (_, index) => `a${index.toString(2).replaceAll('0', '-').replaceAll('1', '.')}`,
  );
  expect(formatSvg({ grid: [['a']], words }, { part: 'key' }).match(/fill-opacity/g)).toHaveLength(20_000);
});

test('a guess may have any number of separators', () => {
  const game = newGame(parsePuzzle('hen,ox\nhen\nxox\n'));
  const guess = { word: 'hen', direction: 'forward', line: 0 };
  expect(parseGuess(game, `hen${', '.repeat(100_000)}forward 0`)).toEqual(guess);
  expect(parseGuess(game, 'hen, forward, row 0')).toEqual(guess);
  expect(() => parseGuess(game, 'hen forward column 0')).toThrow('the row must be');
  expect(() => parseGuess(game, 'owl forward row 0')).toThrow('"owl" is not on the list');
});

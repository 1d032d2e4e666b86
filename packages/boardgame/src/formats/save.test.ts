import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { availableMoves, formatGame, newGame, parseGame, play, undo } from '../index';
import { boards } from '../testing/arbitraries';
import { rows } from '../testing/plain';

// Players have files like this one. It must load for good, and is never to be regenerated.
const VERSION_1 = readFileSync(new URL('./fixtures/version-1.save', import.meta.url), 'utf8');

test('a version 1 save loads, with its history', () => {
  const game = parseGame(VERSION_1);
  expect(game.start).toEqual({ board: rows('CABC ABCA ABBC AAAA'), goal: 'clear', par: 4 });
  expect(game.actions.map(({ type }) => type)).toEqual(['move', 'combine', 'corners']);
  expect([game.board, game.goal]).toEqual([rows('ZDADCECZ ADAEADAE AECEZDZD ZEADZEZZ'), 'three']);
  expect(undo(undo(game)).board).toEqual(rows('CACC AAAA ACZZ AAZZ'));
  expect(formatGame(game)).toBe(VERSION_1);
});

test('an editor may change line ends, blanks and case, and add comments', () => {
  const edited = `\ufeff# my game\n${VERSION_1.toUpperCase()}\n`.replaceAll('\n', ' \r\n\r\n');
  expect(parseGame(edited)).toEqual(parseGame(VERSION_1));
});

test('a save that is cut off anywhere is refused with its last line', () => {
  for (let length = 1; length < VERSION_1.trimEnd().length; length++) {
    const part = VERSION_1.slice(0, length);
    expect(() => parseGame(part)).toThrow(
      expect.objectContaining({ code: 'cut-off-save', line: part.trimEnd().split('\n').length }),
    );
  }
});

test.each([
  ['save 1', 'save 2', 'newer-save', 1],
  ['goal clear', 'goal win', 'damaged-save', 2],
  ['ABCA', 'ABC', 'damaged-save', 6],
  ['ABCA', 'AB?A', 'invalid-board', 6],
  ['move 0 2 d', 'move 0 0 u', 'damaged-save', 9],
  ['move 0 2 d', 'move 0 2', 'damaged-save', 9],
  ['corners\n', '', 'damaged-save', 16],
  ['CABC', 'CABD', 'damaged-save', 17],
  ['end\n', 'end\nmove 0 0 r\n', 'damaged-save', 22],
])('%j changed to %j is refused', (good, bad, code, line) => {
  expect(() => parseGame(VERSION_1.replace(good, bad))).toThrow(expect.objectContaining({ code, line }));
});

test('any game comes back exactly', () => {
  const played = new Set();
  const actionFor = (board, choice) => {
    const move = availableMoves(board)[choice];
    if (move) return { type: 'move', ...move };
    return choice % 4 === 0 && board[0].length <= 40 ? { type: 'combine', board } : { type: 'corners' };
  };
  const property = fc.property(boards(6, 6, 'ENDZ'), fc.array(fc.nat(20), { maxLength: 6 }), (board, choices) => {
    let game = newGame(board);
    for (const choice of choices) game = play(game, actionFor(game.board, choice));
    for (const { type } of game.actions) played.add(type);
    expect(parseGame(formatGame(game))).toEqual(game);
  });
  fc.assert(property, { seed: 1, examples: [[rows('END END'), []]] });
  expect(played).toEqual(new Set(['move', 'corners', 'combine']));
});

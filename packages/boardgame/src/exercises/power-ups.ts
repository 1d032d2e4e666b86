import { type Answer, type Assignment, call, calls, type Result, sameAs, type Trial } from '@lab/core/exercise';
import fc from 'fast-check';
import { hasWon } from '../classic';
import type { Board } from '../rules/board';
import { boardCombiner, cornerDestroyer } from '../rules/power-ups';
import { anyBoard, boardOf, inRows, pieces, side } from './boards';

const BOARDS: Board[] = ['AB CD', 'AA AA', 'AA AZ', 'ZZ ZZ', 'ABC DEF', 'AB CD EF', 'AAA BBB CCC'].map(boardOf);

function withoutCorners({ args }: Trial): Answer[] {
  const board = structuredClone(args[0]) as Board;
  cornerDestroyer(board);
  return [{ leaves: [board] }];
}

/** The board is saved last, to a file of its own. Before that, another is saved, and the board over another. */
function saving(other: Board, board: Board): Trial {
  const saves: [Board, string][] = [
    [other, 'other.txt'],
    [other, 'again.txt'],
    [board, 'again.txt'],
  ];
  return { before: saves.map((args) => ({ name: 'saveBoard', args })), args: [board, 'board.txt'], files: {} };
}

/** A save may have any format, so it is wrong only if no way of loading it could be right. */
function faultOfSave({ args, before = [] }: Trial, { files }: Result): string | undefined {
  const saved = (name: string): string => Object.entries(files).find(([file]) => file.startsWith(name))?.[1] ?? '';
  if (saved('board') === '') return 'wrote nothing to the file';
  const isOtherBoard = JSON.stringify(args[0]) !== JSON.stringify(before[0].args[0]);
  if (isOtherBoard && saved('board') === saved('other')) return 'wrote the same file as for a different board';
  const isAppended = saved('again') === saved('other') + saved('board');
  return isAppended ? 'adds to a file that is already there, and should replace it' : undefined;
}

function loading(board: Board): Trial {
  return { before: [{ name: 'saveBoard', args: [board, 'board.txt'] }], args: ['board.txt'], files: {} };
}

export const powerUps: Assignment = {
  name: 'powerups',
  title: 'The matching game: power-ups and saves. A board is a list of rows of letters, and Z is blank',
  exercises: [
    {
      name: 'cornerDestroyer',
      parameters: ['board'],
      description: 'Blanks the four corners of the board itself. Nothing slides.',
      hasEffects: true,
      examples: BOARDS.map((board) => call([board])),
      trials: fc.tuple(anyBoard).map(call),
      answers: withoutCorners,
    },
    {
      name: 'boardCombiner',
      parameters: ['board1', 'board2'],
      description: "A new board with the columns of two boards of one size in turn, starting with the first board's.",
      examples: calls([boardOf('AB CD'), boardOf('EF GH')]),
      trials: fc
        .tuple(pieces, pieces, side, side)
        .map(([first, second, height, width]) => call([inRows(first, height, width), inRows(second, height, width)])),
      answers: sameAs(boardCombiner),
    },
    {
      name: 'hasWon',
      parameters: ['board'],
      description: 'Whether no colour has more than three pieces.',
      examples: [...BOARDS, boardOf('YY YY')].map((board) => call([board])),
      trials: fc.tuple(anyBoard).map(call),
      answers: sameAs(hasWon),
    },
    {
      name: 'saveBoard',
      parameters: ['board', 'filename'],
      description: 'Writes the board to a file, in any format that loads back.',
      hasEffects: true,
      effort: 4,
      examples: [
        ...['ZB CD', 'AZ CD', 'AB ZD', 'AB CZ'].map((text) => saving(boardOf('AB CD'), boardOf(text))),
        saving(boardOf('ABC DEF'), boardOf('AB CD EF')),
      ],
      trials: fc.tuple(anyBoard, anyBoard).map((boards) => saving(...boards)),
      answers: () => [{}],
      faultOf: faultOfSave,
    },
    {
      name: 'loadBoard',
      parameters: ['filename'],
      description: 'The board that was saved in a file.',
      hasEffects: true,
      effort: 2,
      examples: [...BOARDS, boardOf('ABCDEFGHIJK LMNOPQRSTUV')].map(loading),
      trials: anyBoard.map(loading),
      answers: ({ before = [] }) => [{ returns: before[0].args[0] }],
    },
  ],
};

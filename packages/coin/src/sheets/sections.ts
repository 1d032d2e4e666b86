// What a worksheet says of one puzzle: on the pupils' pages, and among the answers.
import { PENCIL } from '@lab/sheet';
import type { BoxLine, Cell } from '../ciphers/parts/cipher';
import { describeSettings } from '../keys/settings';
import { cipherNamed } from '../keys/table';
import { cellsOf } from '../texts/cells';
import { type Column, cipherRows, paragraph, type Row, space, table } from './rows';
import type { WorksheetPuzzle } from './worksheet';

export function instructionFor({ cipher }: WorksheetPuzzle): string {
  return `${cipherNamed(cipher).instruction} Fill in the blanks.`;
}

/** A puzzle's cells with only the letters that are given. Whatever the key does not hide is a mark. */
function pupilsCells({ ciphertext, key, revealed }: WorksheetPuzzle): Cell[] {
  return cellsOf(ciphertext, { key }).map(({ text, symbol, letter }) =>
    letter === undefined ? { text } : { text, symbol, letter: revealed.get(symbol as string) },
  );
}

export function puzzleSection(puzzle: WorksheetPuzzle, number: number, column: Column, showsCounts: boolean): Row[] {
  const cells = pupilsCells(puzzle);
  const usesOf = (symbol: string): string => String(cells.filter((cell) => cell.symbol && cell.text === symbol).length);
  const withCounts = (line: BoxLine): BoxLine[] =>
    showsCounts && line.isCounted
      ? [line, { label: 'Count', entries: line.entries.map(usesOf), isFaint: true }]
      : [line];
  const tables = cipherNamed(puzzle.cipher).workingSpace(puzzle);
  return [
    ...paragraph(`Puzzle ${number}`, column, 12),
    ...cipherRows(cells, column),
    space(4),
    ...tables.map((lines) => table(lines.flatMap(withCounts), column)),
  ];
}

export function answerSection(puzzle: WorksheetPuzzle, number: number, column: Column): Row[] {
  const tables = cipherNamed(puzzle.cipher).workedAnswer?.(puzzle) ?? [];
  return [
    ...paragraph(`Puzzle ${number}`, column, 12),
    ...paragraph(puzzle.answer, column, 11),
    ...paragraph(describeSettings(puzzle), column, 9, PENCIL),
    ...tables.flatMap((lines) => [space(4), table(lines, column)]),
  ];
}

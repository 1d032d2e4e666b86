// What a worksheet says of one puzzle: on the pupils' pages, and among the answers.
import { PENCIL } from '@lab/sheet';
import type { BoxLine, Cell } from '../ciphers/parts/cipher';
import { describeSettings } from '../keys/settings';
import { cipherNamed } from '../keys/table';
import { cellsOf } from '../texts/cells';
import { type Column, cipherRows, paragraph, type Row, space, table } from './rows';
import type { WorksheetPuzzle } from './worksheet';

/** Where a puzzle goes, and what kind of sheet that is. */
export interface Setting {
  column: Column;
  isTest: boolean;
  showsCounts: boolean;
}

export function instructionFor({ cipher }: WorksheetPuzzle): string {
  return `${cipherNamed(cipher).instruction} Fill in the blanks.`;
}

/** A puzzle's cells with all their letters. Whatever the key does not hide is a mark. */
function solvedCells({ ciphertext, key }: WorksheetPuzzle): Cell[] {
  return cellsOf(ciphertext, { key }).map((cell) => (cell.letter === undefined ? { text: cell.text } : cell));
}

function heading({ cipher, points }: WorksheetPuzzle, number: number, { column, isTest }: Setting): Row[] {
  const worth = points === undefined ? '' : ` (${points} ${points === 1 ? 'point' : 'points'})`;
  return paragraph(isTest ? `${number}. ${cipherNamed(cipher).title}${worth}` : `Puzzle ${number}`, column, 12);
}

export function puzzleSection(puzzle: WorksheetPuzzle, number: number, setting: Setting): Row[] {
  const { column, isTest, showsCounts } = setting;
  const { instruction, told, solvedBy, workingSpace } = cipherNamed(puzzle.cipher);
  const isTold = isTest || !solvedBy;
  const cells = solvedCells(puzzle).map((cell) => ({ ...cell, letter: puzzle.revealed.get(cell.symbol as string) }));
  const usesOf = (symbol: string | null): string =>
    String(cells.filter((cell) => cell.symbol && cell.text === symbol).length);
  const withCounts = (line: BoxLine): BoxLine[] =>
    showsCounts && line.isCounted
      ? [line, { label: 'Count', entries: line.entries.map(usesOf), isFaint: true }]
      : [line];
  const sentences = [isTest && instruction, isTold && told?.(puzzle.key), puzzle.hint && `Hint: ${puzzle.hint}`];
  return [
    ...heading(puzzle, number, setting),
    ...sentences.flatMap((sentence) => (sentence ? paragraph(sentence, column, 10) : [])),
    ...cipherRows(cells, column),
    space(4),
    ...workingSpace({ ...puzzle, isTold }).flatMap((lines) => table(lines.flatMap(withCounts), column)),
  ];
}

export function answerSection(puzzle: WorksheetPuzzle, number: number, setting: Setting): Row[] {
  const { column, isTest } = setting;
  const tables = cipherNamed(puzzle.cipher).workedAnswer?.(puzzle) ?? [];
  return [
    ...heading(puzzle, number, setting),
    ...paragraph(puzzle.answer, column, 11),
    ...paragraph(describeSettings(puzzle), column, 9, PENCIL),
    ...(isTest ? cipherRows(solvedCells(puzzle), column) : []),
    ...tables.flatMap((lines) => [space(4), ...table(lines, column)]),
  ];
}

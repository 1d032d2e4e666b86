import { csvLine } from '@lab/core';
import { tidy } from '@lab/sheet';
import { cluesOf, type Puzzle, pathOf } from '../puzzle';

/** Without it, Excel takes the file for Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';

/** The grid, an empty row and the rows of a list. */
export function toCsv(grid: string[][], list: string[][]): string {
  return BYTE_ORDER_MARK + [...grid, [], ...list].map((fields) => `${csvLine(fields.map(tidy))}\r\n`).join('');
}

/** The grid with a letter in each cell, an empty row, and then a row for each word and its clue. */
export function formatCsvPuzzle(puzzle: Puzzle): string {
  const clues = cluesOf(puzzle);
  const rows = puzzle.words.map((word) => (clues.size > 0 ? [word, clues.get(word) ?? ''] : [word]));
  return toCsv(puzzle.grid, clues.size > 0 ? [['Word', 'Clue'], ...rows] : rows);
}

/** The grid with only the words' letters, and then where each word starts. Its row and column are a spreadsheet's. */
export function formatCsvKey({ grid, key = [] }: Puzzle): string {
  const taken = new Set(key.flatMap(pathOf).map(({ row, column }) => `${row} ${column}`));
  const answers = grid.map((cells, row) => cells.map((cell, column) => (taken.has(`${row} ${column}`) ? cell : '')));
  const places = key.map(({ word, row, column, direction }) => [word, `${row + 1}`, `${column + 1}`, direction]);
  return toCsv(answers, [['Word', 'Row', 'Column', 'Direction'], ...places]);
}

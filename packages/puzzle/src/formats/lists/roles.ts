// Decides what each column of a table without a header holds.
import type { ColumnRole } from './header';
import { hasLetters, isPhrase, isQuestion, isSurelyPhrase, most, PART_OF_SPEECH, wordsIn } from './phrases';
import { filledCells, type Row, type Table } from './table';

const MAX_COLUMNS = 100;
const LONG_CLUE_WORDS = 5;
const IS_PART_OF_SPEECH = new RegExp(`^${PART_OF_SPEECH}\\.?$`, 'i');

export function isPunctuated({ delimiter }: Table): boolean {
  return delimiter === ',' || delimiter === ';';
}

export function widthOf(rows: Row[]): number {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.findLastIndex(Boolean) + 1), 1);
  return Math.min(MAX_COLUMNS, width);
}

/** An idiom and its meaning look much like a clue and its answer, so the clue must ask, or the answer stand out. */
function isClueFirst({ text, cells: [clue, word] }: Row): boolean {
  if (word === undefined || isPhrase(word) || !isSurelyPhrase(clue)) return false;
  const isLong = wordsIn(clue).length > LONG_CLUE_WORDS && wordsIn(word).length === 1;
  return isQuestion(clue) || isLong || /^\p{Lu}{2}/u.test(word) || /^An? .*\)$/.test(text.trim());
}

/** Whether a column sorts the rows into a few kinds, as a theme, a tag or a part of speech does. */
function isLabel(cells: string[]): boolean {
  return 2 * new Set(cells).size <= cells.length || most(cells, (cell) => IS_PART_OF_SPEECH.test(cell));
}

/** Whether a column has several labels, each for one stretch of rows. */
function isTheme(cells: string[]): boolean {
  const stretches = cells.filter((cell, row) => cell !== cells[row - 1]);
  const isOneEach = stretches.length > 1 && stretches.length === new Set(cells).size;
  return isOneEach && isLabel(cells) && cells.every((cell) => hasLetters(cell) && !IS_PART_OF_SPEECH.test(cell));
}

function lengthOf(cells: string[]): number {
  return cells.reduce((total, cell) => total + wordsIn(cell).length, 0);
}

/** Which of the columns read like definitions. The words themselves may be phrases, if the others are far longer. */
function cluesAmong(columns: string[][], table: Table): string[][] {
  const [first] = columns;
  const isLoneRow = first.length === 1;
  // One line with commas is a list, unless a spreadsheet has put its second cell in quotes.
  if (isLoneRow && (columns.length > 2 || (isPunctuated(table) && !(table.isCsv && columns[1]?.[0].includes(',')))))
    return [];
  const isGloss = (cells: string[]): boolean =>
    cells.length > 2 && cells.every((cell) => / \p{Ll}/u.test(cell)) && most(first, (word) => !word.includes(' '));
  const clues = columns.filter((cells) => {
    if (cells === first || isLoneRow) return most(cells, isSurelyPhrase);
    const hasSome = columns.length === 2 && !isPunctuated(table) && cells.some(isSurelyPhrase);
    return most(cells, isPhrase) || isGloss(cells) || hasSome;
  });
  if (clues.length < columns.length) return clues;
  return columns.length === 2 && lengthOf(columns[1]) >= 1.5 * lengthOf(first) ? [columns[1]] : [];
}

/** `mustHaveClues` is for when that is known, so that even a column of single words holds them. */
export function guessRoles(rows: Row[], table: Table, mustHaveClues: boolean): ColumnRole[] {
  const width = widthOf(rows);
  if (!table.delimiter) {
    if (width === 1) return ['word'];
    return most(rows, isClueFirst) ? ['clue', 'word'] : ['word', 'clue'];
  }
  const full = rows.some((row) => filledCells(row).length > 1)
    ? rows.filter((row) => filledCells(row).length > 1)
    : rows;
  const columns = Array.from({ length: width }, (_, column) => full.map(({ cells }) => cells[column] ?? ''));
  const free = columns.filter((cells, column) => !table.declared?.[column] && most(cells, hasLetters));
  const varied = free.filter((cells) => !isLabel(cells));
  const candidates = varied.length > (mustHaveClues ? 1 : 0) ? varied : free;
  const found = candidates.length > 0 ? cluesAmong(candidates, table) : [];
  const clues = found.length === 0 && mustHaveClues ? candidates.slice(1, 2) : found;
  const words = candidates.filter((cells) => !clues.includes(cells));
  const place = (cells: string[]): number => columns.indexOf(cells);
  // A label after the definitions is a tag, and makes no book.
  const theme = free.find(
    (cells) => varied.length > 0 && isTheme(cells) && !(clues[0] && place(cells) > place(words[0])),
  );
  // Words and clues may stand side by side more than once. Otherwise further columns are notes.
  const isPaired = !isPunctuated(table) && candidates.every((cells, at) => clues.includes(cells) === (at % 2 === 1));
  const pairs = isPaired ? clues.length : 1;
  return columns.map((cells, column): ColumnRole => {
    const declared = table.declared?.[column];
    if (declared || cells === theme) return declared ?? 'theme';
    if (clues.length > 0) {
      if (clues.slice(0, pairs).includes(cells)) return 'clue';
      return words.slice(0, pairs).includes(cells) ? 'word' : 'other';
    }
    const isNumbering = column === 0 && rows.every(({ marker }) => marker) && !cells.some(hasLetters);
    return isNumbering || rows.every((row) => !row.cells[column]) ? 'other' : 'word';
  });
}

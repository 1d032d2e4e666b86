// Decides what each column of a table without a header holds.
import type { ColumnRole } from './header';
import { filled, hasLetters, isPhrase, isSurelyPhrase, most, PART_OF_SPEECH, QUESTION, wordsIn } from './phrases';
import type { Row, Table } from './rows';

const MAX_COLUMNS = 100;
const LONG_CLUE_WORDS = 5;
const IS_PART_OF_SPEECH = new RegExp(`^${PART_OF_SPEECH}\\.?$`, 'i');

const isPartOfSpeech = (cell: string): boolean => IS_PART_OF_SPEECH.test(cell);
export const isPunctuated = ({ delimiter }: Table): boolean => delimiter === ',' || delimiter === ';';

export function widthOf(rows: Row[]): number {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.findLastIndex(Boolean) + 1), 1);
  return Math.min(MAX_COLUMNS, width);
}

/** An idiom and its meaning look much like a clue and its answer, so the clue must ask, or the answer stand out. */
function isClueFirst({ text, cells: [clue, word] }: Row): boolean {
  if (word === undefined || isPhrase(word) || !isSurelyPhrase(clue)) return false;
  const isLong = wordsIn(clue).length > LONG_CLUE_WORDS && wordsIn(word).length === 1;
  return QUESTION.test(clue) || isLong || /^\p{Lu}{2}/u.test(word) || /^an? .*\)$/i.test(text.trim());
}

/** Whether a column sorts the rows into a few kinds, as a theme, a tag or a part of speech does. */
const isLabel = (cells: string[]): boolean => 2 * new Set(cells).size <= cells.length || most(cells, isPartOfSpeech);

/** Whether a column has several labels, each for one stretch of rows. */
function isTheme(cells: string[]): boolean {
  const stretches = cells.filter((cell, row) => cell !== cells[row - 1]);
  const isOneEach = stretches.length > 1 && stretches.length === new Set(cells).size;
  return isOneEach && isLabel(cells) && cells.every((cell) => hasLetters(cell) && !isPartOfSpeech(cell));
}

/** Which of the columns read like definitions. The words themselves may be phrases, if the others are far longer. */
function cluesAmong(columns: string[][], table: Table): string[][] {
  const [first = []] = columns;
  const isLoneRow = first.length === 1;
  // One line with commas is a list, unless a spreadsheet has put its second cell in quotes.
  const isRun = columns.length !== 2 || (isPunctuated(table) && !(table.isCsv && columns[1][0].includes(',')));
  if (isLoneRow && isRun) return [];
  const isGloss = (cells: string[]): boolean =>
    cells.length > 2 && cells.every((cell) => / \p{Ll}/u.test(cell)) && most(first, (word) => !word.includes(' '));
  const clues = columns.filter((cells) => {
    if (cells === first || isLoneRow) return most(cells, isSurelyPhrase);
    const hasSome = columns.length === 2 && !isPunctuated(table) && cells.some(isSurelyPhrase);
    return most(cells, isPhrase) || isGloss(cells) || hasSome;
  });
  if (clues.length < columns.length) return clues;
  return columns.length === 2 && columns[1].join().length >= 1.5 * first.join().length ? [columns[1]] : [];
}

/** `mustHaveClues` is for when that is known, so that even a column of single words holds them. */
export function guessRoles(table: Table, mustHaveClues: boolean): ColumnRole[] {
  const { rows, delimiter, declared = {} } = table;
  if (!delimiter) return most(rows, isClueFirst) ? ['clue', 'word'] : ['word', 'clue'];
  const full = rows.filter(({ cells }) => filled(cells).length > 1);
  const columns = Array.from({ length: widthOf(rows) }, (_, column) => full.map(({ cells }) => cells[column] ?? ''));
  const free = columns.filter((cells, column) => !declared[column] && most(cells, hasLetters));
  const varied = free.filter((cells) => !isLabel(cells));
  const candidates = varied.length > (mustHaveClues ? 1 : 0) ? varied : free;
  const found = cluesAmong(candidates, table);
  const clues = found.length === 0 && mustHaveClues ? candidates.slice(1, 2) : found;
  const words = candidates.filter((cells) => !clues.includes(cells));
  // A label after the definitions is a tag, and makes no book.
  const mayBeTheme = clues.length > 0 ? free.slice(0, free.indexOf(words[0])) : free;
  const theme = varied.length > 0 ? mayBeTheme.find(isTheme) : undefined;
  // Words and clues may stand side by side more than once. Otherwise further columns are notes.
  const isPaired = !isPunctuated(table) && candidates.every((cells, at) => clues.includes(cells) === (at % 2 === 1));
  const pairs = isPaired ? clues.length : 1;
  return columns.map((cells, column): ColumnRole => {
    if (declared[column] || cells === theme) return declared[column] ?? 'theme';
    if (clues.slice(0, pairs).includes(cells)) return 'clue';
    if (clues.length > 0) return words.slice(0, pairs).includes(cells) ? 'word' : 'other';
    const isNumbering = column === 0 && rows.every(({ marker }) => marker) && !cells.some(hasLetters);
    return isNumbering || rows.every((row) => !row.cells[column]) ? 'other' : 'word';
  });
}

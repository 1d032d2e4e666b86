import { groupDigits, LabError, quote } from '@lab/core';
import { conform, fields, oneOf, text, wholeNumber } from '@lab/core/options';
import * as v from 'valibot';
import { DIRECTIONS, type Direction, STEPS } from './directions';
import { isRightToLeft, languageOf } from './languages/language';
import { cellsOf } from './letters';

/** Rows of cells. A cell is one grapheme, or `''` outside the puzzle's shape. */
export type Grid = string[][];

/** Rows of flags, true where the puzzle has a cell. */
export type Mask = boolean[][];

/** A cell of a grid, counted from 0 at the top left. */
export interface Position {
  row: number;
  column: number;
}

/** Where a word lies. The position is its first letter's, counted from 0. */
export interface Placement extends Position {
  word: string;
  direction: Direction;
  /** How many cells it takes, where that is not one for each letter: a Dutch `IJ` takes one. */
  length?: number;
}

/** A grid and the words to find in it. */
export interface Puzzle {
  grid: Grid;
  /** As typed, with their spaces and punctuation. */
  words: string[];
  /** Where the words were put, the secret ones too, if that is known. */
  key?: Placement[];
  title?: string;
  /** What the first spare cells spell, in reading order. */
  message?: string;
  seed?: number;
  /** The clues of those words that have one. */
  clues?: Clues;
  /** More words in the grid, which only the key lists. */
  secret?: string[];
  /** The code of its language, which decides how words are spelt in the grid and which way the message runs. */
  language?: string;
}

/** A clue for each word. The package returns a `Map`, and takes a plain object too. */
export type Clues = ReadonlyMap<string, string> | Readonly<Record<string, string>>;

/** A list as it was typed or pasted. */
export interface WordList {
  words: string[];
  title?: string;
  clues?: Clues;
}

/** How hard a puzzle is, or how well the computer plays. */
export type Level = 'easy' | 'medium' | 'hard';
export const LEVEL: v.GenericSchema<unknown, Level> = oneOf(['easy', 'medium', 'hard']);

export interface NoticeOptions {
  /** Hears remarks, such as that a repeated word is listed once. */
  onNotice?: (message: string) => void;
}

export const MAX_GRID_SIDE = 5000;
export const MAX_WORDS = 1_000_000;
const MAX_QUOTED = 12;

export const PLACEMENT: v.GenericSchema = fields({
  word: text,
  row: wholeNumber(),
  column: wholeNumber(),
  direction: oneOf(DIRECTIONS),
  length: v.optional(wholeNumber(0, MAX_GRID_SIDE)),
});

/** The placement of a word that takes `length` cells. It states its length only if `pathOf` could not tell it. */
export function withLength(placement: Placement, length: number): Placement {
  return length === cellsOf(placement.word).length ? placement : { ...placement, length };
}

export function cluesOf({ clues }: { clues?: Clues }): ReadonlyMap<string, string> {
  return clues instanceof Map ? clues : new Map(Object.entries(clues || {}));
}

/** The cells that a placed word covers, from its first letter to its last. */
export function pathOf(placement: Placement): Position[] {
  conform('placement', PLACEMENT, placement);
  const { word, row, column, direction, length = cellsOf(word).length } = placement;
  const [down, right] = STEPS[direction];
  return Array.from({ length }, (_, index) => ({ row: row + index * down, column: column + index * right }));
}

/** The cells of a puzzle that are not taken, in the order in which its language is read. */
export function spareCells(puzzle: Pick<Puzzle, 'grid' | 'language'>, taken: Position[]): Position[] {
  const names = new Set(taken.map(({ row, column }) => `${row} ${column}`));
  return puzzle.grid.flatMap((cells, row) => {
    const spare = cells.flatMap((cell, column) => (cell && !names.has(`${row} ${column}`) ? { row, column } : []));
    return isRightToLeft(languageOf(puzzle)) ? spare.reverse() : spare;
  });
}

/** Checks a grid against the tighter limit of a `medium`, such as a sheet. */
export function checkGridFor(medium: string, maxSide: number, grid: Grid): void {
  checkGrid(grid);
  if (Math.max(grid.length, grid[0].length) <= maxSide) return;
  const size = `${grid[0].length}x${grid.length}`;
  throw new LabError('too-large', `the grid is ${size}, and the limit ${medium} is ${maxSide}x${maxSide}`);
}

export function checkGridSize(width: number, height: number): void {
  if (width === 0 || height === 0) throw new LabError('empty-grid', 'the grid is empty; write its rows one a line');
  if (Math.max(width, height) <= MAX_GRID_SIDE) return;
  throw new LabError('too-large', `the grid is ${width}x${height}, and the limit is 5000x5000`);
}

/** Checks that a grid is a rectangle within the limits. `lines` are the rows' lines in a file. */
export function checkGrid(grid: Grid, lines?: number[]): void {
  checkGridSize(grid[0]?.length ?? 0, grid.length);
  if (grid.every((cells) => cells.length === grid[0].length)) return;
  // The median length is taken for the right one, so that the message names the odd row even when it is the first.
  const width = grid.map((cells) => cells.length).sort((a, b) => a - b)[grid.length >> 1];
  const row = grid.findIndex((cells) => cells.length !== width);
  const fault = `${lines ? 'this row' : `row ${row}`} is ${grid[row].length} wide where others are ${width}`;
  throw new LabError('ragged-grid', `${fault}; give every row the same number of letters`, { line: lines?.[row] });
}

export function checkWordCount(count: number, limit: number = MAX_WORDS): void {
  if (count === 0) {
    throw new LabError('no-words', 'the word list is empty; write words one a line or separated by commas');
  }
  if (count > limit) throw new LabError('too-large', `the list has more than the limit of ${groupDigits(limit)} words`);
}

/** Quotes words for a message. A long list is cut short, and ends with a count of the rest. */
export function quoteAll(words: readonly string[]): string {
  const named = words.slice(0, MAX_QUOTED).map((word) => quote(word));
  return named.join(', ') + (words.length > MAX_QUOTED ? ` and ${words.length - MAX_QUOTED} more` : '');
}

// The classroom functions. Here a puzzle is a string of rows, each ending in a newline, and case matters.
import { checkString, describeValue, ValueError } from '@lab/core';
import { graphemes } from '@lab/sheet';
import { type ClassicDirection, DOWN, FORWARD } from './directions';
import { checkGrid, type Grid } from './puzzle';
import { countLines, findInLine, hasLine, lineKind, lineOf } from './rules/lines';
import { getPoints, type Scoring } from './rules/scoring';

function toGrid(puzzle: string): Grid {
  checkString('puzzle', puzzle);
  const grid = puzzle.split(/\r?\n/).map(graphemes);
  while (grid.at(-1)?.length === 0) grid.pop();
  if (grid.length > 0) checkGrid(grid);
  return grid;
}

function getLine(puzzle: string, direction: ClassicDirection, line: number): string {
  const grid = toGrid(puzzle);
  if (hasLine(grid, direction, line)) return lineOf(grid, direction, line).join('');
  const kind = lineKind(direction);
  throw new ValueError(
    `there is no ${kind} ${describeValue(line)}: the puzzle has ${countLines(grid, direction)}, counted from 0`,
  );
}

/** The text from its last letter to its first. */
export function reverse(text: string): string {
  checkString('text', text);
  return graphemes(text).reverse().join('');
}

/** Whether the part occurs in the text. */
export function contains(text: string, part: string): boolean {
  checkString('text', text);
  checkString('part', part);
  return text.includes(part);
}

/** A row's letters from the left. Throws if there is no such row. */
export function getRow(puzzle: string, row: number): string {
  return getLine(puzzle, FORWARD, row);
}

/** A column's letters from the top. Throws if there is no such column. */
export function getColumn(puzzle: string, column: number): string {
  return getLine(puzzle, DOWN, column);
}

/** The number of letters in a row. */
export function getRowLength(puzzle: string): number {
  return countLines(toGrid(puzzle), DOWN);
}

/** The points for a guess if the word lies in that row or column, read in that direction; else 0. */
export function checkGuess(
  puzzle: string,
  direction: ClassicDirection,
  word: string,
  line: number,
  wordsLeft: number,
  scoring?: Scoring,
): number {
  const points = getPoints(direction, wordsLeft, scoring);
  const grid = toGrid(puzzle);
  if (word === '' || !hasLine(grid, direction, line)) return 0;
  checkString('word', word);
  return findInLine(lineOf(grid, direction, line), direction, graphemes(word)) < 0 ? 0 : points;
}

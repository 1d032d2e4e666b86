import { BACKWARD, type ClassicDirection, FORWARD, UP } from '../directions';
import type { Grid } from '../puzzle';

export function runsAlongRow(direction: ClassicDirection): boolean {
  return direction === FORWARD || direction === BACKWARD;
}

/** What a word in this direction lies in. */
export function lineKind(direction: ClassicDirection): 'row' | 'column' {
  return runsAlongRow(direction) ? 'row' : 'column';
}

/** How many rows or columns a word in this direction could lie in. */
export function countLines(grid: Grid, direction: ClassicDirection): number {
  return runsAlongRow(direction) ? grid.length : (grid[0]?.length ?? 0);
}

export function hasLine(grid: Grid, direction: ClassicDirection, line: number): boolean {
  return Number.isInteger(line) && line >= 0 && line < countLines(grid, direction);
}

/** A row from left to right, or a column from top to bottom. */
export function lineOf(grid: Grid, direction: ClassicDirection, line: number): string[] {
  return runsAlongRow(direction) ? grid[line] : grid.map((row) => row[line]);
}

/** Where in a line a word's first letter is, when the line is read in this direction; -1 if it is not there. */
export function findInLine(line: string[], direction: ClassicDirection, word: string[]): number {
  const step = direction === BACKWARD || direction === UP ? -1 : 1;
  return line.findIndex((_, start) => word.every((cell, index) => line[start + index * step] === cell));
}

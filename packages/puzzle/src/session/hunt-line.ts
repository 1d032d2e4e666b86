// A straight line that a player draws across a grid, on a screen.

import { checkArgument, checkObject, LabError } from '@lab/core';
import { conform } from '@lab/core/options';
import { GRID } from '../arguments';
import { CLASSIC_DIRECTIONS, type ClassicDirection, DIRECTIONS, type Direction, STEPS } from '../directions';
import { checkGrid, type Grid, type Position } from '../puzzle';
import { runsAlongRow } from '../rules/lines';
import type { Guess } from './game';

/** The first and the last cell of a line, which runs along a row, a column or a diagonal. */
export interface Line {
  from: Position;
  to: Position;
}

/** A line of one cell runs forward. */
function directionOf({ from, to }: Line): Direction {
  const [down, right] = [Math.sign(to.row - from.row), Math.sign(to.column - from.column)];
  return DIRECTIONS.find((name) => STEPS[name][0] === down && STEPS[name][1] === right) ?? 'forward';
}

export function checkDrawnLine(name: string, line: Line, grid: Grid): void {
  checkObject(name, line);
  for (const end of ['from', 'to'] as const) {
    const { row, column } = line[end] ?? {};
    const isOnGrid = Number.isInteger(row) && Number.isInteger(column) && grid[row]?.[column] !== undefined;
    checkArgument(isOnGrid, `${name}.${end}`, 'a row and a column of the grid', line[end]);
  }
  const [down, right] = [Math.abs(line.to.row - line.from.row), Math.abs(line.to.column - line.from.column)];
  if (down !== 0 && right !== 0 && down !== right) {
    throw new LabError('bad-line', 'a word runs along a row, a column or a diagonal');
  }
}

/** The cells of a line, from its first to its last. */
export function cellsAlong(line: Line): Position[] {
  const { from, to } = line;
  const [down, right] = STEPS[directionOf(line)];
  const length = 1 + Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column));
  return Array.from({ length }, (_, index) => ({ row: from.row + index * down, column: from.column + index * right }));
}

export function lettersAlong<Letter>(grid: Letter[][], line: Line): Letter[] {
  return cellsAlong(line).map(({ row, column }) => grid[row][column]);
}

/** All the lines of so many cells that fit in a grid, in each of the eight directions. */
export function linesOfLength(grid: Grid, length: number): Line[] {
  const lines: Line[] = [];
  for (const [row, cells] of grid.entries()) {
    for (const column of cells.keys()) {
      for (const [down, right] of Object.values(STEPS)) {
        const to = { row: row + (length - 1) * down, column: column + (length - 1) * right };
        if (grid[to.row]?.[to.column]) lines.push({ from: { row, column }, to });
      }
    }
  }
  return lines;
}

/** The guess that a player of the game makes by drawing a line over a word, from its first letter to its last. */
export function guessAlong(grid: Grid, line: Line): Guess {
  checkGrid(conform('grid', GRID, grid));
  checkDrawnLine('line', line, grid);
  const direction = directionOf(line) as ClassicDirection;
  if (!CLASSIC_DIRECTIONS.includes(direction))
    throw new LabError('bad-direction', 'in this game no word runs diagonally');
  const { row, column } = line.from;
  return { word: lettersAlong(grid, line).join(''), direction, line: runsAlongRow(direction) ? row : column };
}

import { ValueError } from '@lab/core';
import { inBox } from './text-box';

/** Rows of 0 (dead) and 1 (alive). Beyond its edge all is dead. */
export type Universe = readonly (readonly number[])[];

/** Whether it is rectangular, has a cell, and holds only 0 and 1. Never throws. */
export function isValidUniverse(universe: unknown): universe is Universe {
  if (!Array.isArray(universe) || !Array.isArray(universe[0]) || universe[0].length === 0) return false;
  for (const row of universe) {
    if (!Array.isArray(row) || row.length !== universe[0].length) return false;
    for (const cell of row) if (cell !== 0 && cell !== 1) return false;
  }
  return true;
}

/** The exercise asks for a `TypeError`. It has a code too, as all our errors do. */
function wrongType(message: string): TypeError {
  return Object.assign(new TypeError(message), { code: 'invalid-type' });
}

function checkUniverse(universe: unknown): void {
  if (!Array.isArray(universe) || !universe.every(Array.isArray)) {
    throw wrongType('a universe must be an array of rows, each an array');
  }
  if (!isValidUniverse(universe)) {
    throw new ValueError('a universe must be rectangular, have at least one cell, and hold only 0 and 1');
  }
}

function checkInteger(name: string, value: unknown): void {
  if (Number.isInteger(value)) return;
  throw wrongType(`${name} must be a whole number, not ${typeof value === 'number' ? value : typeof value}`);
}

function checkCell(universe: Universe, x: number, y: number): void {
  checkInteger('x', x);
  checkInteger('y', y);
  checkUniverse(universe);
  if (universe[x]?.[y] === undefined) {
    throw new ValueError(`row ${x}, column ${y} is outside ${universe.length} rows of ${universe[0].length} cells`);
  }
}

function liveNeighbors(universe: Universe, x: number, y: number): number {
  let count = 0;
  for (let row = x - 1; row <= x + 1; row++) {
    for (let column = y - 1; column <= y + 1; column++) count += universe[row]?.[column] ?? 0;
  }
  return count - universe[x][y];
}

function nextCell(universe: Universe, x: number, y: number): number {
  const neighbors = liveNeighbors(universe, x, y);
  return neighbors === 3 || (neighbors === 2 && universe[x][y] === 1) ? 1 : 0;
}

/** The universe in a box, with `*` for a live cell. No final newline. */
export function universeToStr(universe: Universe): string {
  checkUniverse(universe);
  return inBox(universe.map((row) => row.map((cell) => (cell ? '*' : ' ')).join('')));
}

/** Live cells among the eight around row `x`, column `y`. */
export function countLiveNeighbors(universe: Universe, x: number, y: number): number {
  checkCell(universe, x, y);
  return liveNeighbors(universe, x, y);
}

/** The next state of the cell at row `x`, column `y`. */
export function getNextGenCell(universe: Universe, x: number, y: number): number {
  checkCell(universe, x, y);
  return nextCell(universe, x, y);
}

export function getNextGenUniverse(universe: Universe): number[][] {
  checkUniverse(universe);
  return universe.map((row, x) => row.map((_, y) => nextCell(universe, x, y)));
}

/** The first `n` generations as boxes, or fewer if the universe itself comes round again. */
export function getNGenerations(universe: Universe, n: number): string[] {
  checkInteger('n', n);
  const generations = [universeToStr(universe)];
  if (n < 1) throw new ValueError(`n must be at least 1, not ${n}`);
  for (let current = universe; generations.length < n; ) {
    current = getNextGenUniverse(current);
    const picture = universeToStr(current);
    if (picture === generations[0]) break;
    generations.push(picture);
  }
  return generations;
}

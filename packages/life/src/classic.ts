import { ValueError } from '@lab/core';
import { inBox } from './text-box';

/** Rows of 0 (dead) and 1 (alive). Beyond its edge all is dead. */
export type Universe = readonly (readonly number[])[];

function isCell(value: unknown): boolean {
  return value === 0 || value === 1;
}

/** Whether it is rectangular, has a cell, and holds only 0 and 1. Never throws. */
export function isValidUniverse(universe: unknown): universe is Universe {
  if (!Array.isArray(universe) || !Array.isArray(universe[0]) || universe[0].length === 0) return false;
  for (const row of universe) {
    if (!Array.isArray(row) || row.length !== universe[0].length) return false;
    for (let y = 0; y < row.length; y++) if (!isCell(row[y])) return false;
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

/** The universes that were valid when a cell of theirs was first asked about. */
const checked: WeakSet<Universe> = new WeakSet();

/** Whether the rows and cells that bear on a cell are still as a valid universe has them. */
function isSoundAround(universe: Universe, x: number, y: number): boolean {
  const width = universe[0]?.length;
  if (!(x >= 0 && x < universe.length && y >= 0 && y < width)) return false;
  for (let at = Math.max(0, x - 1); at <= x + 1 && at < universe.length; at++) {
    const row = universe[at];
    if (!Array.isArray(row) || row.length !== width) return false;
    for (let column = Math.max(0, y - 1); column <= y + 1 && column < width; column++) {
      if (!isCell(row[column])) return false;
    }
  }
  return true;
}

/** A loop over all the cells must not check them all each time, so a universe is checked whole once, and then in part. */
function checkCell(universe: Universe, x: number, y: number): void {
  checkInteger('x', x);
  checkInteger('y', y);
  if (checked.has(universe) && isSoundAround(universe, x, y)) return;
  checked.delete(universe);
  checkUniverse(universe);
  if (universe[x]?.[y] === undefined) {
    throw new ValueError(`row ${x}, column ${y} is outside ${universe.length} rows of ${universe[0].length} cells`);
  }
  checked.add(universe);
}

function liveNeighbors(universe: Universe, x: number, y: number): number {
  let count = 0;
  for (let row = Math.max(0, x - 1); row <= x + 1 && row < universe.length; row++) {
    const cells = universe[row];
    for (let column = Math.max(0, y - 1); column <= y + 1 && column < cells.length; column++) count += cells[column];
  }
  return count - universe[x][y];
}

/** A live cell turns two neighbours into three, and no other count. */
function nextState(cell: number, neighbors: number): number {
  return Number((neighbors | cell) === 3);
}

/** Each column of three cells is added up once, and serves three cells of the row. */
function nextRow(above: readonly number[], row: readonly number[], below: readonly number[]): number[] {
  const next = row.slice();
  let left = 0;
  let middle = above[0] + row[0] + below[0];
  for (let y = 0; y < row.length; y++) {
    const right = y + 1 < row.length ? above[y + 1] + row[y + 1] + below[y + 1] : 0;
    next[y] = nextState(row[y], left + middle + right - row[y]);
    left = middle;
    middle = right;
  }
  return next;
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
  return nextState(universe[x][y], liveNeighbors(universe, x, y));
}

/** The next generation, of the same size. */
export function getNextGenUniverse(universe: Universe): number[][] {
  checkUniverse(universe);
  const dead = universe[0].map(() => 0);
  return universe.map((row, x) => nextRow(x > 0 ? universe[x - 1] : dead, row, universe[x + 1] ?? dead));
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

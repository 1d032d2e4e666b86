import { checkArgument, checkInteger, checkObject, describeValue, ValueError } from '@lab/core';
import type { Bounds } from './bounds';
import { TreeBuilder } from './builder';
import { measureDensity } from './density';
import { countCells, measureBounds } from './measure';
import type { Quadtree } from './quadtree';
import { rowsOfRuns } from './runs';
import { readWindow } from './window';

const MAX_WINDOW_CELLS: number = 2 ** 30;

const MAX_SCALE = 1e100;

function checkWindow(width: number, height: number): void {
  if (width * height > MAX_WINDOW_CELLS) {
    throw new ValueError(`a window of ${width}x${height} is past the limit of 2^30 cells`);
  }
}

/** A rectangle of cells to read. */
export interface Area {
  x: number | bigint;
  y: number | bigint;
  width: number | bigint;
  height: number | bigint;
}

function isWhole(value: unknown): value is number | bigint {
  return typeof value === 'bigint' || Number.isInteger(value);
}

export function areaBounds(area: Area): Bounds {
  checkObject('the area', area);
  const { x, y, width, height } = area;
  if (![x, y, width, height].every(isWhole)) {
    throw new ValueError('an area needs whole numbers for x, y, width and height');
  }
  if (width < 1 || height < 1) throw new ValueError(`an area of ${width}x${height} holds no cells`);
  return { x: BigInt(x), y: BigInt(y), width: BigInt(width), height: BigInt(height) };
}

/** A cell in a list. Its state is 1 unless it is given. */
export type CellEntry = readonly [x: number | bigint, y: number | bigint, state?: number];

function addCell(builder: TreeBuilder, cell: CellEntry): void {
  checkArgument(typeof cell?.[Symbol.iterator] === 'function', 'each cell', '[x, y] or [x, y, state]', cell);
  const [x, y, state = 1, extra]: Iterable<unknown> = cell;
  checkArgument(extra === undefined, 'each cell', '[x, y] or [x, y, state]', cell);
  if (!isWhole(x) || !isWhole(y) || typeof state !== 'number' || state !== (state & 255)) {
    const given = `${describeValue(x)}, ${describeValue(y)} and ${describeValue(state)}`;
    throw new ValueError(`a cell needs a whole x and y and a state from 0 to 255, not ${given}`);
  }
  if (state === 0) return;
  const earlier = builder.stateBeforeAdding(Number(x), Number(y));
  if (earlier && earlier !== state) {
    throw new ValueError(`the cell (${x}, ${y}) is given two states, ${earlier} and ${state}`);
  }
  builder.addRun(Number(x), Number(y), 1, state);
}

/** The cells of a pattern, of any number and at any distance. They never change. */
export class Cells implements Iterable<[x: bigint, y: bigint, state: number]> {
  /** @internal */
  readonly tree: Quadtree;
  #population: bigint | undefined;
  #bounds: Bounds | null | undefined;

  /** @internal */
  constructor(tree: Quadtree) {
    this.tree = tree;
  }

  /** From a list of `[x, y]` or `[x, y, state]`. */
  static from(cells: Iterable<CellEntry>): Cells {
    if (cells instanceof Cells) return cells;
    checkArgument(typeof cells?.[Symbol.iterator] === 'function', 'the cells', 'a list of [x, y]', cells);
    const builder = new TreeBuilder();
    for (const cell of cells) addCell(builder, cell);
    return new Cells(builder.build());
  }

  /** The number of cells in any state but 0. */
  get population(): bigint {
    this.#population ??= countCells(this.tree);
    return this.#population;
  }

  /** The smallest rectangle around the cells, or null if there are none. */
  get bounds(): Bounds | null {
    if (this.#bounds === undefined) this.#bounds = measureBounds(this.tree);
    return this.#bounds;
  }

  /** The states of the cells in a rectangle, row by row. */
  window(area: Area): Uint8Array {
    const bounds = areaBounds(area);
    checkWindow(Number(bounds.width), Number(bounds.height));
    return readWindow(this.tree, bounds);
  }

  /**
   * A rectangle seen from afar: the share of live cells in each square of `scale` cells a side, row by row. The time
   * depends on the number of squares, not of cells. From a scale of 64 up, the squares' edges are a little blurred.
   */
  density(area: Area, scale: number): Float32Array {
    const bounds = areaBounds(area);
    if (!Number.isInteger(scale) || scale < 1 || scale > MAX_SCALE) {
      throw new ValueError(`a scale is a whole number from 1 to 1e100, not ${scale}`);
    }
    const [columns, rows] = [bounds.width, bounds.height].map((side) => Number((side - 1n) / BigInt(scale)) + 1);
    checkWindow(columns, rows);
    return measureDensity(this.tree, bounds, scale, columns, rows);
  }

  /** The same cells, `dx` to the right and `dy` down. */
  translate(dx: number | bigint, dy: number | bigint): Cells {
    checkInteger('dx', dx);
    checkInteger('dy', dy);
    return new Cells({ ...this.tree, x: this.tree.x + BigInt(dx), y: this.tree.y + BigInt(dy) });
  }

  /** Each cell in any state but 0, in reading order. */
  *[Symbol.iterator](): Generator<[x: bigint, y: bigint, state: number]> {
    const { bounds } = this;
    if (!bounds) return;
    for (const { y, runs } of rowsOfRuns(this.tree, bounds)) {
      const row = bounds.y + BigInt(y);
      for (let index = 0; index < runs.length; index += 3) {
        for (let x = runs[index]; x < runs[index] + runs[index + 1]; x++) {
          yield [bounds.x + BigInt(x), row, runs[index + 2]];
        }
      }
    }
  }
}

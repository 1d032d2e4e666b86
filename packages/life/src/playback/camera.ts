import { checkArgument } from '@lab/core';
import { flag, optionsParser, wholeNumber } from '@lab/core/options';
import { type Bounds, widen } from '../cells/bounds';
import { type Grid, gridBounds } from '../grids/grid';
import { greatest, least } from '../numbers';
import { frameOf, type Pattern, toParsed } from '../pattern/pattern';
import type { Course } from './course';
import { boundsBetween, type Place } from './places';
import { fillSquares } from './squares';

/** A place on a screen, in pixels from its top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What a camera sees, as squares in rows. A square is a cell or, from afar, a block of cells. */
export interface CameraSight {
  /** The cells that the squares cover. */
  area: Bounds;
  columns: number;
  rows: number;
  /** Each square's state or, from afar, its shade: 0 if it is empty, and about 255 if full. The next look reuses it. */
  squares: Uint8Array;
  /** The cells to a square's side. */
  block: number;
  /** Where the first square lies on the screen, and a square's side in pixels. */
  corner: Point;
  side: number;
  /** The cells of the pattern's bounded grid, if it has one. An endless side is cut to the screen. */
  board: Bounds | null;
}

/** How far and how finely a camera zooms. */
export interface CameraOptions {
  /** The largest side of a cell in pixels, which is 256 unless it is given. */
  largestCell?: number;
  /** Whether a cell's side is always a power of two, as on a screen of characters. */
  doubles?: boolean;
}

/** A ship that is being followed, and where it was at the last look, in cells times its period. */
interface Chase {
  course: Course;
  last?: Place;
}

const parseOptions = optionsParser<CameraOptions>({ largestCell: wholeNumber(1), doubles: flag });

/** The range of a cell's side in pixels. */
const SMALLEST_CELL = 1e-99;
const LARGEST_CELL = 256;
/** The share of the screen's sides that a fitted pattern may take, if that leaves each cell a pixel. */
const FITTED_SHARE = 0.96;
/** From this many cells to a pixel, blocks are powers of two, which are the cheapest to count. */
const COARSE_BLOCK = 32;

/** The side of the smallest block of cells that is at least a pixel wide. */
function blockFor(cellSize: number): number {
  // Without the allowance, rounding would take a third of a pixel to a block of four.
  const cells = Math.max(1, Math.ceil(1 / cellSize - 1e-9));
  return cells < COARSE_BLOCK ? cells : 2 ** Math.ceil(Math.log2(cells));
}

/** The remainder that is never negative. */
function modulo(value: bigint, divisor: bigint): bigint {
  return ((value % divisor) + divisor) % divisor;
}

/** Where a ship is in some generation, in cells times its period, which is exact. On a torus it goes round. */
function positionOn(course: Course, generation: bigint, grid: Grid | null): Place {
  const period = BigInt(course.period);
  const x = course.x * period + (generation - course.generation) * BigInt(course.dx);
  const y = course.y * period + (generation - course.generation) * BigInt(course.dy);
  if (!grid) return { x, y };
  const board = gridBounds(grid, null);
  const round = (place: bigint, start: bigint, side: bigint): bigint =>
    start * period + modulo(place - start * period, side * period);
  return { x: grid.width ? round(x, board.x, board.width) : x, y: grid.height ? round(y, board.y, board.height) : y };
}

/**
 * The first cell, and the number, of the blocks that cover the part of a span that is on the screen. There is at least
 * one. Blocks are counted from the origin, so that they do not shimmer as the camera moves.
 */
function blocksAlong(
  screen: bigint,
  screenLength: bigint,
  span: bigint,
  length: bigint,
  block: bigint,
): [bigint, number] {
  const onScreen = (cell: bigint): bigint => least(greatest(cell, screen), screen + screenLength - 1n);
  const first = onScreen(span) - modulo(onScreen(span), block);
  return [first, Number((onScreen(span + length - 1n) - first) / block) + 1];
}

/**
 * Which part of the plane a screen of pixels shows. It zooms and moves by any amount, follows a ship,
 * and stays exact to a part of a cell at any distance from the origin.
 */
export class Camera {
  /** The screen's sides in pixels, which may be changed at any time. */
  size: { width: number; height: number };
  readonly #options: Required<CameraOptions>;
  #followed: Chase | 'all' | undefined;
  #cellSize: number = 1;
  /** The cell in the middle of the screen, and how far into it the middle lies, from 0 to 1. */
  #cell: Place = { x: 0n, y: 0n };
  #within: Point = { x: 0, y: 0 };
  #squares: Uint8Array = new Uint8Array(0);

  constructor(size: { width: number; height: number }, options: CameraOptions = {}) {
    checkArgument(size?.width > 0 && size.height > 0, 'the size', 'a width and a height in pixels', size);
    this.size = size;
    this.#options = { largestCell: LARGEST_CELL, doubles: false, ...parseOptions(options) };
  }

  /** A cell's side in pixels. */
  get cellSize(): number {
    return this.#cellSize;
  }

  /** Whether it travels with a ship or keeps all the cells in view. */
  get isFollowing(): boolean {
    return this.#followed !== undefined;
  }

  /** The middle of the screen. */
  get middle(): Point {
    return { x: this.size.width / 2, y: this.size.height / 2 };
  }

  /** The cell that is shown at a point. */
  placeAt({ x, y }: Point): Place {
    return {
      x: this.#cell.x + BigInt(Math.floor(this.#within.x + (x - this.middle.x) / this.#cellSize)),
      y: this.#cell.y + BigInt(Math.floor(this.#within.y + (y - this.middle.y) / this.#cellSize)),
    };
  }

  /** Where a cell's top left corner is shown, which may be far off the screen. */
  pointOf({ x, y }: Place): Point {
    return {
      x: this.middle.x + (Number(x - this.#cell.x) - this.#within.x) * this.#cellSize,
      y: this.middle.y + (Number(y - this.#cell.y) - this.#within.y) * this.#cellSize,
    };
  }

  /** Moves the camera right and down by this many pixels. */
  pan(dx: number, dy: number): void {
    checkArgument(Number.isFinite(dx) && Number.isFinite(dy), 'the distance', 'two numbers of pixels', [dx, dy]);
    if (this.#followed === 'all') this.#followed = undefined;
    this.#shift(dx / this.#cellSize, dy / this.#cellSize);
  }

  /** Makes cells this many times as large. What is shown at the point stays there. */
  zoom(factor: number, { x, y }: Point = this.middle): void {
    checkArgument(factor > 0, 'the factor', 'a number above 0', factor);
    if (this.#followed === 'all' && factor > 1) this.#followed = undefined;
    const before = this.#cellSize;
    this.#setCellSize(before * factor);
    const cellsPerPixel = 1 / before - 1 / this.#cellSize;
    this.#shift((x - this.middle.x) * cellsPerPixel, (y - this.middle.y) * cellsPerPixel);
  }

  /**
   * From the next `look` on, travels with a ship so that it seems to stand still, or keeps `all` the cells in view until
   * it is panned or zoomed in. Given nothing, it stops following.
   */
  follow(what?: Course | 'all'): void {
    this.#followed = what && what !== 'all' ? { course: what } : what;
  }

  /** Puts the middle of a rectangle in the middle of the screen. */
  centreOn({ x, y, width, height }: Bounds): void {
    this.#cell = { x: x + width / 2n, y: y + height / 2n };
    this.#within = { x: Number(width % 2n) / 2, y: Number(height % 2n) / 2 };
  }

  /** Shows the whole of a bounded grid, or else all the live cells, at a sharp size of up to `largestCell` pixels. */
  fit(pattern: Pattern, largestCell: number = this.#options.largestCell): void {
    const parsed = toParsed(pattern);
    const frame = frameOf(parsed);
    const room = Math.min(this.size.width / Number(frame.width), this.size.height / Number(frame.height));
    const most = Math.max(SMALLEST_CELL, Math.min(room, largestCell));
    this.#setCellSize(most >= 1 ? Math.max(1, Math.floor(Math.min(most, FITTED_SHARE * room))) : 1 / blockFor(most));
    this.centreOn(frame);
    const chase = this.#followed;
    if (typeof chase === 'object') chase.last = positionOn(chase.course, parsed.generation, parsed.rule.grid);
  }

  /** Moves to where it follows the pattern to. `look` does so itself. */
  keepUp(pattern: Pattern): void {
    const followed = this.#followed;
    if (!followed) return;
    const { cells, rule, generation } = toParsed(pattern);
    if (followed !== 'all') this.#chase(followed, generation, rule.grid);
    else if (cells.bounds && !this.shows(cells.bounds)) this.fit(pattern, this.#cellSize);
  }

  /** Whether all of a rectangle is on the screen. */
  shows({ x, y, width, height }: Bounds): boolean {
    const from = this.pointOf({ x, y });
    const to = this.pointOf({ x: x + width, y: y + height });
    return from.x >= 0 && from.y >= 0 && to.x <= this.size.width && to.y <= this.size.height;
  }

  /** The cells that are on the screen, wholly or in part. */
  get area(): Bounds {
    return boundsBetween(this.placeAt({ x: 0, y: 0 }), this.placeAt({ x: this.size.width, y: this.size.height }));
  }

  /** To save time, the squares may be cut down to those of the cells `around`, such as the pattern's bounds. */
  look(pattern: Pattern, around?: Bounds): CameraSight {
    this.keepUp(pattern);
    const { cells, rule } = toParsed(pattern);
    const block = blockFor(this.#cellSize);
    const step = BigInt(block);
    const screen = this.area;
    const wanted = around ?? screen;
    const [x, columns] = blocksAlong(screen.x, screen.width, wanted.x, wanted.width, step);
    const [y, rows] = blocksAlong(screen.y, screen.height, wanted.y, wanted.height, step);
    const area = { x, y, width: BigInt(columns) * step, height: BigInt(rows) * step };
    if (this.#squares.length < columns * rows) this.#squares = new Uint8Array(2 * columns * rows);
    const squares = this.#squares.subarray(0, columns * rows);
    fillSquares(cells, area, block, squares);
    const board = rule.grid && gridBounds(rule.grid, widen(screen, step));
    return { area, columns, rows, squares, block, corner: this.pointOf(area), side: block * this.#cellSize, board };
  }

  #setCellSize(wanted: number): void {
    const size = Math.min(this.#options.largestCell, Math.max(SMALLEST_CELL, wanted));
    this.#cellSize = this.#options.doubles ? 2 ** Math.floor(Math.log2(size)) : size;
  }

  #chase(chase: Chase, generation: bigint, grid: Grid | null): void {
    const { course, last } = chase;
    const period = BigInt(course.period);
    const now = positionOn(course, generation, grid);
    chase.last = now;
    // A ship cannot leave a grid that is wholly in view.
    if (grid?.width && grid.height && this.shows(gridBounds(grid, null))) return;
    if (last) {
      const [dx, dy] = [now.x - last.x, now.y - last.y];
      this.#cell = { x: this.#cell.x + dx / period, y: this.#cell.y + dy / period };
      this.#shift(Number(dx % period) / course.period, Number(dy % period) / course.period);
      return;
    }
    // A chase begins with a jump only if the ship is outside the middle half of the screen.
    const ship = { x: now.x / period, y: now.y / period };
    const { x, y } = this.pointOf(ship);
    const isNear = Math.abs(x / this.middle.x - 1) < 0.5 && Math.abs(y / this.middle.y - 1) < 0.5;
    if (!isNear) this.centreOn(boundsBetween(ship, ship));
  }

  #shift(across: number, down: number): void {
    const [x, y] = [this.#within.x + across, this.#within.y + down];
    this.#cell = { x: this.#cell.x + BigInt(Math.floor(x)), y: this.#cell.y + BigInt(Math.floor(y)) };
    this.#within = { x: x - Math.floor(x), y: y - Math.floor(y) };
  }
}

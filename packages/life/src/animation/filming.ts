import { groupDigits } from '@lab/core';
import { type Bounds, encloses, widen } from '../cells/bounds';
import type { Cells } from '../cells/cells';
import { sameCells } from '../cells/compare';
import { gridBounds } from '../grids/grid';
import { Run } from '../simulation/run';
import { type Colors, chooseColors, DENSITY_SHADES, TRAIL_SHADES } from './colors';
import type { AnimationOptions } from './options';
import { isStill, type Plan } from './plan';
import { generationOf } from './schedule';

/** Farther than a camera travels along a grid's endless side. */
const ENDLESS: bigint = 2n ** 50n;
const PAUSE_AT_END_MS = 1500;
/** The darkest shade starts at this rank among the squares that hold cells, so a few dense spots do not pale the rest. */
const DARKEST_RANK = 0.95;

/** A frame for @lab/render. */
export interface AnimationFrame {
  width: number;
  height: number;
  cells: Uint8Array;
  offsetX: number;
  offsetY: number;
  caption?: string;
  milliseconds?: number;
}

function floorDivide(value: bigint, divisor: bigint): bigint {
  return (value - (value < 0n ? divisor - 1n : 0n)) / divisor;
}

function shortNumber(value: bigint): string {
  const digits = String(value);
  return digits.length > 12 ? `${digits[0]}.${digits.slice(1, 5)}E${digits.length - 1}` : groupDigits(value);
}

/** Draws the frames of a plan. */
export class Film {
  readonly colors: Colors;
  readonly #plan: Plan;
  readonly #options: AnimationOptions;
  /** The bounded grid, if the picture reaches beyond it. */
  readonly #board: Bounds | undefined;
  readonly #darkest: number;

  constructor(plan: Plan, options: AnimationOptions) {
    const { rule } = plan.start;
    const { grid } = rule;
    const { view, scale } = plan.layout;
    const board = grid && gridBounds(grid, widen(view, ENDLESS));
    this.#plan = plan;
    this.#options = options;
    this.#board = board && scale === 1 && !encloses(board, view) ? board : undefined;
    this.colors = chooseColors(options, rule, scale > 1, this.#board !== undefined);
    const judged = scale > 1 ? [plan.samples[0], plan.samples[plan.samples.length >> 1]] : [];
    const ranked = judged.map(({ cells }) => cells.density(view, scale).filter(Boolean).sort());
    this.#darkest = Math.max(1e-30, ...ranked.map((shares) => shares[Math.floor(shares.length * DARKEST_RANK)] ?? 0));
  }

  /** Yields undefined now and then while a frame is slow to come. */
  *frames(): Generator<AnimationFrame | undefined> {
    const { start, schedule, travel, ends } = this.#plan;
    const { trail, label } = this.#options;
    const run = new Run(start);
    // In a loop, the first frame's trail comes from the last frames, so the film starts whole loops later.
    const first = trail && schedule.loops ? Math.ceil(TRAIL_SHADES / schedule.frames) * schedule.frames : 0;
    let before: { frame: AnimationFrame; column: bigint; row: bigint } | undefined;
    for (let index = Math.max(0, first - TRAIL_SHADES); index < first + schedule.frames; index++) {
      const generation = generationOf(schedule, index);
      for (const _ of run.advancing(start.generation + generation - run.generation)) yield undefined;
      const { cells } = run.pattern;
      if (index > first && this.#isStartAgain(cells, generation - generationOf(schedule, first))) return;

      const { squares: column, pixels: offsetX } = this.#camera(travel.dx, generation);
      const { squares: row, pixels: offsetY } = this.#camera(travel.dy, generation);
      const frame = { ...this.#draw(cells, column, row), offsetX, offsetY };
      if (before && trail) {
        this.#addTrail(frame, before.frame, Number(column - before.column), Number(row - before.row));
      }
      before = { frame, column, row };
      if (index < first) continue;
      const caption = label ? `Gen ${shortNumber(run.generation)}  Pop ${shortNumber(cells.population)}` : undefined;
      yield { ...frame, caption, milliseconds: ends && index === schedule.frames - 1 ? PAUSE_AT_END_MS : undefined };
    }
  }

  /** Whether a frame this many generations after the first would be the first again. */
  #isStartAgain(cells: Cells, generations: bigint): boolean {
    const { start, travel } = this.#plan;
    const hasSameBackground = generations % BigInt(start.rule.backgroundPeriod) === 0n;
    return isStill(travel) && hasSameBackground && sameCells(cells, start.cells);
  }

  /** How far the camera has moved along one axis: whole squares, and pixels more. */
  #camera(distance: bigint, generation: bigint): { squares: bigint; pixels: number } {
    const { layout, travel } = this.#plan;
    const cellSize = BigInt(layout.cellSize);
    const pixels = floorDivide(distance * generation * cellSize, travel.generations);
    const squares = floorDivide(pixels, cellSize);
    return { squares, pixels: layout.scale > 1 ? 0 : Number(pixels - squares * cellSize) };
  }

  #draw(cells: Cells, column: bigint, row: bigint): Pick<AnimationFrame, 'width' | 'height' | 'cells'> {
    const { view, scale } = this.#plan.layout;
    // A camera between two cells sees part of one more.
    const extra = scale === 1 && !isStill(this.#plan.travel) ? 1n : 0n;
    const area = { x: view.x + column, y: view.y + row, width: view.width + extra, height: view.height + extra };
    const [width, height] = [area.width, area.height].map((side) => Number(side / BigInt(scale)));
    if (scale > 1) {
      const shares = cells.density(area, scale);
      const shades = new Uint8Array(shares.length);
      const perShade = DENSITY_SHADES / this.#darkest;
      for (let at = 0; at < shares.length; at++) {
        shades[at] = Math.min(DENSITY_SHADES, Math.ceil(shares[at] * perShade));
      }
      return { width, height, cells: shades };
    }

    const { ofState } = this.colors;
    const states = cells.window(area);
    const indexes = ofState.at(-1) === ofState.length - 1 ? states : states.map((state) => ofState[state]);
    if (this.#board) this.#markOutside(indexes, width, area, this.#board);
    return { width, height, cells: indexes };
  }

  #markOutside(indexes: Uint8Array, width: number, area: Bounds, board: Bounds): void {
    const left = Number(board.x - area.x);
    const top = Number(board.y - area.y);
    const right = left + Number(board.width);
    const bottom = top + Number(board.height);
    for (let at = 0; at < indexes.length; at++) {
      const x = at % width;
      const y = Math.floor(at / width);
      if (x < left || x >= right || y < top || y >= bottom) indexes[at] = this.colors.outside;
    }
  }

  /** Gives each empty cell the next shade of what was there. The camera has since moved by `dx` and `dy` cells. */
  #addTrail({ cells, width, height }: AnimationFrame, before: AnimationFrame, dx: number, dy: number): void {
    const { firstTrail } = this.colors;
    const [across, down] = [dx, dy].map((distance) => Math.round(distance / this.#plan.layout.scale));
    for (let y = Math.max(0, -down); y < Math.min(height, height - down); y++) {
      for (let x = Math.max(0, -across); x < Math.min(width, width - across); x++) {
        const was = before.cells[(y + down) * width + x + across];
        if (was === 0 || was >= firstTrail + TRAIL_SHADES - 1 || cells[y * width + x] !== 0) continue;
        cells[y * width + x] = Math.max(firstTrail, was + 1);
      }
    }
  }
}

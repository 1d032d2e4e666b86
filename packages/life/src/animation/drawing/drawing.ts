import { type Bounds, encloses, widen } from '../../cells/bounds';
import type { Cells } from '../../cells/cells';
import { gridBounds } from '../../grids/grid';
import type { Stage } from '../camera';
import { type Lattice, unsheared } from '../lattice';
import type { Layout } from '../layout';
import type { Plan, Scene } from '../scene';
import { type Colors, chooseColors } from './colors';
import { Shading } from './shading';
import { aim, type Shot } from './shot';

/** Farther than a camera travels along a grid's endless side. */
const ENDLESS: bigint = 2n ** 50n;

/** Turns the cells of a shot into palette indexes. */
export class Drawing {
  readonly colors: Colors;
  readonly #lattice: Lattice;
  /** The bounded grid, if the picture reaches beyond it. */
  readonly #board: Bounds | undefined;
  /** For each layout that is zoomed out. */
  readonly #shadings: Map<Layout, Shading> = new Map();

  constructor({ pattern: { rule }, lattice, options, script }: Scene, plan: Plan) {
    const { stages } = plan.camera;
    const widest = stages.map(({ layout }) => layout).reduce((one, other) => (one.scale > other.scale ? one : other));
    this.#lattice = lattice;
    const seen = this.#areaOf(aim(widest, lattice));
    const board = rule.grid && gridBounds(rule.grid, widen(seen, ENDLESS));
    // From afar, a board seldom ends where a square does, and half a square is not worth marking.
    const showsOutside = board && (stages[0].take || !encloses(widen(board, BigInt(widest.scale) - 1n), seen));
    this.#board = showsOutside ? board : undefined;
    this.colors = chooseColors(options, rule, widest.scale > 1, this.#board !== undefined, script?.colors);
    for (const [index, stage] of stages.entries()) {
      if (stage.layout.scale > 1 && !this.#shadings.has(stage.layout))
        this.#shadings.set(stage.layout, this.#shadingOf(stage, stages[index + 1], plan));
    }
  }

  draw(cells: Cells, shot: Shot): Uint8Array {
    const area = this.#areaOf(shot);
    const indexes = this.#shadings.get(shot.layout)?.draw({ cells, area }) ?? this.#tones(cells.window(area));
    if (this.#board) this.#markOutside(indexes, area, shot.layout.scale, this.#board);
    return this.#lattice.isHexagonal ? unsheared(indexes, shot.height, shot.width) : indexes;
  }

  /** The rectangle of the pattern to read for a shot, in whole squares. */
  #areaOf({ view, width, height, layout }: Shot): Bounds {
    if (!this.#lattice.isHexagonal) return view;
    return { ...this.#lattice.cover(view), width: BigInt(width + Math.ceil(height / 2)) * BigInt(layout.scale) };
  }

  /** The shades of a stage are judged by its first sample, and by the first one from its middle on. */
  #shadingOf(stage: Stage, next: Stage | undefined, { camera, samples, schedule }: Plan): Shading {
    const judged = [stage.firstFrame, (stage.firstFrame + (next?.firstFrame ?? schedule.frames)) >> 1].map(
      (frame) =>
        samples.find(({ generation }) => generation >= schedule.generationOf(frame)) ?? samples[samples.length - 1],
    );
    const glimpses = [...new Set(judged)].map(({ cells, generation }) => ({
      cells,
      area: this.#areaOf(aim(stage.layout, this.#lattice, stage.take?.shift ?? camera.path?.(generation))),
    }));
    return new Shading(this.colors, stage.layout.scale, glimpses);
  }

  /** Replaces states by the full shades of their tones, in place. */
  #tones(states: Uint8Array): Uint8Array {
    const { toneOf, tones, shades } = this.colors;
    if (shades === 1 && tones === toneOf.length - 1) return states;
    const indexOf = toneOf.map((tone) => (tone === 0 ? 0 : (shades - 1) * tones + tone));
    for (let at = 0; at < states.length; at++) states[at] = indexOf[states[at]];
    return states;
  }

  #markOutside(indexes: Uint8Array, area: Bounds, scale: number, board: Bounds): void {
    const width = Number(area.width / BigInt(scale));
    const squareOf = (cells: bigint): number => Math.max(0, Number(cells) / scale);
    const left = Math.min(width, Math.floor(squareOf(board.x - area.x)));
    const right = Math.min(width, Math.ceil(squareOf(board.x + board.width - area.x)));
    const top = Math.floor(squareOf(board.y - area.y));
    const bottom = Math.ceil(squareOf(board.y + board.height - area.y));
    for (let row = 0, start = 0; start < indexes.length; row++, start += width) {
      const isInside = row >= top && row < bottom;
      indexes.fill(this.colors.outside, start, start + (isInside ? left : width));
      indexes.fill(this.colors.outside, start + right, start + width);
    }
  }
}

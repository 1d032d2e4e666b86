import type { Bounds } from '../cells/bounds';
import { frameOf, type Pattern, toParsed } from '../pattern/pattern';
import { labelsAt, type SeenLabel } from './labels';
import { movesCamera, type Script } from './script';
import { type Leg, legAt, type Moment, momentAfter } from './time';
import { between, type Size, type Spot, type View, viewAt } from './view';

/** A camera that fits the cells closes in on them by about this share in a step, so that it does not shake. */
const GLIDE = 0.35;

/** How a pattern is shown where its script is silent. Generations count from its own. */
export interface Framing {
  viewAt(generation: bigint, size: Size): View;
  gps: number;
  step: bigint;
}

/** Takes a pattern through its script, for a player and for a film alike. It is told the pattern's own generations. */
export class Director {
  readonly script: Script;
  framing: Framing | undefined;
  readonly #start: bigint;
  readonly #first: Bounds;
  readonly #corner: Spot['cell'];
  /** Where playing has led, and the last view if playing has led on from that. */
  #moment: Moment = { generation: 0n, held: 0 };
  #view: View | undefined;

  constructor(script: Script, start: Pick<Pattern, 'cells' | 'generation'>, first: Bounds) {
    this.script = script;
    this.#start = start.generation;
    this.#first = first;
    this.#corner = start.cells.bounds ?? first;
  }

  static of(script: Script, start: Pattern): Director {
    return new Director(script, start, frameOf(toParsed(start)));
  }

  momentAt(generation: bigint): Moment {
    const count = generation - this.#start;
    return count === this.#moment.generation ? this.#moment : { generation: count, held: 0 };
  }

  legAt(generation: bigint): Leg {
    return legAt(this.script, this.momentAt(generation));
  }

  /** The generation after a step of playing. In a pause it is the same one, and after a loop the first. */
  advance(generation: bigint, generations: bigint, seconds: number): bigint {
    this.#moment = momentAfter(this.script, this.momentAt(generation), generations, seconds);
    if (this.#start + this.#moment.generation < generation) this.cut();
    return this.#start + this.#moment.generation;
  }

  /** Whether playing halts on reaching this generation. */
  stopsAt(generation: bigint): boolean {
    return generation - this.#start === this.script.stop && !this.legAt(generation).isPause;
  }

  /** Time has jumped, so any pause begins afresh, and the camera jumps too. */
  cut(): void {
    this.#moment = { ...this.#moment, held: 0 };
    this.#view = undefined;
  }

  /** Undefined if neither the script nor a framing says where the camera is. */
  view({ cells, generation }: Pick<Pattern, 'cells' | 'generation'>, size: Size): View | undefined {
    const moment = this.momentAt(generation);
    if (!movesCamera(this.script)) return this.framing?.viewAt(moment.generation, size);
    const wanted = viewAt(this.script, moment, this.#first, cells.bounds, size);
    const { from, to } = legAt(this.script, moment);
    this.#view = from.fits && to.fits && this.#view ? between(this.#view, wanted, GLIDE) : wanted;
    return this.#view;
  }

  labels(generation: bigint, view: View, size: Size): SeenLabel[] {
    return labelsAt(this.script, this.momentAt(generation), this.#corner, view, size);
  }
}

import { checkInteger } from '@lab/core';
import { greatest } from '../numbers';
import type { Pattern } from '../pattern/pattern';
import { Simulation } from '../simulation/simulation';

/** A generation is kept after this many spells of work, so that going back need not start from the first. */
const KEEP_EVERY = 64;
const MOST_KEPT = 32;

/**
 * A simulation that can also go back. Moving only sets a target; `work` gets there a little at a time, so a player
 * can go on drawing and listening.
 */
export class Timeline {
  #target: bigint;
  #simulation: Simulation;
  /** Earlier generations in order. The first is the start, and is never dropped. */
  readonly #kept: Pattern[];
  #spells: number = 0;

  constructor(start: Pattern) {
    this.#simulation = new Simulation(start);
    this.#kept = [this.#simulation.pattern];
    this.#target = this.#simulation.generation;
  }

  /** The pattern that it began with. Time goes back no further. */
  get start(): Pattern {
    return this.#kept[0];
  }

  /** The generation that `work` is making for. */
  get target(): bigint {
    return this.#target;
  }

  /** The generation that has been reached. */
  get pattern(): Pattern {
    return this.#simulation.pattern;
  }

  /** Whether the target is yet to be reached. */
  get isBusy(): boolean {
    return this.#simulation.generation !== this.#target;
  }

  /** Moves the target forward, or back as far as the start. */
  move(generations: number | bigint): void {
    checkInteger('the number of generations', generations);
    this.#target = greatest(this.#kept[0].generation, this.#target + BigInt(generations));
  }

  /** Sets the target to a generation, or to the start if that is later. */
  goTo(generation: number | bigint): void {
    checkInteger('the generation', generation);
    this.move(BigInt(generation) - this.#target);
  }

  /** Gives up on a target that is slow to come. */
  stop(): void {
    this.#target = this.#simulation.generation;
  }

  /** Sets the target to the start. */
  restart(): void {
    this.#target = this.#kept[0].generation;
  }

  /** Gets nearer the target in spells of a tenth of a second at most: one, or as many as begin within this time. */
  work(milliseconds: number = 0): void {
    const deadline = performance.now() + milliseconds;
    do this.#spell();
    while (this.isBusy && performance.now() < deadline);
  }

  #spell(): void {
    if (this.#target < this.#simulation.generation) this.#rewind();
    if (!this.isBusy) return;
    this.#simulation.advancing(this.#target - this.#simulation.generation).next();
    this.#spells++;
    if (this.#spells % KEEP_EVERY === 0) this.#keep();
  }

  /** Starts again from the latest kept generation that is not past the target. */
  #rewind(): void {
    const latest = this.#kept.findLastIndex(({ generation }) => generation <= this.#target);
    this.#kept.length = latest + 1;
    this.#simulation = new Simulation(this.#kept[latest]);
  }

  #keep(): void {
    this.#kept.push(this.pattern);
    if (this.#kept.length > MOST_KEPT) this.#kept.splice(1, 1);
  }
}

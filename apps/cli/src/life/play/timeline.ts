import { type Pattern, Simulation } from '@lab/life';

/** Stepping back starts again from the latest of the generations that are kept. */
const KEEP_EVERY = 64;
const MOST_KEPT = 32;

/** A simulation that can also go back. */
export class Timeline {
  /** The generation on its way. */
  target: bigint;
  #simulation: Simulation;
  readonly #kept: Pattern[];
  #moves: number = 0;

  constructor(start: Pattern) {
    this.#simulation = new Simulation(start);
    this.#kept = [start];
    this.target = start.generation;
  }

  get pattern(): Pattern {
    return this.#simulation.pattern;
  }

  get isBusy(): boolean {
    return this.#simulation.generation !== this.target;
  }

  move(generations: bigint): void {
    const first = this.#kept[0].generation;
    this.target += generations;
    if (this.target < first) this.target = first;
  }

  /** Gives up on a generation that is slow to come. */
  stop(): void {
    this.target = this.#simulation.generation;
  }

  restart(): void {
    this.target = this.#kept[0].generation;
  }

  /** Gets nearer the target, for a tenth of a second at most. */
  work(): void {
    const kept = this.#kept;
    if (this.target < this.#simulation.generation) {
      kept.length = kept.findLastIndex(({ generation }) => generation <= this.target) + 1;
      this.#simulation = new Simulation(kept[kept.length - 1]);
    }
    if (!this.isBusy) return;
    this.#simulation.advancing(this.target - this.#simulation.generation).next();
    if (++this.#moves % KEEP_EVERY === 0 && kept.push(this.pattern) > MOST_KEPT) kept.splice(1, 1);
  }
}

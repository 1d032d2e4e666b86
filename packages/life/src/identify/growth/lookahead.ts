import type { Work } from '@lab/core';
import type { Cells } from '../../cells/cells';
import { findEngine } from '../../engines/registry';
import type { ParsedPattern } from '../../pattern/pattern';
import { MeteredEngine } from '../metered-engine';
import type { Probe } from '../probe';

/** Runs a whole pattern far ahead, by leaps if its rule allows, and charges the work to a probe. */
export class Lookahead {
  /** Counted from the start of the pattern that is being identified. */
  generation: number;
  readonly #engine: MeteredEngine;
  readonly #probe: Probe;

  constructor(pattern: ParsedPattern, generation: number, probe: Probe) {
    this.#engine = new MeteredEngine(pattern, findEngine(pattern.rule, 'leaping') ? 'leaping' : 'steady');
    this.generation = generation;
    this.#probe = probe;
  }

  /** Goes on, and gives the cells that it reaches. */
  *advance(generations: number): Work<Cells> {
    for (const target = this.generation + generations; this.generation < target; ) {
      const { work } = this.#engine;
      this.generation += Number(this.#engine.advance(BigInt(target - this.generation)));
      this.#probe.spend(this.#engine.work - work + 1);
      yield 0;
    }
    const { work } = this.#engine;
    const cells = this.#engine.cells();
    this.#probe.spend(this.#engine.work - work);
    return cells;
  }

  discard(): void {
    this.#engine.discard();
  }
}

import type { Cells } from '../cells/cells';
import { planesFor } from '../cells/quadtree';
import { type Gait, readingCost } from '../engines/engine';
import { PooledEngine } from '../engines/pooled-engine';
import { requireEngine } from '../engines/registry';
import type { ParsedPattern } from '../pattern/pattern';

export const PROOF_MEMORY: number = 2 ** 30;
/** What counting a tile's cells costs, for each plane of bits or as bytes, in tile steps. */
const COUNT_COST = 0.25;
const BYTE_COUNT_COST = 4;
/** What it costs to ask a lookup rule about a neighbourhood that the engine does not remember. */
const QUESTION_COST = 5;

/** An engine whose work counts all that is done with it, so that a budget bounds the time. */
export class MeteredEngine {
  readonly #engine: PooledEngine;
  readonly #countCost: number;
  #ownWork: number = 0;

  constructor(pattern: ParsedPattern, gait: Gait) {
    const { rule } = pattern;
    let { transition } = rule;
    this.#countCost = transition.kind === 'bits' ? COUNT_COST * planesFor(rule.states) : BYTE_COUNT_COST;
    if (transition.kind === 'lookup') {
      const { next } = transition;
      const counted = (cells: Uint8Array): number => {
        this.#ownWork += QUESTION_COST;
        return next(cells);
      };
      transition = { ...transition, next: counted };
    }
    this.#engine = new PooledEngine(
      requireEngine(rule, gait),
      { ...pattern, rule: { ...rule, transition } },
      PROOF_MEMORY,
    );
  }

  /** In tile steps. */
  get work(): number {
    return this.#ownWork + this.#engine.work;
  }

  /** Works for a moment, and returns how many of the generations it got done. */
  advance(generations: bigint): bigint {
    return this.#engine.advance(generations, 0);
  }

  count(): number {
    this.#ownWork += this.#countCost * this.#engine.tileCount + 10;
    return this.#engine.population;
  }

  cells(): Cells {
    const cells = this.#engine.cells();
    this.#ownWork += readingCost(cells);
    return cells;
  }

  discard(): void {
    this.#engine.discard();
  }
}

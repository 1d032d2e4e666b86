import { ValueError } from '@lab/core';
import type { Engine } from './engines/engine';
import { TileEngine } from './engines/tiles';
import { Workspace } from './engines/workspace';
import { settle } from './formats/settle';
import type { Pattern } from './pattern';
import { ruleTable } from './rules/rule';

const DEFAULT_MEMORY: number = 2 ** 31;
const SLICE_MS = 100;

export class Simulation {
  #pattern: Pattern;
  #generation: bigint;
  readonly #engine: Engine;

  constructor(pattern: Pattern) {
    this.#pattern = settle({ ...pattern, comments: [...pattern.comments], isPlaced: true }, {});
    this.#generation = pattern.generation;
    this.#engine = new TileEngine(this.#pattern, ruleTable(pattern.rule), new Workspace(DEFAULT_MEMORY));
  }

  get generation(): bigint {
    return this.#generation;
  }

  /** The pattern as it stands now. It stays the same when the simulation moves on. */
  get pattern(): Pattern {
    if (this.#pattern.generation !== this.#generation) {
      this.#pattern = { ...this.#pattern, cells: this.#engine.cells(), generation: this.#generation };
    }
    return this.#pattern;
  }

  /** Advances a little at a time, and yields the generation reached about ten times a second. Stop whenever you like. */
  *advancing(generations: number | bigint): Generator<bigint> {
    if ((typeof generations !== 'bigint' && !Number.isInteger(generations)) || generations < 0) {
      throw new ValueError(`a number of generations is whole and not negative, unlike ${generations}`);
    }
    const target = this.#generation + BigInt(generations);
    while (this.#generation < target) {
      this.#generation += this.#engine.advance(target - this.#generation, SLICE_MS);
      if (this.#generation < target) yield this.#generation;
    }
  }

  advance(generations: number | bigint = 1): this {
    for (const _ of this.advancing(generations));
    return this;
  }
}

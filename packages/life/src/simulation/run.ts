import { checkInteger } from '@lab/core';
import type { Gait } from '../engines/engine';
import { PooledEngine } from '../engines/pooled-engine';
import { findEngine, requireEngine } from '../engines/registry';
import type { ParsedPattern } from '../pattern/pattern';
import type { Crew } from '../wasm/threads';
import { Chooser } from './chooser';
import { PeriodSkipper } from './skipping';
import type { Stepper } from './stepper';

export const DEFAULT_MEMORY_BYTES: number = 2 ** 31;
const SLICE_MS = 100;

function stepperFor(pattern: ParsedPattern, gait: Gait | undefined, memoryLimit: number, crew?: Crew): Stepper {
  if (gait) return new PooledEngine(requireEngine(pattern.rule, gait), pattern, memoryLimit, crew);
  const steady = requireEngine(pattern.rule, 'steady');
  const leaping = findEngine(pattern.rule, 'leaping');
  if (leaping) return new Chooser(pattern, { steady, leaping }, memoryLimit, crew);
  return new PeriodSkipper(new PooledEngine(steady, pattern, memoryLimit, crew), steady);
}

/** A parsed pattern on its way through the generations. `Simulation` is its public face. */
export class Run {
  #pattern: ParsedPattern;
  #generation: bigint;
  readonly #stepper: Stepper;

  /** With no `gait`, the engine is chosen as the run goes. */
  constructor(pattern: ParsedPattern, gait?: Gait, memoryLimit: number = DEFAULT_MEMORY_BYTES, crew?: Crew) {
    this.#pattern = pattern;
    this.#generation = pattern.generation;
    this.#stepper = stepperFor(pattern, gait, memoryLimit, crew);
  }

  get generation(): bigint {
    return this.#generation;
  }

  get pattern(): ParsedPattern {
    if (this.#pattern.generation !== this.#generation) {
      this.#pattern = { ...this.#pattern, cells: this.#stepper.cells(), generation: this.#generation };
    }
    return this.#pattern;
  }

  /** Tiles keep count of their cells, which is far quicker than reading them. */
  get population(): bigint {
    const count = this.#pattern.generation === this.#generation ? undefined : this.#stepper.population;
    return Number.isSafeInteger(count) ? BigInt(count as number) : this.pattern.cells.population;
  }

  /** Yields the generation reached about ten times a second. */
  *advancing(generations: number | bigint): Generator<bigint> {
    checkInteger('the number of generations', generations, 0);
    const target = this.#generation + BigInt(generations);
    while (this.#generation < target) {
      this.#generation += this.#stepper.advance(target - this.#generation, SLICE_MS);
      if (this.#generation < target) yield this.#generation;
    }
  }

  advance(generations: number | bigint = 1): this {
    const steps = this.advancing(generations);
    while (!steps.next().done);
    return this;
  }
}

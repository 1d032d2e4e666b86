import { quote, ValueError } from '@lab/core';
import { AutomaticEngine } from './engines/automatic';
import type { Engine } from './engines/engine';
import { HashLifeEngine } from './engines/hashlife';
import { SkippingEngine } from './engines/skipping';
import { TileEngine } from './engines/tiles';
import { Workspace } from './engines/workspace';
import { checked } from './formats/settle';
import type { Pattern } from './pattern';
import { ruleTable } from './rules/rule';
import type { WorkOptions } from './work';

const MEGABYTE: number = 2 ** 20;
const DEFAULT_MEMORY_MB = 2048;
const MIN_MEMORY_MB = 8;
/** WebAssembly addresses 4 GB. */
const MAX_MEMORY_MB = 4096;
const SLICE_MS = 100;

const ENGINES = { auto: AutomaticEngine, tiles: TileEngine, hashlife: HashLifeEngine } as const;

export interface SimulationOptions {
  /** By default the engine is chosen, and changed, by measured progress. The result is the same either way. */
  engine?: 'auto' | 'tiles' | 'hashlife';
  /** The most that the engines may use, in megabytes: 8 to 4096, and 2048 by default. */
  memory?: number;
}

/** A pattern on its way through the generations. */
export class Simulation {
  #pattern: Pattern;
  #generation: bigint;
  readonly #engine: Engine;

  constructor(pattern: Pattern, { engine = 'auto', memory = DEFAULT_MEMORY_MB }: SimulationOptions = {}) {
    if (!Object.hasOwn(ENGINES, engine))
      throw new ValueError(`${quote(engine)} is no engine; choose auto, tiles or hashlife`);
    if (!(memory >= MIN_MEMORY_MB && memory <= MAX_MEMORY_MB)) {
      throw new ValueError(`the memory limit is ${MIN_MEMORY_MB} to ${MAX_MEMORY_MB} MB, not ${memory}`);
    }
    this.#pattern = checked(pattern);
    this.#generation = pattern.generation;
    const rule = ruleTable(this.#pattern.rule);
    const Chosen = engine === 'auto' && !HashLifeEngine.canRun(rule) ? SkippingEngine : ENGINES[engine];
    this.#engine = new Chosen(this.#pattern, rule, new Workspace(memory * MEGABYTE));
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

  /** If it is stopped, or memory runs out, the simulation stays at the generation that it has reached. */
  advance(generations: number | bigint = 1, { onProgress, signal }: WorkOptions = {}): this {
    const start = this.#generation;
    signal?.throwIfAborted();
    for (const generation of this.advancing(generations)) {
      onProgress?.(Number(((generation - start) * 1000n) / BigInt(generations)) / 1000);
      signal?.throwIfAborted();
    }
    return this;
  }
}

import { finish, type Work, type WorkOptions } from '@lab/core';
import { oneOf, optionsParser, satisfying } from '@lab/core/options';
import type { Gait } from '../engines/engine';
import { type Pattern, toPublic } from '../pattern/pattern';
import { runnable } from '../pattern/settle';
import { Crew, MOST_THREADS, type Threads } from '../wasm/threads';
import { DEFAULT_MEMORY_BYTES, Run } from './run';

const MEGABYTE: number = 2 ** 20;
const MIN_MEMORY_MB = 8;
/** WebAssembly addresses 4 GB. */
const MAX_MEMORY_MB = 4096;

/** The kind of engine that each value of the `engine` option insists on. */
const GAITS: Record<string, Gait | undefined> = { auto: undefined, tiles: 'steady', hashlife: 'leaping' };

/** What a simulation runs on. None of it changes the result. */
export interface SimulationOptions {
  /** By default the engine is chosen, and changed, by measured progress. The result is the same either way. */
  engine?: 'auto' | 'tiles' | 'hashlife';
  /** The most that the engines may use, in megabytes: 8 to 4096, and 2048 by default. */
  memory?: number;
  /** Shares large jobs between threads, with the same result. `memory` then holds for each engine. See `@lab/life/node`. */
  threads?: Threads;
}

function isThreads(value: unknown): boolean {
  const { count, startHelper } = value as Threads;
  return Number.isInteger(count) && count >= 1 && count <= MOST_THREADS && typeof startHelper === 'function';
}

const checkSimulationOptions: (options: SimulationOptions) => SimulationOptions = optionsParser<SimulationOptions>({
  engine: oneOf(['auto', 'tiles', 'hashlife']),
  memory: satisfying(
    (size) => typeof size === 'number' && size >= MIN_MEMORY_MB && size <= MAX_MEMORY_MB,
    `from ${MIN_MEMORY_MB} to ${MAX_MEMORY_MB} megabytes`,
  ),
  threads: satisfying(isThreads, 'what workerThreads gives'),
});

/** A pattern on its way through the generations. */
export class Simulation {
  readonly #run: Run;
  #pattern: Pattern;

  constructor(pattern: Pattern, options: SimulationOptions = {}) {
    const { engine = 'auto', memory = DEFAULT_MEMORY_BYTES / MEGABYTE, threads } = checkSimulationOptions(options);
    const crew = threads && threads.count > 1 ? new Crew(threads) : undefined;
    this.#run = new Run(runnable(pattern), GAITS[engine], memory * MEGABYTE, crew);
    this.#pattern = toPublic(this.#run.pattern);
  }

  /** The generation reached. */
  get generation(): bigint {
    return this.#run.generation;
  }

  /** The number of cells now. On a large pattern this is much quicker than `pattern.cells.population`. */
  get population(): bigint {
    return this.#run.population;
  }

  /** The pattern as it stands now. It stays the same when the simulation moves on. */
  get pattern(): Pattern {
    if (this.#pattern.generation !== this.generation) this.#pattern = toPublic(this.#run.pattern);
    return this.#pattern;
  }

  /** Advances a little at a time, and yields the generation reached about ten times a second. Stop whenever you like. */
  advancing(generations: number | bigint): Generator<bigint> {
    return this.#run.advancing(generations);
  }

  /** If it is stopped, or memory runs out, the simulation stays at the generation that it has reached. */
  advance(generations: number | bigint = 1, options: WorkOptions = {}): this {
    finish(this.#work(generations), options);
    return this;
  }

  *#work(generations: number | bigint): Work<void> {
    const start = this.generation;
    for (const generation of this.advancing(generations)) {
      yield Number(((generation - start) * 1000n) / BigInt(generations)) / 1000;
    }
  }
}

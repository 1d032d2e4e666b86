import type { Cells } from '../cells/cells';
import type { ParsedPattern } from '../pattern/pattern';
import { markUsed, type PooledMemory, rentMemory, returnMemory, type Tenant } from '../wasm/memory-pool';
import { Workspace } from '../wasm/workspace';
import type { Engine, EngineType } from './engine';

/**
 * An engine in a memory of the pool. It starts when it is first used. If it has to give its memory up, it keeps
 * its cells and later starts again from them, so its user notices nothing but the time.
 */
export class PooledEngine implements Engine, Tenant {
  readonly #type: EngineType;
  readonly #memoryLimit: number;
  /** The pattern as it was last read. */
  #pattern: ParsedPattern;
  #generation: bigint;
  #running: { engine: Engine; pooled: PooledMemory } | undefined;
  #earlierWork: number = 0;

  /** `memoryLimit` is in bytes. */
  constructor(type: EngineType, pattern: ParsedPattern, memoryLimit: number) {
    this.#type = type;
    this.#memoryLimit = memoryLimit;
    this.#pattern = pattern;
    this.#generation = pattern.generation;
  }

  get pattern(): ParsedPattern {
    if (this.#pattern.generation !== this.#generation) {
      this.#pattern = { ...this.#pattern, cells: this.load().cells(), generation: this.#generation };
    }
    return this.#pattern;
  }

  get population(): number {
    return this.load().population;
  }

  get tileCount(): number {
    return this.load().tileCount;
  }

  get work(): number {
    return this.#earlierWork + (this.#running?.engine.work ?? 0);
  }

  advance(generations: bigint, milliseconds: number): bigint {
    const done = this.load().advance(generations, milliseconds);
    this.#generation += done;
    return done;
  }

  cells(): Cells {
    return this.pattern.cells;
  }

  /** Makes sure that the pattern is in a memory. Calling it first keeps that work out of the time of a step. */
  load(): Engine {
    if (!this.#running) {
      const pooled = rentMemory(this);
      try {
        const engine = this.#type.start(this.#pattern, new Workspace(pooled.memory, this.#memoryLimit));
        this.#running = { engine, pooled };
      } catch (error) {
        returnMemory(pooled);
        throw error;
      }
    }
    markUsed(this.#running.pooled);
    return this.#running.engine;
  }

  moveOut(): void {
    this.cells();
    this.discard();
  }

  /** Gives the memory back without reading it. The engine falls back to the generation that was last read. */
  discard(): void {
    this.#earlierWork = this.work;
    if (this.#running) returnMemory(this.#running.pooled);
    this.#running = undefined;
    this.#generation = this.#pattern.generation;
  }
}

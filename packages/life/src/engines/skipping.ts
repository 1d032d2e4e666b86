import type { Cells } from '../cells/cells';
import { sameCells } from '../cells/compare';
import type { Pattern } from '../pattern';
import type { RuleTable } from '../rules/rule';
import type { Engine } from './engine';
import { TileEngine } from './tiles';
import type { Workspace } from './workspace';

/** Looking for a repeat is slower than stepping, so it gets this share of the time. */
const LOOKING_SHARE = 1 / 16;
/** It starts once the run has taken this long, and is worth it only if far more is to come. */
const FIRST_LOOK_MS = 200;
const FAR_MORE = 8n;

/** Tiles, for the universes that HashLife cannot run. Once a generation comes round again, whole periods are skipped. */
export class SkippingEngine implements Engine {
  readonly #tiles: TileEngine;
  #done: bigint = 0n;
  #totalMs: number = 0;
  #nextLookMs: number = FIRST_LOOK_MS;
  /** The generation being looked out for, and until when. */
  #earlier: { cells: Cells; at: bigint; untilMs: number } | undefined;
  #period: bigint | undefined;

  constructor(pattern: Pattern, rule: RuleTable, workspace: Workspace) {
    this.#tiles = new TileEngine(pattern, rule, workspace);
  }

  advance(generations: bigint, milliseconds: number): bigint {
    const started = performance.now();
    let done = this.#period ? generations - (generations % this.#period) : 0n;
    if (!this.#period && this.#totalMs >= this.#nextLookMs && generations > FAR_MORE * this.#done) {
      this.#earlier = { cells: this.cells(), at: this.#done, untilMs: this.#totalMs * (1 + LOOKING_SHARE) };
      this.#nextLookMs = 2 * this.#totalMs;
    }
    if (this.#earlier && this.#totalMs < this.#earlier.untilMs && !this.#period) {
      done = this.#look(
        generations,
        started + Math.min(milliseconds, this.#earlier.untilMs - this.#totalMs),
        this.#earlier,
      );
    }
    if (done === 0n) done = this.#tiles.advance(generations, milliseconds);
    this.#done += done;
    this.#totalMs += performance.now() - started;
    return done;
  }

  cells(): Cells {
    return this.#tiles.cells();
  }

  /** Goes two generations at a time, since a rule may step odd and even ones differently. */
  #look(generations: bigint, deadline: number, { cells, at }: { cells: Cells; at: bigint }): bigint {
    let done = 0n;
    while (done + 2n <= generations && !this.#period && performance.now() < deadline) {
      try {
        done += this.#tiles.advance(2n, Number.POSITIVE_INFINITY);
      } catch {
        // Out of memory. What was done is reported first; the next call fails again.
        break;
      }
      const period = this.#done + done - at;
      if (period % 2n === 0n && this.#tiles.population === Number(cells.population) && sameCells(cells, this.cells()))
        this.#period = period;
    }
    return done;
  }
}

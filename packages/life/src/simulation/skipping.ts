import type { Cells } from '../cells/cells';
import { sameCells } from '../cells/compare';
import type { Engine } from '../engines/engine';
import { isOutOfMemory } from '../wasm/workspace';
import type { Stepper } from './stepper';

/** Looking for a repeat is slower than stepping, so it gets this share of the time. */
const LOOKING_SHARE = 1 / 16;
/** The first look starts once the run has taken this long. */
const FIRST_LOOK_MS = 200;
/** A look is worth its time only if this many times the generations done are still to come. */
const FAR_MORE = 8n;

/** On the lookout for the cells of generation `at` to come again, until the run has taken `untilMs`. */
interface Looking {
  name: 'looking';
  cells: Cells;
  at: bigint;
  untilMs: number;
}

type State = { name: 'stepping'; nextLookMs: number } | Looking | { name: 'repeating'; period: bigint };

/** A steady engine for a universe that no engine can leap through. Once a generation comes again, periods are skipped. */
export class PeriodSkipper implements Stepper {
  readonly #engine: Engine;
  #state: State = { name: 'stepping', nextLookMs: FIRST_LOOK_MS };
  #done: bigint = 0n;
  #totalMs: number = 0;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  advance(generations: bigint, milliseconds: number): bigint {
    const started = performance.now();
    this.#updateState(generations);
    const state = this.#state;
    let done = 0n;
    if (state.name === 'repeating') done = generations - (generations % state.period);
    if (state.name === 'looking') {
      done = this.#look(state, generations, started + Math.min(milliseconds, state.untilMs - this.#totalMs));
    }
    if (done === 0n) done = this.#engine.advance(generations, milliseconds);
    this.#done += done;
    this.#totalMs += performance.now() - started;
    return done;
  }

  cells(): Cells {
    return this.#engine.cells();
  }

  #updateState(remaining: bigint): void {
    const state = this.#state;
    if (state.name === 'looking' && this.#totalMs >= state.untilMs) {
      this.#state = { name: 'stepping', nextLookMs: 2 * this.#totalMs };
    } else if (state.name === 'stepping' && this.#totalMs >= state.nextLookMs && remaining > FAR_MORE * this.#done) {
      const untilMs = this.#totalMs * (1 + LOOKING_SHARE);
      this.#state = { name: 'looking', cells: this.cells(), at: this.#done, untilMs };
    }
  }

  /** Goes two generations at a time, since a rule may step odd and even ones differently. */
  #look({ cells, at }: Looking, generations: bigint, deadline: number): bigint {
    let done = 0n;
    while (done + 2n <= generations && performance.now() < deadline) {
      try {
        done += this.#engine.advance(2n, Number.POSITIVE_INFINITY);
      } catch (error) {
        // What was done is reported first. The next call meets the same error.
        if (isOutOfMemory(error)) break;
        throw error;
      }
      const period = this.#done + done - at;
      const mayRepeat = period % 2n === 0n && this.#engine.population === Number(cells.population);
      if (mayRepeat && sameCells(cells, this.cells())) {
        this.#state = { name: 'repeating', period };
        break;
      }
    }
    return done;
  }
}

import type { Cells } from '../cells/cells';
import { sameCells } from '../cells/compare';
import { type Engine, type EngineType, readingCost } from '../engines/engine';
import { isOutOfMemory } from '../wasm/workspace';
import type { Stepper } from './stepper';

// All costs are in tile steps.

/** Looking for a repeat is slower than stepping. A look may add this share to the work done, or to the work to come. */
const SHARE_OF_DONE = 1 / 16;
const SHARE_TO_COME = 1 / 128;
/** The first look starts after this much work, and after enough to pay for reading every tile. */
const FIRST_LOOK = 4e5;
const FIRST_LOOK_PER_TILE = 1000;
/** A look is worth its time only if this many times the generations done are still to come. */
const FAR_MORE = 3n;
const CALL_COST = 20;
/** An engine wakes more tiles for a long call, so the work of the first short one says nothing of the cells. */
const STEPS_BEFORE_MARK = 3;

/** A generation to know again. */
interface Mark {
  cells: Cells;
  at: bigint;
  /** The work of the two steps that led to it. That repeats when the cells do, and costs nothing to compare. */
  works: number[];
}

interface Looking {
  name: 'looking';
  steps: number;
  lastWork: number;
  mark?: Mark;
  /** What the look may still cost beyond plain stepping. */
  budget: number;
}

type State = { name: 'stepping' } | Looking | { name: 'repeating'; period: bigint };

/** Work is a sum of fractions, so equal amounts may be rounded apart. */
function isSameWork(first: number, second: number): boolean {
  return Math.abs(first - second) < 0.01;
}

/** A steady engine for a universe that no engine can leap through. Once a generation comes again, periods are skipped. */
export class PeriodSkipper implements Stepper {
  readonly #engine: Engine;
  readonly #shortCallLoss: number;
  #state: State = { name: 'stepping' };
  #done: bigint = 0n;
  #nextLook: number = FIRST_LOOK;

  constructor(engine: Engine, { shortCallLoss = 0 }: EngineType) {
    this.#engine = engine;
    this.#shortCallLoss = shortCallLoss;
  }

  advance(generations: bigint, milliseconds: number): bigint {
    const deadline = performance.now() + milliseconds;
    const before = this.#done;
    const target = before + generations;
    do {
      try {
        this.#workAMoment(target - this.#done);
      } catch (error) {
        // What was done is reported first. The next call meets the same error.
        if (this.#done > before && isOutOfMemory(error)) break;
        throw error;
      }
    } while (this.#done < target && performance.now() < deadline);
    return this.#done - before;
  }

  cells(): Cells {
    return this.#engine.cells();
  }

  get population(): number {
    return this.#engine.population;
  }

  #workAMoment(left: bigint): void {
    if (this.#state.name === 'stepping') this.#considerLook(left);
    const state = this.#state;
    if (state.name === 'repeating' && left >= state.period) this.#done += left - (left % state.period);
    else if (state.name === 'looking' && left >= 2n) this.#look(state);
    else this.#done += this.#engine.advance(left, 0);
  }

  #considerLook(left: bigint): void {
    const { work } = this.#engine;
    if (work < this.#nextLook || left <= FAR_MORE * this.#done) return;
    if (work < FIRST_LOOK_PER_TILE * this.#engine.tileCount) return;
    const budget = work * Math.min(SHARE_OF_DONE, (SHARE_TO_COME * Number(left)) / Number(this.#done));
    this.#state = { name: 'looking', steps: 0, lastWork: 0, budget };
    this.#nextLook = 2 * work;
  }

  /** Goes two generations, since a rule may step odd and even ones differently. */
  #look(look: Looking): void {
    const workBefore = this.#engine.work;
    this.#done += this.#engine.advance(2n, Number.POSITIVE_INFINITY);
    const work = this.#engine.work - workBefore;
    const works = [look.lastWork, work];
    look.lastWork = work;
    look.budget -= CALL_COST + this.#shortCallLoss * work;
    const { mark } = look;
    if (!mark) {
      if (++look.steps === STEPS_BEFORE_MARK) look.mark = { cells: this.cells(), at: this.#done, works };
      return;
    }

    const period = this.#done - mark.at;
    if (mark.works.every((earlier, step) => isSameWork(earlier, works[step])) && period % 2n === 0n) {
      const isAsMany = this.#engine.population === Number(mark.cells.population);
      if (isAsMany) look.budget -= readingCost(mark.cells);
      if (isAsMany && sameCells(mark.cells, this.cells())) {
        this.#state = { name: 'repeating', period };
        return;
      }
    }
    // The mark may be from before the cells began to repeat, so it gives way to a later one.
    if (look.budget < 0 || period > mark.at) this.#state = { name: 'stepping' };
  }
}

import type { Work } from '@lab/core';
import type { Bounds } from '../../cells/bounds';
import { isOutOfMemory } from '../../wasm/workspace';
import type { Budget, Fate } from '../fate';
import type { History } from '../history';
import { findSteadyGrowth } from '../populations';
import { BudgetSpent, Probe } from '../probe';
import { findGrowth } from './growth';
import { Lookahead } from './lookahead';

/** A proof leaps ahead, to at most this many times the generations of the budget. */
const LEAP = 100;
/** Unless the budget says otherwise, the proofs get this many times the search's work. */
const WORK_SHARE = 1.5;

/** Tries to prove a gun, rake or puffer whenever the populations hint at one. */
export class GrowthWatch {
  readonly #history: History;
  readonly #horizon: number;
  readonly #probe: Probe;
  #nextAttempt: number = 0;

  /** The pattern has cells. */
  constructor(history: History, budget: Budget) {
    this.#history = history;
    this.#horizon = LEAP * budget.generations;
    this.#probe = new Probe(history.start.rule);
    this.#probe.limit = budget.growthWork ?? WORK_SHARE * budget.work;
  }

  *look(): Work<Fate | undefined> {
    const probe = this.#probe;
    const history = this.#history;
    const { now, populations } = history;
    const rhythm = now >= this.#nextAttempt && findSteadyGrowth(populations, probe.rule.backgroundPeriod);
    if (!rhythm) return undefined;
    this.#nextAttempt = 1.5 * now;
    const lookahead = new Lookahead(history.patternOf({ generation: now, cells: history.cells() }), now, probe);
    const start = history.start.cells.bounds as Bounds;
    try {
      const growth = yield* findGrowth(rhythm, { lookahead, probe, start, horizon: this.#horizon });
      return growth === 'other' ? { kind: 'unknown', at: now, grows: true } : growth;
    } catch (error) {
      if (!(error instanceof BudgetSpent || isOutOfMemory(error))) throw error;
      this.#nextAttempt = Number.POSITIVE_INFINITY;
      return undefined;
    } finally {
      lookahead.discard();
    }
  }
}

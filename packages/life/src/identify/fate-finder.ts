// Follows a pattern a generation at a time, until what becomes of it is proved or the budget ends.
import { portion, type Work } from '@lab/core';
import type { Cells } from '../cells/cells';
import { sameCells } from '../cells/compare';
import { hashCells } from '../cells/hash';
import { countLeaves } from '../cells/measure';
import { requireEngine } from '../engines/registry';
import { divisorsOf } from '../numbers';
import type { ParsedPattern } from '../pattern/pattern';
import { allowsMove } from '../rules/parsed-rule';
import { isOutOfMemory } from '../wasm/workspace';
import { lookAroundCost, settledParts } from './ash';
import { type Cycle, commonPeriod, isMoving, populationAt } from './cycle';
import type { Budget, Fate } from './fate';
import { allowsFlight, flightBetween } from './flight';
import { GrowthWatch } from './growth/watch';
import { History } from './history';
import { Landmark } from './landmark';
import { lifespanBeforeAsh, lifespanBeforeLoop } from './lifespan';
import { PROOF_MEMORY } from './metered-engine';
import { findRhythm, isLevel, type Rhythm } from './populations';
import { BudgetSpent, canTakeApart, Probe } from './probe';
import { isWithinReach, shapeOf } from './shape';
import { unrolled } from './torus';

const MOST_TILES = 500_000;
const FIRST_CHECK = 48;
/** Each attempt at a proof comes this many times as late as the last. */
const CHECK_SPACING = 1.2;
const LEAST_WATCHED = 12;
/** After this many failed proofs, a rhythm counts only when it has held for this share of all the generations. */
const HASTY_PROOFS = 4;
const LONG_SPELL = 0.05;
/** A proof may list no more cells than this, over all the generations that it watches. */
const MOST_LISTED = 3e6;
/** No larger ship is looked for on a torus, where each cell costs this many tile steps to lay out flat. */
const MOST_UNROLLED = 20_000;
const UNROLL_COST = 20;
const WORK_BETWEEN_YIELDS = 1e6;

/** The pattern with its corner at the origin or next to it, unless a grid holds it in place. */
export function nearOrigin(pattern: ParsedPattern): ParsedPattern {
  const { cells, rule } = pattern;
  if (rule.grid || !cells.bounds) return pattern;
  const { x, y } = cells.bounds;
  return { ...pattern, cells: cells.translate(allowsMove(rule, x, y) ? -x : 1n - x, -y) };
}

/** How far all the parts move in a period, if they all move alike. */
function commonMotion(parts: Cycle[], period: number): { dx: number; dy: number } | undefined {
  const [first, ...others] = parts.map(({ dx, dy, phases }) => {
    const laps = period / phases.length;
    return { dx: dx * laps, dy: dy * laps };
  });
  return others.every(({ dx, dy }) => dx === first.dx && dy === first.dy) ? first : undefined;
}

export class FateFinder {
  readonly probe: Probe;
  readonly history: History;
  readonly #mayFly: boolean;
  #checks: number = 0;
  #proofsTried: number = 0;
  /** The first generation, in any place that it can fly to. It is dropped once it is known not to come back. */
  #start: Landmark | undefined;
  /** A later one, on a bounded grid or where taking the pattern apart would cost too much. */
  #later: Landmark | undefined;

  /** The pattern should be `nearOrigin`. */
  constructor(pattern: ParsedPattern) {
    const { cells, rule } = pattern;
    this.probe = new Probe(rule);
    this.history = new History(pattern);
    this.#mayFly = allowsFlight(rule) && (!rule.grid || cells.population <= MOST_UNROLLED);
    this.#start = new Landmark(this.history, this.#mayFly ? (each: Cells): number => this.#hashShape(each) : hashCells);
  }

  /** Its progress is the share of the budget that has been used. */
  *search(budget: Budget): Work<Fate> {
    const { start } = this.history;
    if (!start.cells.bounds) return { kind: 'dies out', lifespan: 0 };
    const tiles = countLeaves(start.cells.tree);
    const isTooLarge = tiles > MOST_TILES || !requireEngine(start.rule, 'steady').mayFit(start, tiles, PROOF_MEMORY);
    if (isTooLarge) return { kind: 'unknown', at: 0 };
    try {
      return yield* this.#follow(budget);
    } catch (error) {
      if (error instanceof BudgetSpent || isOutOfMemory(error)) return { kind: 'unknown', at: this.history.now };
      throw error;
    } finally {
      this.probe.limit = Number.POSITIVE_INFINITY;
      this.history.close();
    }
  }

  *#follow(budget: Budget): Work<Fate> {
    const { history, probe } = this;
    const { rule } = history.start;
    const growth = !rule.grid && canTakeApart(rule) ? new GrowthWatch(history, budget) : undefined;
    let nextCheck = FIRST_CHECK;
    let nextYield = WORK_BETWEEN_YIELDS;
    let spent = 0;
    const share = (): number => Math.min(1, Math.max(spent / budget.work, history.now / budget.generations));
    const pausing = (proof: Work<Fate | undefined>): Work<Fate | undefined> => portion(proof, share(), share());
    while (history.now < budget.generations && spent < budget.work) {
      probe.limit = probe.work + budget.work - spent;
      history.step();
      const { now, populations } = history;
      if (populations[now] === 0) return { kind: 'dies out', lifespan: now };
      const sinceStart = this.#start?.look();
      let fate = sinceStart ? yield* pausing(this.#confirmReturn(sinceStart)) : undefined;
      const sinceLater = fate ? undefined : this.#later?.look();
      if (sinceLater) fate = yield* pausing(this.#confirmLoop(sinceLater));

      const isCheckDue = now >= nextCheck || now + rule.backgroundPeriod > budget.generations;
      if (!fate && isCheckDue && history.isEven(now)) {
        if (budget.isHopeless?.(populations, spent)) break;
        if (growth) fate = (yield* pausing(growth.look())) ?? (yield* pausing(this.#tryAsh()));
        else this.#moveLandmark();
        nextCheck = now * CHECK_SPACING;
      }
      if (fate) return fate;

      spent = history.work + probe.work;
      if (spent >= nextYield) {
        nextYield = spent + WORK_BETWEEN_YIELDS;
        yield share();
      }
    }
    return { kind: 'unknown', at: history.now };
  }

  #hashShape(cells: Cells): number {
    const { grid } = this.history.start.rule;
    if (grid) this.history.spend(UNROLL_COST * Number(cells.population));
    const flat = grid ? unrolled(cells, grid) : cells;
    return hashCells(flat, flat.bounds ?? undefined);
  }

  /** A shape that is back half way round a torus, or on triangles of the other kind, is itself only the second time. */
  *#confirmReturn(shapePeriod: number): Work<Fate | undefined> {
    const { cells: start, rule } = this.history.start;
    this.#start = undefined;
    for (const period of [shapePeriod, 2 * shapePeriod]) {
      const cells = yield* this.history.recalling(period);
      if (sameCells(start, cells)) return { kind: 'repeats', period, dx: 0, dy: 0 };
      const flight = this.#mayFly && flightBetween(start, cells, period, rule);
      if (flight) return { kind: 'repeats', period, ...flight };
    }
    return undefined;
  }

  /** Each landmark is twice as late as the last, so that a loop of any period is met in the end. */
  #moveLandmark(): void {
    if (this.history.now >= 2 * (this.#later?.generation ?? 0)) this.#later = new Landmark(this.history, hashCells);
  }

  /** If the loop began after the landmark, the hashes may have met only after several periods. */
  *#confirmLoop(periods: number): Work<Fate | undefined> {
    const { history } = this;
    const { now, populations, start } = history;
    const cells = history.cells();
    for (const period of divisorsOf(periods)) {
      const at = now - period;
      if (period % start.rule.backgroundPeriod !== 0 || populations[at] !== populations[now]) continue;
      if (!sameCells(cells, yield* history.recalling(at))) continue;
      const lifespan = yield* lifespanBeforeLoop(history, at, period);
      if (lifespan === 0) return { kind: 'repeats', period, dx: 0, dy: 0 };
      return { kind: 'settles', lifespan, period, at, parts: yield* this.#partsOfLoop(cells, at, period) };
    }
    return undefined;
  }

  /** The parts that a loop would have on the plane. They are its own unless one leans on an edge or reaches across. */
  *#partsOfLoop(cells: Cells, at: number, period: number): Work<Cycle[] | undefined> {
    const { populations, start } = this.history;
    const watched = Math.max(LEAST_WATCHED, period);
    if (populations[at] * watched >= MOST_LISTED || !canTakeApart(start.rule)) return undefined;
    try {
      const parts = yield* settledParts(shapeOf(cells), watched, this.probe);
      if (!parts || parts.some(isMoving)) return undefined;
      const loop = populations.slice(at, at + period);
      return loop.every((population, step) => population === populationAt(parts, step)) ? parts : undefined;
    } catch (error) {
      // The parts only add detail to an answer that is already proved.
      if (error instanceof BudgetSpent) return undefined;
      throw error;
    }
  }

  /** Many oscillators together may have a period too long to show, so now and then a period is simply guessed. */
  #guessRhythm(): Rhythm | undefined {
    if (this.#checks % 8 !== 0 || !isLevel(this.history.populations)) return undefined;
    return { period: this.probe.rule.backgroundPeriod * Math.min(60, this.#checks), growth: 0 };
  }

  /** Takes the pattern apart, if its populations hint that it has settled. */
  *#tryAsh(): Work<Fate | undefined> {
    const { history, probe } = this;
    const { now: at, populations } = history;
    this.#checks++;
    const evidence = this.#proofsTried < HASTY_PROOFS ? 0 : LONG_SPELL;
    const measured = findRhythm(populations, probe.rule.backgroundPeriod, evidence);
    const rhythm = measured ?? this.#guessRhythm();
    if (!rhythm || rhythm.growth > 0) return undefined;
    // A part's period may be a multiple of its population's, so each failure makes for a longer look.
    const watched = Math.max(LEAST_WATCHED, 2 * rhythm.period) * (1 + (this.#proofsTried % 4));
    const cost = populations[at] * lookAroundCost(probe.influence);
    if (probe.work + cost > probe.limit || populations[at] * watched > MOST_LISTED) {
      if (measured) this.#moveLandmark();
      return undefined;
    }
    const cells = history.cells();
    if (!isWithinReach(cells)) return undefined;

    this.#proofsTried++;
    const parts = yield* settledParts(shapeOf(cells), watched, probe);
    if (!parts) return undefined;
    const lifespan = yield* lifespanBeforeAsh(history, at, parts);
    const period = commonPeriod(parts);
    const motion = lifespan === 0 && period !== undefined && commonMotion(parts, period);
    return motion ? { kind: 'repeats', period, ...motion } : { kind: 'settles', lifespan, period, at, parts };
  }
}

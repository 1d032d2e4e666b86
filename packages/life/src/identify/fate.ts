// Follows a pattern a generation at a time, until what becomes of it is proved or the budget ends.
import { LabError } from '@lab/core';
import type { Cells } from '../cells/cells';
import { sameCells, sameShape } from '../cells/compare';
import { countLeaves } from '../cells/measure';
import { TileEngine } from '../engines/tiles';
import { Workspace } from '../engines/workspace';
import { gcd } from '../numbers';
import type { Pattern } from '../pattern';
import { alternates } from '../rules/background';
import { type RuleTable, ruleTable } from '../rules/rule';
import { Simulation } from '../simulation';
import { settledParts } from './ash';
import { findGun, type Gun } from './gun';
import { findRhythm, isLevel } from './populations';
import { BudgetSpent, type Cycle, cycleAt, isMoving, Probe } from './probe';
import { isSame, REACH, shapeOf } from './shape';
import { shorterWay, unrolled } from './torus';

const MEMORY: number = 2 ** 30;
const MOST_TILES = 500_000;
const FIRST_CHECK = 48;
/** Each attempt at a proof comes this much later than the last. */
const CHECK_SPACING = 1.2;
const LEAST_WATCHED = 12;
/** Counting a tile's cells, and comparing them, in tile steps. */
const COUNT_COST = 0.25;
const COMPARE_COST = 10;
/** A proof may list no more cells than this, over all the generations that it watches. */
const MOST_LISTED = 3e6;
const MOST_UNROLLED = 20_000;
const WORK_BETWEEN_YIELDS = 1e6;

/** Generations count from the pattern's own. */
export type Fate =
  | { kind: 'repeats'; period: number; dx: number; dy: number }
  | { kind: 'dies out'; lifespan: number }
  /** `parts` start at generation `at`. A bounded grid may have none. */
  | { kind: 'settles'; lifespan: number; period?: number; at: number; parts?: Cycle[] }
  | { kind: 'gun'; gun: Gun; at: number }
  | { kind: 'unknown'; at: number };

export interface Budget {
  generations: number;
  /** In tile steps, of which some twenty million take a second. */
  work: number;
}

/** The pattern with its corner at the origin, unless a grid holds it in place. */
export function nearOrigin(pattern: Pattern): Pattern {
  const { cells, rule } = pattern;
  return cells.bounds && !ruleTable(rule).grid
    ? { ...pattern, cells: cells.translate(-cells.bounds.x, -cells.bounds.y) }
    : pattern;
}

export class FateFinder {
  readonly probe: Probe;
  readonly populations: number[];
  readonly #pattern: Pattern;
  readonly #rule: RuleTable;
  readonly #stride: number;
  #engine!: TileEngine;
  #work: number = 0;
  #checks: number = 0;
  #failedProofs: number = 0;
  /** An earlier generation to look out for, on a bounded grid or where taking the pattern apart would cost too much. */
  #earlier: { cells: Cells; at: number } | undefined;

  /** The pattern should be `nearOrigin`. */
  constructor(pattern: Pattern) {
    this.#pattern = pattern;
    this.#rule = ruleTable(pattern.rule);
    this.#stride = alternates(this.#rule) ? 2 : 1;
    this.probe = new Probe(pattern.rule);
    this.populations = [Number(pattern.cells.population)];
  }

  /** Yields the share of the budget used, now and then. */
  *search(budget: Budget): Generator<number, Fate> {
    const { cells, generation } = this.#pattern;
    if (!cells.bounds) return { kind: 'dies out', lifespan: 0 };
    if (!TileEngine.canHold(cells) || countLeaves(cells.tree) > MOST_TILES) return { kind: 'unknown', at: 0 };
    this.#engine = new TileEngine(this.#pattern, this.#rule, new Workspace(MEMORY));
    let [nextCheck, nextYield, spent] = [FIRST_CHECK, WORK_BETWEEN_YIELDS, 0];
    try {
      while (this.#now < budget.generations && spent < budget.work) {
        this.probe.limit = this.probe.work + budget.work - spent;
        let fate = this.#step();
        const isCheckDue = this.#now >= nextCheck || this.#now + this.#stride > budget.generations;
        if (!fate && isCheckDue && (generation + BigInt(this.#now)) % BigInt(this.#stride) === 0n) {
          fate = this.#rule.grid ? this.#remember() : this.#tryProof();
          nextCheck = this.#now * (this.#rule.grid ? 2 : CHECK_SPACING);
        }
        if (fate) return fate;
        spent = this.#work + this.probe.work + this.#engine.tileSteps;
        if (spent < nextYield) continue;
        nextYield = spent + WORK_BETWEEN_YIELDS;
        yield Math.max(spent / budget.work, this.#now / budget.generations);
      }
    } catch (error) {
      if (!(error instanceof BudgetSpent || (error instanceof LabError && error.code === 'out-of-memory'))) throw error;
    } finally {
      this.probe.limit = Number.POSITIVE_INFINITY;
    }
    return { kind: 'unknown', at: this.#now };
  }

  get #now(): number {
    return this.populations.length - 1;
  }

  #cells(): Cells {
    this.#work += COMPARE_COST * (this.#engine.tileCount + 20);
    return this.#engine.cells();
  }

  #step(): Fate | undefined {
    this.#engine.advance(1n, 0);
    const { population } = this.#engine;
    this.populations.push(population);
    this.#work += COUNT_COST * this.#engine.tileCount + 10;
    if (population === 0) return { kind: 'dies out', lifespan: this.#now };
    if (this.#now % this.#stride !== 0) return undefined;
    return (population === this.populations[0] ? this.#repeatsStart() : undefined) ?? this.#repeatsEarlier(population);
  }

  #repeatsStart(): Fate | undefined {
    const { grid } = this.#rule;
    const period = this.#now;
    const cells = this.#cells();
    if (sameCells(this.#pattern.cells, cells)) return { kind: 'repeats', period, dx: 0, dy: 0 };
    // Only the plane and the plain torus look the same from everywhere.
    if (grid && (grid.topology !== 'torus' || grid.shift !== 0 || this.populations[0] > MOST_UNROLLED))
      return undefined;
    const [first, last] = [this.#pattern.cells, cells].map((each) => (grid ? unrolled(each, grid) : each));
    this.#work += grid ? COMPARE_COST * this.populations[0] : 0;
    if (!first.bounds || !last.bounds || !sameShape(first, last)) return undefined;
    const dx = shorterWay(Number(last.bounds.x - first.bounds.x), grid?.width ?? 0);
    const dy = shorterWay(Number(last.bounds.y - first.bounds.y), grid?.height ?? 0);
    // Half way round, or faster than light, is a likeness between parts and no flight.
    const isFlight =
      Math.max(Math.abs(dx), Math.abs(dy)) <= period &&
      !(dx && 2 * Math.abs(dx) === grid?.width) &&
      !(dy && 2 * Math.abs(dy) === grid?.height);
    return isFlight ? { kind: 'repeats', period, dx, dy } : undefined;
  }

  #remember(): undefined {
    this.#earlier = { cells: this.#cells(), at: this.#now };
    return undefined;
  }

  #repeatsEarlier(population: number): Fate | undefined {
    const earlier = this.#earlier;
    if (!earlier || population !== this.populations[earlier.at] || !sameCells(earlier.cells, this.#cells()))
      return undefined;
    const { at, cells } = earlier;
    const period = this.#now - at;
    let lifespan = this.#lastSurprise(at, (generation) => this.populations[generation + period]);
    const [behind, ahead] = [lifespan, lifespan + period].map((start) => new Simulation(this.#pattern).advance(start));
    for (; !sameCells(behind.pattern.cells, ahead.pattern.cells); lifespan++)
      for (const run of [behind, ahead]) run.advance();

    // The plane's census is the grid's too, if no part leans on an edge or reaches across one.
    const watched = Math.max(LEAST_WATCHED, period);
    const parts = population * watched < MOST_LISTED ? settledParts(shapeOf(cells), watched, this.probe) : undefined;
    const agrees = (generation: number): boolean =>
      populationOf(parts ?? [], generation - at) === this.populations[generation];
    const isCensus = !parts?.some(isMoving) && Array.from({ length: period }, (_, step) => at + step).every(agrees);
    return { kind: 'settles', lifespan, period, at, parts: isCensus ? parts : undefined };
  }

  /** The first generation from which the population is what it was expected to be, up to `end`. */
  #lastSurprise(end: number, expected: (generation: number) => number): number {
    let generation = end;
    while (generation > 0 && this.populations[generation - 1] === expected(generation - 1)) generation--;
    return generation;
  }

  #tryProof(): Fate | undefined {
    // Many oscillators together may have a period too long to show, so now and then a proof is tried without one.
    const blind =
      ++this.#checks % 8 === 0 ? { period: this.#stride * Math.min(60, this.#checks), growth: 0 } : undefined;
    const rhythm = findRhythm(this.populations, this.#stride) ?? (isLevel(this.populations) ? blind : undefined);
    if (!rhythm) return undefined;
    // A part's period may be a multiple of its population's, so each failure makes for a longer look.
    const watched = Math.max(LEAST_WATCHED, 2 * rhythm.period) * (1 + (this.#failedProofs % 4));
    if (this.populations[this.#now] * watched > MOST_LISTED * (rhythm.growth > 0 ? 30 : 1)) {
      return rhythm.growth === 0 && rhythm !== blind ? this.#remember() : undefined;
    }
    const cells = this.#cells();
    const { x = 0n, y = 0n, width = 0n, height = 0n } = cells.bounds ?? {};
    if ([x, y, x + width, y + height].some((edge) => Math.abs(Number(edge)) > REACH / 2)) return undefined;

    const at = this.#now;
    this.#failedProofs++;
    if (rhythm.growth > 0) {
      const gun = findGun(shapeOf(cells), rhythm.period, this.probe);
      return gun && { kind: 'gun', gun, at };
    }
    const parts = settledParts(shapeOf(cells), watched, this.probe);
    if (!parts) return undefined;
    let lifespan = this.#lastSurprise(at, (generation) => populationOf(parts, generation - at));
    const simulation = new Simulation(this.#pattern).advance(lifespan);
    while (
      !isSame(
        shapeOf(simulation.pattern.cells),
        parts.flatMap((part) => cycleAt(part, lifespan - at)),
      )
    ) {
      simulation.advance();
      lifespan++;
    }
    const period = commonPeriod(parts);
    if (lifespan === 0 && period !== undefined) {
      const [[dx, dy], ...others] = parts.map((part) =>
        [part.dx, part.dy].map((distance) => distance * (period / part.phases.length)),
      );
      if (others.every((other) => other[0] === dx && other[1] === dy)) return { kind: 'repeats', period, dx, dy };
    }
    return { kind: 'settles', lifespan, period, at, parts };
  }
}

/** Undefined if it is too large for a number to hold. */
function commonPeriod(parts: Cycle[]): number | undefined {
  let common = 1;
  for (const { phases } of parts) {
    common *= phases.length / gcd(common, phases.length);
    if (!Number.isSafeInteger(common)) return undefined;
  }
  return common;
}

function populationOf(parts: Cycle[], generation: number): number {
  return parts.reduce((sum, { phases }) => sum + (phases.at(generation % phases.length)?.length ?? 0), 0);
}

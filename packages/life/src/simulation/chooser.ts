import type { Cells } from '../cells/cells';
import { countLeaves, distinctLeaves } from '../cells/measure';
import type { EngineType, Gait } from '../engines/engine';
import { PooledEngine } from '../engines/pooled-engine';
import type { ParsedPattern } from '../pattern/pattern';
import type { Crew } from '../wasm/threads';
import { isOutOfMemory, kernelBytes, outOfMemory } from '../wasm/workspace';
import type { Stepper } from './stepper';

// All costs are in tile steps, of which an idle machine does some 20 million a second.

/** Leaping may lose this share of what the steady engine alone would spend on the run. */
const SHARE = 1 / 6;
/** Dense cells are mostly chaos, so less is lent against their generations still to come. */
const DENSE_SHARE = 1 / 20;
const DENSE_CELLS_PER_TILE = 120;
/** The steady engine's cost wavers, so it is taken to grow only at this many times its mean. */
const CLEAR_GROWTH = 1.5;
/** Growth may stop at any time, so no generation ahead is taken to be worth more than this many of today's. */
const MOST_GROWTH = 4;
/** The most that is lent against generations still to come, since a very long run is often stopped early. */
const MOST_LENT = 8e7;
/** What it takes to start an engine, however small the pattern. */
const LEAST_STAKE = 2.5e5;
/** Before anything comes round again, the leaping engine spends this much on each square, and more if it changes. */
const WARM_UP = { square: 50, busy: 300, busyAndDense: 1200 };
/** A large pattern may be made of few shapes, so a run that can spare this much gets a try whatever its size. */
const MOST_STAKE = 8e6;
/** The steady engine's pace is measured first, unless a guess at it would pay for this many warm-ups. */
const SURE_WARM_UPS = 8;
/** Laying out more tiles than this takes longer than leaping needs to get going on a tree that shares its squares. */
const MANY_TILES = 20_000;
/** Dense cells that have outgrown the steady engine are given up if leaping stays this many times as slow. */
const HOPELESS_LAG = 3;

/** Counts can be too large for a number. Past this size they are all alike to a forecast. */
function roughly(generations: bigint): number {
  return Math.min(Number(generations), 1e200);
}

/** One engine's time at work, from one change of engine to the next. */
interface Turn {
  gait: Gait;
  work: number;
  generations: number;
  /** The generations since the tiles were last counted. */
  sinceSurvey: number;
  /** How much the worth of a generation has lately risen from one to the next. */
  growth: number;
}

function newTurn(gait: Gait): Turn {
  return { gait, work: 0, generations: 0, sinceSurvey: 0, growth: 0 };
}

/**
 * Runs on a steady or a leaping engine, by keeping an account. Each generation is worth what the steady engine would
 * spend on it, and what the leaping engine spends beyond that is a loss. The leaping engine runs while the loss is
 * within a share of the whole run's worth, and the steady one while it is not. So a run never costs much more than on
 * the steady engine alone, and leaping that wins is never stopped. Work is counted and not timed, so that a busy
 * machine makes the same choices.
 */
export class Chooser implements Stepper {
  readonly #types: Record<Gait, EngineType>;
  readonly #memoryLimit: number;
  readonly #crew: Crew | undefined;
  /** Whether each engine may still fit in the memory. */
  readonly #fits: Record<Gait, boolean> = { steady: true, leaping: true };
  #engine: PooledEngine;
  #turn: Turn = newTurn('steady');

  /** The worth of a generation, as last measured or guessed. */
  #rate: number;
  #isMeasured: boolean = false;
  /** The worth of the generations done. */
  #worth: number = 0;
  /** The work done beyond that worth. It is negative once leaping has gained. */
  #loss: number = 0;

  #tiles: number = 0;
  /** The share of the tiles that are no copy of another. */
  #variety: number = 1;
  #isDense: boolean = false;
  /** The steady engine's last count of the cells. While they are dying out it speeds up, and is left to work. */
  #headcount: { generations: number; cells: number; isFalling: boolean };

  constructor(pattern: ParsedPattern, types: Record<Gait, EngineType>, memoryLimit: number, crew?: Crew) {
    this.#types = types;
    this.#memoryLimit = memoryLimit;
    this.#crew = crew;
    this.#engine = new PooledEngine(types.steady, pattern, memoryLimit, crew);
    this.#survey();
    this.#rate = types.steady.generationCost(pattern, this.#tiles);
    this.#headcount = { generations: 0, cells: Number(pattern.cells.population), isFalling: this.#isDense };
    if (!this.#fits.steady || (this.#variety < 1 / 2 && this.#tiles > MANY_TILES)) this.#changeEngine('leaping');
  }

  advance(generations: bigint, milliseconds: number): bigint {
    const deadline = performance.now() + milliseconds;
    let done = 0n;
    do {
      try {
        this.#choose(roughly(generations - done));
        done += this.#work(generations - done);
      } catch (error) {
        // What was done is reported first. The next call meets the same error.
        if (done > 0n) break;
        if (!isOutOfMemory(error)) throw error;
        this.#handOverForLackOfMemory();
      }
    } while (done < generations && performance.now() < deadline);
    return done;
  }

  cells(): Cells {
    return this.#engine.cells();
  }

  /** Works for a moment, and enters that in the account. */
  #work(generations: bigint): bigint {
    const engine = this.#engine;
    const turn = this.#turn;
    const before = engine.work;
    const done = engine.advance(generations, 0);
    const work = (engine.work - before) / engine.teamSpeed;
    const count = roughly(done);
    // A steady engine works out every cell in its first two generations, so those say little of its pace.
    const showsPace = turn.gait === 'steady' && turn.generations >= 2 && count > 0;
    turn.work += work;
    turn.generations += count;
    turn.sinceSurvey += count;
    if (showsPace) this.#measure(work / count);
    this.#loss += work;
    this.#credit(turn.gait === 'steady' ? work : this.#rate * count);
    return done;
  }

  #measure(rate: number): void {
    const turn = this.#turn;
    const mean = turn.work / turn.generations;
    turn.growth = rate > CLEAR_GROWTH * mean ? (2 * (rate - mean)) / turn.generations : 0;
    this.#rate = rate;
    this.#tiles = this.#engine.tileCount;
    this.#isMeasured = true;
  }

  #credit(worth: number): void {
    this.#worth += worth;
    this.#loss -= worth;
  }

  #choose(remaining: number): void {
    if (this.#turn.gait === 'steady') {
      if (this.#canAffordLeaping(remaining)) this.#changeEngine('leaping');
    } else if (this.#fits.steady) {
      if (!this.#isOverdrawn(remaining)) return;
      if (this.#turn.sinceSurvey > 0) this.#allowForGrowth();
      if (this.#fits.steady && this.#isOverdrawn(remaining)) this.#changeEngine('steady');
    } else if (this.#isHopeless(remaining)) {
      throw outOfMemory(this.#memoryLimit);
    }
  }

  /** The work in which the leaping engine is likely to show what it is good for. */
  get #warmUp(): number {
    const busyTiles = Math.min(this.#tiles, this.#rate);
    const work = WARM_UP.square * this.#tiles + (this.#isDense ? WARM_UP.busyAndDense : WARM_UP.busy) * busyTiles;
    return Math.max(LEAST_STAKE, this.#variety * work);
  }

  /** The least that is spent on a turn of the leaping engine. */
  get #stake(): number {
    return Math.min(this.#warmUp, MOST_STAKE);
  }

  /** How much more the leaping engine may lose. */
  #balance(remaining: number): number {
    const ahead = this.#worthAhead(remaining);
    const limit = this.#isDense ? Math.max(this.#stake, DENSE_SHARE * ahead) : Number.POSITIVE_INFINITY;
    return SHARE * this.#worth + Math.min(SHARE * ahead, limit, MOST_LENT + this.#warmUp) - this.#loss;
  }

  #worthAhead(generations: number): number {
    return generations * Math.min(MOST_GROWTH * this.#rate, this.#rate + (this.#turn.growth * generations) / 2);
  }

  #canAffordLeaping(remaining: number): boolean {
    const ahead = this.#worthAhead(remaining);
    const paysForWarmUp = SHARE * ahead >= (this.#isMeasured ? 1 : SURE_WARM_UPS) * this.#warmUp;
    const isLong = (this.#isDense || !this.#isMeasured ? DENSE_SHARE : SHARE) * ahead >= MOST_STAKE;
    if (!this.#fits.leaping || !(paysForWarmUp || isLong)) return false;
    // Each turn is longer than the last by a part of it, so there are few changes of engine.
    return this.#balance(remaining) >= Math.max(this.#stake, this.#loss / 2) && !this.#isDyingOut();
  }

  /** Counting cells takes as long as a few generations, so it is done ever more seldom. */
  #isDyingOut(): boolean {
    const { generations } = this.#turn;
    if (generations > 2 * this.#headcount.generations) {
      const cells = this.#engine.population;
      this.#isDense = cells > DENSE_CELLS_PER_TILE * this.#tiles;
      this.#headcount = { generations, cells, isFalling: cells < 0.95 * this.#headcount.cells };
    }
    return this.#headcount.isFalling;
  }

  #isOverdrawn(remaining: number): boolean {
    const { work, generations } = this.#turn;
    // The leap under way is about as long as all before it, and counts as if it were done.
    const pending = this.#worthAhead(Math.min(remaining, generations));
    return work > this.#stake && this.#rate * remaining > LEAST_STAKE && this.#balance(remaining) + pending < 0;
  }

  /** Chaos that has outgrown the steady engine would keep the other collecting for ages, and then outgrow it too. */
  #isHopeless(remaining: number): boolean {
    const { work, generations } = this.#turn;
    const isLagging = work > HOPELESS_LAG * this.#worthAhead(2 * generations);
    const isFarFromDone = work * remaining > MOST_LENT * generations;
    return this.#isMeasured && this.#isDense && isLagging && isFarFromDone && this.#isOverdrawn(remaining);
  }

  /** The steady engine's pace is not measured while the other runs, so it is taken to follow the number of tiles. */
  #allowForGrowth(): void {
    const [tiles, rate] = [this.#tiles, this.#rate];
    this.#survey();
    this.#rate *= Math.max(1, this.#tiles / tiles);
    this.#credit(((this.#rate - rate) / 2) * this.#turn.sinceSurvey);
    this.#turn.growth = (this.#rate - rate) / this.#turn.sinceSurvey;
    this.#turn.sinceSurvey = 0;
  }

  #survey(): void {
    const { pattern } = this.#engine;
    const { tree, population } = pattern.cells;
    this.#tiles = Math.max(1, countLeaves(tree));
    this.#variety = Math.min(1, distinctLeaves(tree) / this.#tiles);
    this.#isDense = population > DENSE_CELLS_PER_TILE * this.#tiles;
    this.#fits.steady &&= this.#types.steady.mayFit(pattern, this.#tiles, kernelBytes(this.#memoryLimit));
  }

  /** Lets the other engine go on after one has run out of memory, unless that one has run out too. */
  #handOverForLackOfMemory(): void {
    const other = this.#turn.gait === 'steady' ? 'leaping' : 'steady';
    this.#fits[this.#turn.gait] = false;
    if (!this.#fits[other]) throw outOfMemory(this.#memoryLimit);
    this.#changeEngine(other);
  }

  #changeEngine(gait: Gait): void {
    this.#engine.moveOut();
    this.#engine = new PooledEngine(this.#types[gait], this.#engine.pattern, this.#memoryLimit, this.#crew);
    if (this.#turn.sinceSurvey > 0) this.#survey();
    this.#headcount.generations = 0;
    this.#turn = newTurn(gait);
  }
}

import type { Cells } from '../cells/cells';
import type { EngineType, Gait } from '../engines/engine';
import { PooledEngine } from '../engines/pooled-engine';
import type { ParsedPattern } from '../pattern/pattern';
import type { Crew } from '../wasm/threads';
import { isOutOfMemory, kernelBytes, outOfMemory } from '../wasm/workspace';
import { Account, Survey } from './account';
import { PeriodSkipper } from './skipping';
import type { Stepper } from './stepper';

/** In tile steps, what it takes to start the steady engine and measure its pace: at least, and for each tile. */
const PROBE = { least: 3e5, tile: 200 };
/** A guess at that pace is trusted while measuring it would add more than this share to the work. */
const SHARE_FOR_PROBES = 1 / 50;
/** A guess may be far too high, so leaping starts on one only if it would pay for this many stakes. */
const STAKES_FOR_A_GUESS = 12;
/** A steady engine works out every cell in its first two generations, so those say little of its pace. */
const FIRST_GENERATIONS = 2n;

/** Counts can be too large for a number. Past this size they are all alike to a forecast. */
function roughly(generations: bigint): number {
  return Math.min(Number(generations), 1e200);
}

/** One engine's time at work, from one change of engine to the next. */
interface Turn {
  gait: Gait;
  engine: PooledEngine;
  stepper: Stepper;
  generations: number;
  /** The engine's work and generations at the last probe. */
  probed: { work: number; generations: number };
}

/**
 * Runs on a steady or a leaping engine, by keeping an account. The leaping engine runs while its loss is within a share
 * of the whole run's worth, and the steady one while it is not. So a run costs at most that share more than on the steady
 * engine, and the steady engine works only once leaping has cost that share of what it would. Work is counted and not
 * timed, so that a busy machine makes the same choices.
 */
export class Chooser implements Stepper {
  readonly #types: Record<Gait, EngineType>;
  readonly #memoryLimit: number;
  readonly #crew: Crew | undefined;
  readonly #account: Account;
  /** The engine that has run out of memory, if one has. */
  #overflowed: Gait | undefined;
  #survey: Survey;
  #turn: Turn;

  constructor(pattern: ParsedPattern, types: Record<Gait, EngineType>, memoryLimit: number, crew?: Crew) {
    this.#types = types;
    this.#memoryLimit = memoryLimit;
    this.#crew = crew;
    this.#survey = new Survey(pattern.cells);
    this.#account = new Account(types.steady.generationCost(pattern, this.#survey.tiles), types.steady);
    this.#turn = this.#newTurn(this.#fitsSteady(pattern) ? 'steady' : 'leaping', pattern);
  }

  advance(generations: bigint, milliseconds: number): bigint {
    const deadline = performance.now() + milliseconds;
    let done = 0n;
    do {
      try {
        if (this.#turn.gait === 'steady') this.#considerLeaping(roughly(generations - done));
        else this.#reviewLeaping(roughly(generations - done));
        done += this.#workAMoment(generations - done);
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
    return this.#turn.engine.cells();
  }

  get population(): number {
    return this.#turn.engine.population;
  }

  #workAMoment(generations: bigint): bigint {
    const [turn, account] = [this.#turn, this.#account];
    const before = turn.engine.work;
    const done = turn.stepper.advance(generations, 0);
    const work = (turn.engine.work - before) / turn.engine.teamSpeed;
    const count = roughly(done);
    if (turn.gait === 'steady' && turn.generations >= FIRST_GENERATIONS && count > 0)
      account.revise(work / count, true, 0);
    turn.generations += count;
    account.work += work;
    account.worth += turn.gait === 'steady' ? work : account.rate * count;
    return done;
  }

  get #probeCost(): number {
    return PROBE.least + PROBE.tile * this.#survey.tiles;
  }

  #considerLeaping(remaining: number): void {
    const [{ engine, generations }, account] = [this.#turn, this.#account];
    const { stake } = this.#survey;
    const stakes = account.isMeasured || this.#probeCost > STAKES_FOR_A_GUESS * stake ? 1 : STAKES_FOR_A_GUESS;
    if (this.#overflowed || !account.couldPay(remaining, stakes * stake)) return;
    // A pattern that has spread may no longer be dense. The engine's count takes in empty tiles, hence the margin.
    if (generations > 0 && account.isChaos(this.#survey) && this.#survey.isOutgrownBy(engine.tileCount / 2 - 32)) {
      this.#survey = new Survey(engine.cells());
    }
    // Each turn may lose as much as all before it, so there are few changes of engine.
    const wanted = Math.max(this.#survey.stake, account.loss);
    if (account.allows(wanted, remaining, this.#survey)) this.#changeEngine('leaping');
  }

  #isOverdrawn(remaining: number): boolean {
    if (this.#account.allows(0, remaining, this.#survey)) return false;
    // The leap under way is about as long as all before it. Except on chaos, it counts as half done.
    const pending = (this.#account.rate * Math.min(remaining, this.#turn.generations)) / 2;
    return this.#account.isChaos(this.#survey) || !this.#account.allows(-pending, remaining, this.#survey);
  }

  /** The steady engine's pace may have changed, so it is measured before leaping is given up. */
  #reviewLeaping(remaining: number): void {
    const [{ engine, probed }, account] = [this.#turn, this.#account];
    const spent = engine.work - probed.work;
    if (this.#isOverdrawn(remaining)) {
      if (spent < this.#probeCost || engine.work < this.#survey.stake) return;
      this.#probe(account.work / 2);
    } else {
      if (account.isMeasured || spent < Math.max(this.#probeCost / SHARE_FOR_PROBES, probed.work)) return;
      this.#probe(account.work * SHARE_FOR_PROBES);
    }
    if (!this.#isOverdrawn(remaining)) return;
    if (this.#fitsSteady(engine.pattern)) this.#changeEngine('steady');
    // Chaos that has outgrown the steady engine would keep the other collecting for ages, and then outgrow it too.
    else if (this.#overflowed && account.isChaos(this.#survey) && account.loss > account.worth)
      throw outOfMemory(this.#memoryLimit);
  }

  /** Revises the account by the steady engine's pace, or by a new guess if measuring would cost more than `mostCost`. */
  #probe(mostCost: number): void {
    const turn = this.#turn;
    const generations = turn.generations - turn.probed.generations;
    turn.probed = { work: turn.engine.work, generations: turn.generations };
    if (generations === 0 && this.#account.isMeasured) return;
    const { pattern } = turn.engine;
    this.#survey = new Survey(pattern.cells, this.#survey);
    const measured = this.#probeCost <= mostCost && this.#fitsSteady(pattern) ? this.#steadyPace(pattern) : undefined;
    const rate = measured ?? this.#types.steady.generationCost(pattern, this.#survey.tiles);
    this.#account.revise(rate, measured !== undefined, generations);
  }

  /** Undefined if the memory runs out. */
  #steadyPace(pattern: ParsedPattern): number | undefined {
    const engine = new PooledEngine(this.#types.steady, pattern, this.#memoryLimit);
    try {
      for (let left = FIRST_GENERATIONS; left > 0n; ) left -= engine.advance(left, Number.POSITIVE_INFINITY);
      const before = engine.work;
      const done = engine.advance(FIRST_GENERATIONS, Number.POSITIVE_INFINITY);
      return (engine.work - before) / Number(done);
    } catch (error) {
      if (isOutOfMemory(error)) return undefined;
      throw error;
    } finally {
      engine.discard();
    }
  }

  #fitsSteady(pattern: ParsedPattern): boolean {
    const bytes = kernelBytes(this.#memoryLimit);
    return this.#overflowed !== 'steady' && this.#types.steady.mayFit(pattern, this.#survey.tiles, bytes);
  }

  /** Lets the other engine go on after one has run out of memory, unless that one has run out too. */
  #handOverForLackOfMemory(): void {
    const { gait, engine } = this.#turn;
    if (this.#overflowed) throw outOfMemory(this.#memoryLimit);
    this.#survey = new Survey(engine.cells());
    if (gait === 'leaping' && !this.#fitsSteady(engine.pattern)) throw outOfMemory(this.#memoryLimit);
    this.#overflowed = gait;
    this.#changeEngine(gait === 'steady' ? 'leaping' : 'steady');
  }

  #changeEngine(gait: Gait): void {
    const { engine, generations } = this.#turn;
    engine.moveOut();
    if (generations > 0) this.#survey = new Survey(engine.cells(), this.#survey);
    this.#turn = this.#newTurn(gait, engine.pattern);
  }

  /** Leaps gain little on a long odd period, which a bounded grid may have. */
  #newTurn(gait: Gait, pattern: ParsedPattern): Turn {
    const engine = new PooledEngine(this.#types[gait], pattern, this.#memoryLimit, this.#crew);
    const stepper = gait === 'steady' && pattern.rule.grid ? new PeriodSkipper(engine, this.#types.steady) : engine;
    return { gait, engine, stepper, generations: 0, probed: { work: 0, generations: 0 } };
  }
}

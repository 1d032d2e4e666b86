import type { Work } from '@lab/core';
import type { Cells } from '../cells/cells';
import { distinctLeaves } from '../cells/measure';
import { readingCost } from '../engines/engine';
import type { ParsedPattern } from '../pattern/pattern';
import { Run } from '../simulation/run';
import { MeteredEngine } from './metered-engine';

/** A glimpse comes this many times as late as the last, and not before the generations have cost twice what it does. */
const GLIMPSE_SPACING = 1.125;
/** One that costs less than this many tile steps need not wait. */
const CHEAP_GLIMPSE = 4000;
/** When the glimpses hold more leaves than this, every second one is dropped. */
const MOST_KEPT_LEAVES = 400_000;

/** The cells of one generation, which counts from the pattern's own. */
export interface Glimpse {
  generation: number;
  cells: Cells;
}

/** A pattern followed a generation at a time. It keeps enough of the past that no long stretch is run twice. */
export class History {
  readonly start: ParsedPattern;
  /** Of each generation so far. */
  readonly populations: number[];
  readonly #engine: MeteredEngine;
  #glimpses: Glimpse[];
  #latest: Glimpse;
  #ownWork: number = 0;
  #nextGlimpse: { generation: number; work: number } = { generation: 2, work: 0 };

  constructor(start: ParsedPattern) {
    const { cells } = start;
    this.start = start;
    this.populations = [Number(cells.population)];
    this.#engine = new MeteredEngine(start, 'steady');
    this.#latest = { generation: 0, cells };
    this.#glimpses = [this.#latest];
  }

  get now(): number {
    return this.populations.length - 1;
  }

  /** In tile steps. */
  get work(): number {
    return this.#ownWork + this.#engine.work;
  }

  /** Some of the generations so far, in order. They lie ever further apart. */
  get glimpses(): readonly Glimpse[] {
    return this.#glimpses;
  }

  /** Whether empty space is in the state from which a probe starts. */
  isEven(generation: number): boolean {
    return (this.start.generation + BigInt(generation)) % BigInt(this.start.rule.backgroundPeriod) === 0n;
  }

  spend(work: number): void {
    this.#ownWork += work;
  }

  step(): void {
    this.#engine.advance(1n);
    this.populations.push(this.#engine.count());
    const { generation, work } = this.#nextGlimpse;
    if (this.now < generation || this.work < work || !this.isEven(this.now)) return;
    this.#keep({ generation: this.now, cells: this.cells() });
    const mayAfford = this.work + 2 * readingCost(this.cells()) - CHEAP_GLIMPSE;
    this.#nextGlimpse = { generation: Math.max(this.now + 2, this.now * GLIMPSE_SPACING), work: mayAfford };
  }

  /** Of the latest generation. */
  cells(): Cells {
    if (this.#latest.generation !== this.now) this.#latest = { generation: this.now, cells: this.#engine.cells() };
    return this.#latest.cells;
  }

  patternOf({ generation, cells }: Glimpse): ParsedPattern {
    return { ...this.start, cells, generation: this.start.generation + BigInt(generation) };
  }

  /** The cells of any generation, run from the nearest one before it that is at hand. */
  *recalling(generation: number): Work<Cells> {
    const kept = this.#glimpses.findLast((glimpse) => glimpse.generation <= generation) as Glimpse;
    const isLatestNearer = this.#latest.generation <= generation && this.#latest.generation > kept.generation;
    const from = isLatestNearer ? this.#latest : kept;
    if (from.generation === generation) return from.cells;
    const run = new Run(this.patternOf(from));
    for (const _ of run.advancing(generation - from.generation)) yield 0;
    const { cells } = run.pattern;
    this.#keep({ generation, cells });
    yield 0;
    return cells;
  }

  /** Gives the engine's memory back. No more steps may follow. */
  close(): void {
    this.#engine.discard();
  }

  #keep(glimpse: Glimpse): void {
    const leaves = this.#glimpses.reduce((sum, { cells }) => sum + distinctLeaves(cells.tree) * cells.tree.planes, 0);
    if (leaves > MOST_KEPT_LEAVES) this.#glimpses = this.#glimpses.filter((_, index) => index % 2 === 0);
    const place = this.#glimpses.findLastIndex(({ generation }) => generation < glimpse.generation) + 1;
    this.#glimpses.splice(place, 0, glimpse);
  }
}

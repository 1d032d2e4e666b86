// All costs are in tile steps, of which an idle machine does some 20 million a second.
import type { Cells } from '../cells/cells';
import { countLeaves, distinctLeaves } from '../cells/measure';
import type { EngineType } from '../engines/engine';

/** Leaping may lose this share of the whole run's worth. Chaos is lent less. */
const SHARE = { usual: 1 / 3, chaos: 1 / 20 };
const DENSE_CELLS_PER_TILE = 120;
/** What the leaping engine spends before anything comes round again: at least, and on each distinct square. */
const STAKE = { least: 5e5, square: 300 };

/** What a look at the cells says of the leaping engine's chances. */
export class Survey {
  readonly tiles: number;
  /** The least that is worth spending on a turn of the leaping engine. */
  readonly stake: number;
  /** The number of tiles when the density was judged. */
  readonly #judgedTiles: number;
  /** Counting cells takes a while, so they stand here until the answer is needed. */
  #density: Cells | boolean;

  /** Chaos thins out long before it ends, so the earlier verdict on density holds until the pattern has spread. */
  constructor(cells: Cells, earlier?: Survey) {
    this.tiles = Math.max(1, countLeaves(cells.tree));
    this.stake = Math.max(STAKE.least, STAKE.square * distinctLeaves(cells.tree));
    const isJudged = earlier && !earlier.isOutgrownBy(this.tiles);
    this.#judgedTiles = isJudged ? earlier.#judgedTiles : this.tiles;
    this.#density = isJudged ? earlier.isDense : cells;
  }

  get isDense(): boolean {
    if (typeof this.#density !== 'boolean')
      this.#density = this.#density.population > DENSE_CELLS_PER_TILE * this.tiles;
    return this.#density;
  }

  isOutgrownBy(tiles: number): boolean {
    return tiles > 2 * this.#judgedTiles;
  }
}

/** Each generation is worth what the steady engine would spend on it. What the run spends beyond that is its loss. */
export class Account {
  /** The worth of a generation now. */
  rate: number;
  /** Until the steady engine has run, the rate is a guess. */
  isMeasured: boolean = false;
  worth: number = 0;
  work: number = 0;
  readonly #leastChaos: number;

  constructor(rate: number, { leastChaos = 0 }: EngineType) {
    this.rate = rate;
    this.#leastChaos = leastChaos;
  }

  isChaos(survey: Survey): boolean {
    return this.rate >= this.#leastChaos * survey.tiles && survey.isDense;
  }

  get loss(): number {
    return this.work - this.worth;
  }

  /** Whether the leaping engine may lose this much more. On chaos that is never much more than the worth so far. */
  allows(more: number, remaining: number, survey: Survey): boolean {
    const loss = this.loss + more;
    const whole = this.worth + this.rate * remaining;
    if (loss <= Math.min(this.worth + survey.stake, SHARE.chaos * whole)) return true;
    return loss <= SHARE.usual * whole && !this.isChaos(survey);
  }

  /** Whether the generations to come could pay for a stake. */
  couldPay(remaining: number, stake: number): boolean {
    return SHARE.usual * this.rate * remaining >= stake;
  }

  /** Takes a new rate, and corrects the worth of the generations that were entered at the old one. */
  revise(rate: number, isMeasured: boolean, generations: number): void {
    this.worth += (rate - this.rate) * generations * (this.isMeasured ? 1 / 2 : 1);
    this.rate = rate;
    this.isMeasured = isMeasured;
  }
}

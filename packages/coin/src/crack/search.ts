import { beamSearch } from './beam';
import { leadOverChance } from './chance';
import { CHARACTERS, isCapital, LETTER_COUNT, UNKNOWN } from './characters';
import { Judge } from './judge';
import { type Guess, OPEN, type Sample } from './sample';

/** How hard to search. */
export interface Budget {
  /** The beam's width for a text of up to `SHORT` symbols. Longer ones need less. */
  width: number;
  /** The judge's effort that may go into ranking the beam's keys, and then into improving them. */
  ranking: number;
  climbing: number;
}

export const QUICK: Budget = { width: 100, ranking: 5e4, climbing: 0 };
export const USUAL: Budget = { width: 3000, ranking: 2e6, climbing: 3e6 };
const THOROUGH: Budget = { width: 20_000, ranking: 8e6, climbing: 3e6 };
/** Spaced text is the quickest to search and to judge, so the same time goes further. */
const THOROUGH_SPACED: Budget = { width: 35_000, ranking: 20e6, climbing: 3e6 };

const SHORT = 64;
/** So many keys fit a text this short that finding more of them is no help. */
const HOPELESS = 20;
const MIN_WIDTH_SHARE = 0.15;
const MAX_CLIMBS = 100;
/** A reading that beats chance by fewer nats than this may have hidden a better one, so the search is widened. */
const CONVINCING_LEAD = 15;
/** In nats: how much worse by letters a changed key may be and still be judged by words. */
const CHANGE_MARGIN = 16;
/** In nats: keys further than this behind the best are neither improved nor kept. */
const POOL_MARGIN = 16;

export interface Candidate {
  guess: Guess;
  cost: number;
}

/** The keys judged so far. */
class Pool {
  readonly judge: Judge;
  readonly #costs: Map<string, number> = new Map();
  readonly #good: Candidate[] = [];
  lowest: number = Number.POSITIVE_INFINITY;

  constructor(sample: Sample) {
    this.judge = new Judge(sample);
  }

  cost(guess: Guess): number {
    const name = nameOf(guess);
    let cost = this.#costs.get(name);
    if (cost !== undefined) return cost;
    cost = this.judge.cost(guess);
    this.#costs.set(name, cost);
    this.lowest = Math.min(this.lowest, cost);
    if (cost < this.lowest + POOL_MARGIN) this.#good.push({ guess: guess.slice(), cost });
    return cost;
  }

  bestExcept(excluded: Set<Candidate>): Candidate | undefined {
    let best: Candidate | undefined;
    for (const candidate of this.#good) {
      if (candidate.cost < (best?.cost ?? this.lowest + POOL_MARGIN) && !excluded.has(candidate)) best = candidate;
    }
    return best;
  }

  ranked(): Candidate[] {
    return this.#good.sort((a, b) => a.cost - b.cost).filter(({ cost }) => cost < this.lowest + POOL_MARGIN);
  }
}

export function nameOf(guess: Guess): string {
  return String.fromCharCode.apply(null, guess as unknown as number[]);
}

/** Tries every character for every open symbol, by exchange if it is taken, and keeps each change that helps. */
function climb(sample: Sample, start: Guess, from: Candidate, pool: Pool): void {
  const characterCount = sample.kind === 'coins' ? CHARACTERS.length : LETTER_COUNT;
  const guess = from.guess.slice();
  const symbols = guess.subarray(0, sample.names.length);
  let { cost } = from;
  pool.judge.compareWith(guess);
  for (let symbol = 0; symbol < symbols.length; symbol++) {
    if (start[symbol] !== OPEN) continue;
    for (let character = 0; character < characterCount; character++) {
      const old = guess[symbol];
      const holder = character === UNKNOWN ? -1 : symbols.indexOf(character);
      if (holder >= 0 && (holder <= symbol || start[holder] !== OPEN)) continue;
      guess[symbol] = character;
      if (holder >= 0) guess[holder] = old;
      if (pool.judge.keepsUp(guess, CHANGE_MARGIN) && pool.cost(guess) < cost - 1e-6) {
        cost = pool.cost(guess);
        pool.judge.compareWith(guess);
        continue;
      }
      guess[symbol] = old;
      if (holder >= 0) guess[holder] = character;
    }
  }
}

function explore(sample: Sample, start: Guess, { width, ranking, climbing }: Budget, pool: Pool): void {
  const { length, names } = sample;
  let limit = pool.judge.effort + ranking;
  for (const guess of beamSearch(
    sample,
    start,
    Math.ceil(width * Math.max(MIN_WIDTH_SHARE, Math.min(1, SHORT / length))),
  )) {
    pool.cost(guess);
    // Capitals are paid for together, so no single change would be rid of them.
    if (guess.some(isCapital))
      pool.cost(guess.map((character, at) => (start[at] === OPEN && isCapital(character) ? UNKNOWN : character)));
    if (pool.judge.effort > limit) break;
  }
  // A long text with many symbols takes several rounds to settle its rare ones.
  limit = pool.judge.effort + climbing * Math.max(1, (length * names.length ** 2) / 150_000);
  const climbed = new Set<Candidate>();
  while (pool.judge.effort < limit && climbed.size < MAX_CLIMBS) {
    const next = pool.bestExcept(climbed);
    if (!next || (length > 8 * SHORT && next !== pool.bestExcept(new Set()))) break;
    climbed.add(next);
    climb(sample, start, next, pool);
  }
}

/** The best ways to complete `start`, best first. With no budget, it goes on until it is convinced. */
export function search(sample: Sample, start: Guess, budget?: Budget): Candidate[] {
  const pool = new Pool(sample);
  explore(sample, start, budget ?? USUAL, pool);
  if (!budget && sample.length > HOPELESS && leadOverChance(sample, pool.lowest) < CONVINCING_LEAD) {
    explore(sample, start, sample.kind === 'spaced' ? THOROUGH_SPACED : THOROUGH, pool);
  }
  return pool.ranked();
}

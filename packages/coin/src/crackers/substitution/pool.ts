import type { Candidate, Guess } from '../cracker';
import { Judge } from './judge';
import type { Sample } from './sample';

/** Keys that are more than this many nats behind the best are neither improved nor kept. */
const MARGIN = 16;

/** A string that is the same for equal guesses. */
export function nameOf(guess: Guess): string {
  return String.fromCharCode.apply(null, guess as unknown as number[]);
}

/** The keys that a search has judged. It remembers their costs, and keeps the good ones. */
export class Pool {
  readonly judge: Judge;
  readonly #costs: Map<string, number> = new Map();
  readonly #good: Candidate[] = [];
  lowestCost: number = Number.POSITIVE_INFINITY;

  constructor(sample: Sample) {
    this.judge = new Judge(sample);
  }

  /** Judges a guess, unless that has been done, and returns its cost. */
  add(guess: Guess): number {
    const name = nameOf(guess);
    const known = this.#costs.get(name);
    if (known !== undefined) return known;
    const cost = this.judge.cost(guess);
    this.#costs.set(name, cost);
    this.lowestCost = Math.min(this.lowestCost, cost);
    if (cost < this.lowestCost + MARGIN) this.#good.push({ guess: guess.slice(), cost });
    return cost;
  }

  /** The best of the good keys that are not among the `excluded`, if any is left. */
  best(excluded?: Set<Candidate>): Candidate | undefined {
    let best: Candidate | undefined;
    for (const candidate of this.#good) {
      const costToBeat = best?.cost ?? this.lowestCost + MARGIN;
      if (candidate.cost < costToBeat && !excluded?.has(candidate)) best = candidate;
    }
    return best;
  }

  /** The good keys, best first. */
  ranked(): Candidate[] {
    return this.#good.filter(({ cost }) => cost < this.lowestCost + MARGIN).sort((a, b) => a.cost - b.cost);
  }
}

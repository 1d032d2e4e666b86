import { MAX_CONTEXT } from '../model/letter-model';
import { type Guess, OPEN, type Sample } from './sample';

/** What it is worth to score a position by an n-gram of each length. */
const WORTH: number[] = [0, 1, 2.5, 4, 5, 6];

/** A run of symbols whose last is scored by those before it, and how often that happens. */
export interface Gram {
  symbols: Uint8Array;
  times: number;
}

/** One step of the search: deciding `symbol` brings the `gained` n-grams in place of the shorter `lost` ones. */
export interface Step {
  symbol: number;
  gained: Gram[];
  lost: Gram[];
}

/** For each position, the length of the decided run that ends there, up to the longest n-gram. */
function decidedRuns(excerpt: Uint8Array, decided: boolean[]): Uint8Array {
  const runs = new Uint8Array(excerpt.length);
  for (let at = 0, run = 0; at < excerpt.length; at++) {
    run = decided[excerpt[at]] ? Math.min(run + 1, MAX_CONTEXT + 1) : 0;
    runs[at] = run;
  }
  return runs;
}

function worthOf(excerpts: Uint8Array[], decided: boolean[]): number {
  let worth = 0;
  for (const excerpt of excerpts) {
    for (let at = 0, run = 0; at < excerpt.length; at++) {
      run = decided[excerpt[at]] ? Math.min(run + 1, MAX_CONTEXT + 1) : 0;
      worth += WORTH[run];
    }
  }
  return worth;
}

function tally(grams: Map<string, Gram>, symbols: Uint8Array): void {
  if (symbols.length === 0) return;
  const name = symbols.join();
  grams.set(name, { symbols, times: (grams.get(name)?.times ?? 0) + 1 });
}

/** The order in which to decide the open symbols: next, always, the one that completes most of the n-grams. */
export function planSteps({ excerpts }: Sample, start: Guess): Step[] {
  const decided = Array.from(start, (character) => character !== OPEN);
  const steps: Step[] = [];
  while (decided.includes(false)) {
    const worths = decided.map((done, symbol) => (done ? -1 : worthOf(excerpts, decided.with(symbol, true))));
    const symbol = worths.indexOf(Math.max(...worths));
    const gained = new Map<string, Gram>();
    const lost = new Map<string, Gram>();
    for (const excerpt of excerpts) {
      const before = decidedRuns(excerpt, decided);
      decidedRuns(excerpt, decided.with(symbol, true)).forEach((run, at) => {
        if (run === before[at]) return;
        tally(gained, excerpt.subarray(at + 1 - run, at + 1));
        tally(lost, excerpt.subarray(at + 1 - before[at], at + 1));
      });
    }
    decided[symbol] = true;
    steps.push({ symbol, gained: [...gained.values()], lost: [...lost.values()] });
  }
  return steps;
}

import { MAX_CONTEXT } from '../../language/contexts';
import type { Guess } from '../cracker';
import { OPEN, type Sample } from './sample';

/** For each length of n-gram, how much it helps the search to have a position scored by one of that length. */
const WORTH: number[] = [0, 1, 2.5, 4, 5, 6];

/** A run of symbols whose last is scored by those before it, and how often the run occurs. */
export interface Gram {
  symbols: Uint8Array;
  times: number;
}

/** One step of the search. Once `symbol` is decided, the `gained` n-grams take the place of the shorter `lost` ones. */
export interface Step {
  symbol: number;
  /** The symbols that already have a character, from hints or from earlier steps. */
  decided: number[];
  gained: Gram[];
  lost: Gram[];
}

/** For each position, the length of the run of decided symbols that ends there, up to that of the longest n-gram. */
function decidedRuns(excerpt: Uint8Array, decided: boolean[]): Uint8Array {
  const runs = new Uint8Array(excerpt.length);
  let run = 0;
  for (let at = 0; at < excerpt.length; at++) {
    run = decided[excerpt[at]] ? Math.min(run + 1, MAX_CONTEXT + 1) : 0;
    runs[at] = run;
  }
  return runs;
}

/** The worth of all `decidedRuns`. It is asked for very often, so it does not store them. */
function worthOf(excerpts: Uint8Array[], decided: boolean[]): number {
  let worth = 0;
  for (const excerpt of excerpts) {
    let run = 0;
    for (let at = 0; at < excerpt.length; at++) {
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

function stepFor(symbol: number, { excerpts, names }: Sample, decided: boolean[]): Step {
  const gained = new Map<string, Gram>();
  const lost = new Map<string, Gram>();
  for (const excerpt of excerpts) {
    const before = decidedRuns(excerpt, decided);
    const after = decidedRuns(excerpt, decided.with(symbol, true));
    for (let at = 0; at < excerpt.length; at++) {
      if (after[at] === before[at]) continue;
      tally(gained, excerpt.subarray(at + 1 - after[at], at + 1));
      tally(lost, excerpt.subarray(at + 1 - before[at], at + 1));
    }
  }
  const decidedSymbols = [...names.keys()].filter((other) => decided[other]);
  return { symbol, decided: decidedSymbols, gained: [...gained.values()], lost: [...lost.values()] };
}

/** The order in which to decide the open symbols. The next is always the one that completes most of the n-grams. */
export function planSteps(sample: Sample, start: Guess): Step[] {
  const { excerpts } = sample;
  const decided = Array.from(start, (character) => character !== OPEN);
  const steps: Step[] = [];
  while (decided.includes(false)) {
    const worths = decided.map((isDone, symbol) => (isDone ? -1 : worthOf(excerpts, decided.with(symbol, true))));
    const symbol = worths.indexOf(Math.max(...worths));
    steps.push(stepFor(symbol, sample, decided));
    decided[symbol] = true;
  }
  return steps;
}

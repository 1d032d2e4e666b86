// Runs the long trials of a search in turn, while other threads may run some of them ahead.
import type { Work } from '@lab/core';
import { type Outcome, runTrial, type Trial } from './kernel';

const OWN_TRIALS = 3;

/** A trial on its way to another thread, and its outcome on the way back. */
export interface Errand {
  number: number;
  trial: Trial;
  table: Uint8Array;
}

export interface Report extends Outcome {
  number: number;
}

/** Sets other threads to answer errands with `runErrand`, until there are no more or the signal stops them. */
export type Crew = (errands: {
  nextJob: () => Errand | undefined;
  onAnswer: (report: Report) => void;
  signal: AbortSignal;
}) => void;

export function runErrand({ number, trial, table }: Errand): Report {
  return { number, ...runTrial(trial, table) };
}

/**
 * Hands each outcome to `isEnough` in the order of the trials, so the end is the same with any crew or none. No thread
 * is waited for: when nothing else is left, a trial that another has taken is run here too.
 */
export function* race(
  trials: Trial[],
  table: Uint8Array,
  crew: Crew | undefined,
  isEnough: (outcome: Outcome, trial: Trial) => boolean,
): Work<void> {
  const outcomes: (Outcome | undefined)[] = [];
  const ending = new AbortController();
  let taken = 0;
  try {
    for (const [at, trial] of trials.entries()) {
      // Most texts need only the first few, which are over before a thread could start.
      if (at === OWN_TRIALS) {
        crew?.({
          nextJob: () =>
            taken < trials.length && !ending.signal.aborted
              ? { number: taken, trial: trials[taken++], table }
              : undefined,
          onAnswer: (report) => (outcomes[report.number] = report),
          signal: ending.signal,
        });
      }
      while (!outcomes[at]) {
        const own = taken < trials.length ? taken++ : at;
        outcomes[own] = runTrial(trials[own], table);
        yield at / trials.length;
      }
      if (isEnough(outcomes[at] as Outcome, trial)) return;
    }
  } finally {
    ending.abort();
  }
}

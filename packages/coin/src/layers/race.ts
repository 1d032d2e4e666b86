// Runs the long trials of a search in turn, while other threads may run some of them ahead.
import type { Work } from '@lab/core';
import { type Outcome, runTrial, type Trial } from './kernel';

const OWN_TRIALS = 3;
/** A helper is heard only between two trials of this thread, so it is given enough to last it a while. */
const TRIALS_IN_ERRAND = 6;

/** Some trials on their way to another thread, and their outcomes on the way back. `first` numbers the first of them. */
export interface Errand {
  first: number;
  trials: Trial[];
  table: Uint8Array;
}

export interface Report {
  first: number;
  outcomes: Outcome[];
}

/** Sets other threads to answer errands with `runErrand`, until there are no more or the signal stops them. */
export type Crew = (errands: {
  nextJob: () => Errand | undefined;
  onAnswer: (report: Report) => void;
  signal: AbortSignal;
}) => void;

export function runErrand({ first, trials, table }: Errand): Report {
  return { first, outcomes: trials.map((trial) => runTrial(trial, table)) };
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
  const nextJob = (): Errand | undefined => {
    if (taken >= trials.length || ending.signal.aborted) return undefined;
    const first = taken;
    taken += TRIALS_IN_ERRAND;
    return { first, trials: trials.slice(first, taken), table };
  };
  const onAnswer = (report: Report): void => {
    for (const [at, outcome] of report.outcomes.entries()) outcomes[report.first + at] = outcome;
  };
  try {
    for (const [at, trial] of trials.entries()) {
      // Most texts need only the first few, which are over before a thread could start.
      if (at === OWN_TRIALS) crew?.({ nextJob, onAnswer, signal: ending.signal });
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

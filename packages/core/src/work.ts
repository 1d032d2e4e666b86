import { checkArgument, checkObject } from './checks';

/** A long job. It yields the fraction done, from 0 to 1, wherever it can be paused, and returns its result. */
export type Work<Result> = Generator<number, Result, void>;

/** How a caller follows and stops a long job. */
export interface WorkOptions {
  /** Called now and then with the fraction of the work that is done, from 0 to 1. */
  onProgress?: (fraction: number) => void;
  /** Stops the work with the signal's reason. Work that runs at once can only be aborted from `onProgress`. */
  signal?: AbortSignal;
}

/** How long `finishInSlices` works between two pauses. */
const SLICE_MS = 40;

/** Runs the `finally` blocks of work that was left half done. Finished work is unaffected. */
function close(work: Work<unknown>): void {
  work.return(undefined);
}

/** Every command loads this file, so it checks by hand what the packages check with a schema. */
function checkJob(work: Work<unknown>, options: WorkOptions): void {
  checkArgument(typeof work?.next === 'function', 'work', 'a Work', work);
  checkObject('options', options);
  const { onProgress, signal } = options;
  const isLeftOut = (value: unknown): boolean => value === undefined || value === null;
  checkArgument(
    isLeftOut(onProgress) || typeof onProgress === 'function',
    'the option onProgress',
    'a function',
    onProgress,
  );
  checkArgument(
    isLeftOut(signal) || typeof signal?.throwIfAborted === 'function',
    'the option signal',
    'an AbortSignal',
    signal,
  );
}

/** Runs work to its end at once, and returns its result. */
export function finish<Result>(work: Work<Result>, options: WorkOptions = {}): Result {
  checkJob(work, options);
  const { onProgress, signal } = options;
  try {
    for (;;) {
      signal?.throwIfAborted();
      const step = work.next();
      if (step.done) return step.value;
      onProgress?.(step.value);
    }
  } finally {
    close(work);
  }
}

/** Runs work with short pauses, so that a page stays live and a signal is heard. Progress is told at each pause. */
export async function finishInSlices<Result>(work: Work<Result>, options: WorkOptions = {}): Promise<Result> {
  checkJob(work, options);
  const { onProgress, signal } = options;
  try {
    for (;;) {
      signal?.throwIfAborted();
      const sliceEnd = performance.now() + SLICE_MS;
      let step = work.next();
      while (!step.done && performance.now() < sliceEnd) step = work.next();
      if (step.done) return step.value;
      onProgress?.(step.value);
      await new Promise((resolve) => setTimeout(resolve));
    }
  } finally {
    close(work);
  }
}

/** Makes work one part of a larger job: `yield* portion(part, 0.5, 1)` reports it as the second half. */
export function* portion<Result>(work: Work<Result>, from: number, to: number): Work<Result> {
  try {
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
      yield from + step.value * (to - from);
    }
  } finally {
    close(work);
  }
}

/** Long work as a generator: it yields wherever it can be paused, and returns its result. */
export type Work<Result> = Generator<void, Result>;

export interface WorkOptions {
  /** Called now and then with the share of the work that is done, from 0 to 1. */
  onProgress?: (fraction: number) => void;
  /** Stops the work; the promise then rejects with the signal's reason. */
  signal?: AbortSignal;
}

const STEPS_BETWEEN_PAUSES = 50_000;
const MS_BETWEEN_PAUSES = 40;

/** Counts a search's steps. A step is about the work of trying one swap. */
export class Budget {
  readonly steps: number;
  spent: number = 0;
  readonly #deadline: number;
  #isLate: boolean = false;
  #nextPause: number = STEPS_BETWEEN_PAUSES;

  constructor(steps: number, seconds: number = Infinity) {
    this.steps = steps;
    this.#deadline = performance.now() + 1000 * seconds;
  }

  /** Whether the work must end, since it is past `limit` steps or out of time. */
  isPast(limit: number): boolean {
    return this.spent >= limit || this.#isLate;
  }

  /** Whether it is time to yield. */
  isPauseDue(): boolean {
    if (this.spent < this.#nextPause) return false;
    this.#nextPause = this.spent + STEPS_BETWEEN_PAUSES;
    this.#isLate = performance.now() > this.#deadline;
    return true;
  }
}

export function runAtOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Runs work in slices, so that a page stays responsive and a signal is heard. */
export async function runInSlices<Result>(
  work: Work<Result>,
  progress: () => number,
  { onProgress, signal }: WorkOptions,
): Promise<Result> {
  for (;;) {
    signal?.throwIfAborted();
    const sliceEnd = performance.now() + MS_BETWEEN_PAUSES;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < sliceEnd);
    onProgress?.(Math.min(1, progress()));
    await new Promise((resolve) => setTimeout(resolve));
  }
}

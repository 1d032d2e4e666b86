const STEPS_BETWEEN_PAUSES = 50_000;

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

  /** Whether the search has run for long enough that it should yield. */
  get isPauseDue(): boolean {
    return this.spent >= this.#nextPause;
  }

  /**
   * Notes that the search is about to yield, and returns the fraction of the budget that is spent. The clock is read
   * only here, because reading it costs more than a step.
   */
  pause(): number {
    this.#nextPause = this.spent + STEPS_BETWEEN_PAUSES;
    this.#isLate = performance.now() > this.#deadline;
    return Math.min(1, this.spent / this.steps);
  }
}

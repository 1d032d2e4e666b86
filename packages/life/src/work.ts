/** What a long job takes. */
export interface WorkOptions {
  /** Hears, now and then, the share of the work that is done, from 0 to 1. */
  onProgress?: (fraction: number) => void;
  /** Stops the work with the signal's reason. Synchronous work can only be aborted from `onProgress`. */
  signal?: AbortSignal;
}

/** Runs work that yields its progress to the end, and returns its result. */
export function finish<T>(steps: Iterator<number, T>, { onProgress, signal }: WorkOptions = {}): T {
  for (;;) {
    signal?.throwIfAborted();
    const step = steps.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}

const SIGNALS: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Ends the command with exit code 130 and no message. */
export class Interrupted extends Error {}

/**
 * Runs work that must tidy up or save on Ctrl-C. The signal's reason is an `Interrupted`. The work has to `pause`
 * now and then to hear of it. Outside such work, the process ends at once.
 */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const stop = (): void => controller.abort(new Interrupted());
  for (const name of SIGNALS) process.once(name, stop);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of SIGNALS) process.off(name, stop);
  }
}

/** Lets the process notice Ctrl-C, and throws `Interrupted` if the signal has heard one. */
export async function pause(signal?: AbortSignal): Promise<void> {
  await new Promise((resolve) => setImmediate(resolve));
  signal?.throwIfAborted();
}

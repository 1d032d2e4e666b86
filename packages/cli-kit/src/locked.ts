import { Lock } from '@lab/core/node';
import { isStream } from './destinations';

/** Enough to outlast a save. Another long job could keep the lock for days, so there is no use in waiting more. */
const WAIT_MS = 2000;
const RENEW_MS = 5000;

/**
 * Keeps other commands from a file for the whole of a job. Before each write the job calls `checkLock`, which throws if
 * the process stood still for so long that the lock was taken from it. A stream, or no output at all, needs no lock.
 */
export async function whileLocked(
  path: string | undefined,
  job: (checkLock: () => void) => Promise<void>,
): Promise<void> {
  if (path === undefined || isStream(path)) return job(() => {});
  const lock = new Lock(path, WAIT_MS);
  const release = (): void => lock.release();
  const renewal = setInterval(() => lock.renew(), RENEW_MS).unref();
  process.once('exit', release);
  try {
    await job(() => lock.check());
  } finally {
    clearInterval(renewal);
    process.off('exit', release);
    release();
  }
}

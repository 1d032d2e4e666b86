import { Interrupted, interruptible, Progress, pause } from '@lab/cli-kit';
import { LabError } from '@lab/core';

/**
 * Follows a long run with a progress bar. `steps` yields the generation reached. Returns what cut the run short,
 * Ctrl-C or a lack of memory, so that the caller can save what there is.
 */
export async function follow(steps: Iterable<bigint>, start: bigint, count: bigint): Promise<Error | undefined> {
  const progress = new Progress('Running');
  try {
    await interruptible(async (signal) => {
      for (const generation of steps) {
        progress.update(Number(((generation - start) * 1000n) / count) / 1000, `generation ${generation}`);
        await pause(signal);
      }
    });
    return undefined;
  } catch (error) {
    if (error instanceof Interrupted || (error instanceof LabError && error.code === 'out-of-memory')) return error;
    throw error;
  } finally {
    progress.clear();
  }
}

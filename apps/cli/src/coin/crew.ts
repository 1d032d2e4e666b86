import { availableParallelism } from 'node:os';
import type { Crew } from '@lab/coin/ui/errands';
import { LabError } from '@lab/core';

const MAX_HELPERS = 7;

/** The other cores. A search goes on by itself if the system has no room for a thread. */
export const crew: Crew = async (errands) => {
  const { runOnWorkers } = await import('@lab/cli-kit/worker-pool');
  const threads = Math.min(MAX_HELPERS, availableParallelism() - 1);
  try {
    await runOnWorkers({ script: new URL('./errand-worker.js', import.meta.url), threads, ...errands });
  } catch (error) {
    if (!errands.signal.aborted && !(error instanceof LabError)) throw error;
  }
};

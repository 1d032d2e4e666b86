import { interruptible, Progress } from '@lab/cli-kit';

export interface JobControls {
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
}

/** Runs work under a progress bar, until it ends or Ctrl-C stops it. */
export async function longJob<Result>(
  label: string,
  work: (controls: JobControls) => Promise<Result>,
): Promise<Result> {
  const progress = new Progress(label);
  try {
    return await interruptible((signal) => work({ signal, onProgress: (done: number): void => progress.update(done) }));
  } finally {
    progress.clear();
  }
}

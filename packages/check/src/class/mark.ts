// Checks submissions side by side.
import { LabError } from '@lab/core';
import { assignmentNamedBy } from '../assignments';
import type { FileReport, Mark, Verdict } from '../verdicts';
import { Checker } from './checker';
import { baseName } from './entries';
import type { StartThread } from './messages';
import type { Submission } from './submissions';

export interface MarkOptions {
  startThread: StartThread;
  threads: number;
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}

/** Runs one part of gathering a submission. A complaint about it goes among the errors. */
async function noting<Result>(
  errors: string[],
  label: string,
  gather: () => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await gather();
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    errors.push(label + error.message);
    return undefined;
  }
}

/** Where several files have a function, the best counts, and a file with the assignment's name comes before any other. */
function merged(reports: FileReport[]): Verdict[] {
  const best = new Map<string, { verdict: Verdict; rank: number }>();
  for (const { file, functions } of reports) {
    for (const verdict of functions) {
      const key = `${verdict.assignment}.${verdict.name}`;
      const merit = ['missing', 'fail', 'blocked', 'pass'].indexOf(verdict.status);
      const rank = merit > 0 && assignmentNamedBy(file) ? merit + 3 : merit;
      if (rank > (best.get(key)?.rank ?? -1)) best.set(key, { verdict, rank });
    }
  }
  return [...best.values()].map(({ verdict }) => verdict);
}

async function markOne({ name, tasks }: Submission, checker: Checker, isForClass: boolean): Promise<Mark> {
  const errors: string[] = [];
  const reports: FileReport[] = [];
  for (const task of (await noting(errors, '', tasks)) ?? []) {
    const label = task.path === name ? '' : `${baseName(task.path)}: `;
    const job = await noting(errors, label, task.job);
    if (!job) continue;
    const report = await checker.check(job, isForClass);
    if (report.error) errors.push(label + report.error);
    reports.push(report);
  }
  return { name, functions: merged(reports), notes: [...new Set(reports.flatMap(({ notes }) => notes))], errors };
}

/** A mark for each submission, in their order. */
export async function mark(
  submissions: Submission[],
  { startThread, threads, signal, onProgress }: MarkOptions,
): Promise<Mark[]> {
  const marks: Mark[] = [];
  const waiting = submissions.entries();
  const failure = new AbortController();
  signal?.throwIfAborted();
  signal?.addEventListener('abort', () => failure.abort(signal.reason), { once: true });
  let done = 0;
  async function work(): Promise<void> {
    const checker = new Checker(startThread, failure.signal);
    try {
      for (const [at, submission] of waiting) {
        marks[at] = await markOne(submission, checker, submissions.length > threads);
        onProgress?.(++done / submissions.length);
      }
    } catch (error) {
      failure.abort(error);
    } finally {
      checker.close();
    }
  }
  await Promise.all(Array.from({ length: threads }, work));
  failure.signal.throwIfAborted();
  return marks;
}

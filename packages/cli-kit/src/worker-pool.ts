// Jobs on worker threads. A worker's script is an entry of scripts/bundle-app.ts that calls `serveJobs`.
import { once, setMaxListeners } from 'node:events';
import { parentPort, Worker } from 'node:worker_threads';
import { LabError } from '@lab/core';
import { freeAddressSpace, THREAD_BYTES, THREAD_CODE_MEGABYTES, WASM_MEMORY_BYTES } from '@lab/core/node';

/** An error loses its class and its code on the way between threads, so a `LabError` travels as a reply. */
type Reply<Answer> = { answer: Answer; milliseconds: number } | { refusal: { code: string; message: string } };

/** Jobs and answers are plain data. */
export interface PoolOptions<Job, Answer> {
  script: URL;
  /** The most workers to start. None is started without a job, nor more than the system has room for. */
  threads: number;
  /** Asked whenever a worker is free. Undefined ends that worker. */
  nextJob: () => Job | undefined;
  /** Hears each answer as it comes, and how long its worker took over it. */
  onAnswer: (answer: Answer, milliseconds: number) => void;
  signal?: AbortSignal;
}

/** Left to itself, V8 gives a worker's short-lived objects ever more room as a long job goes on. */
const YOUNG_MEGABYTES = 12;

/** Why a worker could not start, or found no room for its memory. Undefined for any other failure. */
function lackOfRoom(error: unknown): LabError | undefined {
  if (error instanceof LabError) return error.code === 'no-address-space' ? error : undefined;
  if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_INIT_FAILED') return undefined;
  return new LabError('no-threads', `the system allows no more threads: ${(error as Error).message}`, { cause: error });
}

function startWorker(script: URL): Worker {
  if (freeAddressSpace() < THREAD_BYTES) {
    throw new LabError('no-address-space', 'there is no address space for a thread; raise the limit of "ulimit -v"');
  }
  const resourceLimits = { maxYoungGenerationSizeMb: YOUNG_MEGABYTES, codeRangeSizeMb: THREAD_CODE_MEGABYTES };
  return new Worker(script, { resourceLimits });
}

/** Runs one worker. If it lacks room, it leaves its job among the `returned` for another, and says what it lacked. */
async function keepBusy<Job, Answer>(
  options: PoolOptions<Job, Answer>,
  returned: Job[],
  signal: AbortSignal,
): Promise<LabError | undefined> {
  const nextJob = (): Job | undefined => returned.shift() ?? options.nextJob();
  let worker: Worker | undefined;
  let job = nextJob();
  try {
    for (; job !== undefined; job = nextJob()) {
      worker ??= startWorker(options.script);
      worker.postMessage(job);
      const [reply] = (await once(worker, 'message', { signal })) as [Reply<Answer>];
      if ('refusal' in reply) throw new LabError(reply.refusal.code, reply.refusal.message);
      options.onAnswer(reply.answer, reply.milliseconds);
    }
    return undefined;
  } catch (error) {
    const lack = lackOfRoom(error);
    if (!lack) throw error;
    returned.push(job as Job);
    return lack;
  } finally {
    await worker?.terminate();
  }
}

/**
 * Runs jobs until there are no more, on as many of the threads as fit. The first failure, or the signal, stops all
 * workers in mid-job and is thrown.
 */
export async function runOnWorkers<Job, Answer>(options: PoolOptions<Job, Answer>): Promise<void> {
  const failure = new AbortController();
  const signal = AbortSignal.any(options.signal ? [options.signal, failure.signal] : [failure.signal]);
  setMaxListeners(options.threads + 1, signal);
  const fitting = Math.max(1, Math.floor(freeAddressSpace() / (THREAD_BYTES + WASM_MEMORY_BYTES)));
  const returned: Job[] = [];
  const workers = Array.from({ length: Math.min(options.threads, fitting) }, () => keepBusy(options, returned, signal));
  await Promise.all(workers.map((worker) => worker.catch((error: unknown) => failure.abort(error))));
  signal.throwIfAborted();
  if (returned.length === 0) return;
  // One more worker has all the room to itself, so what it lacks cannot be had.
  const lack = await keepBusy(options, returned, signal).finally(() => signal.throwIfAborted());
  if (lack) throw lack;
}

/** In a worker's script: answers each job that `runOnWorkers` sends. */
export function serveJobs<Job, Answer>(work: (job: Job) => Answer): void {
  const reply = (message: Reply<Answer>): void => parentPort?.postMessage(message);
  parentPort?.on('message', (job: Job) => {
    const start = performance.now();
    try {
      reply({ answer: work(job), milliseconds: performance.now() - start });
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      reply({ refusal: { code: error.code, message: error.message } });
    }
  });
}

import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import { checkArgument } from '@lab/core';
import { freeAddressSpace, THREAD_BYTES, THREAD_CODE_MEGABYTES, WASM_MEMORY_BYTES } from '@lab/core/node';
import { flag, optionsParser } from '@lab/core/options';
import { type HelperJob, MOST_THREADS, type Threads } from './wasm/threads';

/** It is given as text so that no bundler has to find a worker's file. */
const HELPER_SCRIPT = `
  process.getBuiltinModule('node:worker_threads').parentPort.once('message', ({ module: kernel, memory, thread }) => {
    new WebAssembly.Instance(kernel, { env: { memory }, rule: { gates() {} }, 'lookup-rule': { askRule() {} } }).exports.help(thread);
  });
`;

/** Threads are of use only with room for the two memories that they may share, beside one for all other work. */
const MEMORIES_WITH_THREADS = 3;

/** How helpers are started. */
export interface WorkerOptions {
  /** Starts one helper now, so that it is ready by the time the pattern has been read. That costs a few milliseconds. */
  startAhead?: boolean;
}

const checkWorkerOptions: (options: WorkerOptions) => WorkerOptions = optionsParser<WorkerOptions>({
  startAhead: flag,
});

/** A worker that waits for a job. One that cannot start, at once or later, is not missed. */
function startWorker(): Worker | undefined {
  if (freeAddressSpace() < THREAD_BYTES) return undefined;
  try {
    const resourceLimits = { codeRangeSizeMb: THREAD_CODE_MEGABYTES };
    const { Worker } = process.getBuiltinModule('node:worker_threads');
    const worker = new Worker(HELPER_SCRIPT, { eval: true, execArgv: [], resourceLimits }).on('error', () => {});
    worker.unref();
    return worker;
  } catch {
    return undefined;
  }
}

/**
 * Worker threads for a `Simulation`. With no count there is one for each core, up to 8, and they are used only when the
 * job is large enough to pay for them. A count is kept to, as far as the process's address space allows.
 */
export function workerThreads(count?: number, options: WorkerOptions = {}): Threads {
  const isCount = count === undefined || (Number.isInteger(count) && count >= 1 && count <= MOST_THREADS);
  checkArgument(isCount, 'the number of threads', `from 1 to ${MOST_THREADS}`, count);
  const helpersFitting = Math.floor((freeAddressSpace() - MEMORIES_WITH_THREADS * WASM_MEMORY_BYTES) / THREAD_BYTES);
  const threads = Math.min(count ?? availableParallelism(), MOST_THREADS, 1 + Math.max(0, helpersFitting));
  let waiting = checkWorkerOptions(options).startAhead && threads > 1 ? startWorker() : undefined;
  return {
    count: threads,
    isInsisted: count !== undefined,
    get isHelperWaiting(): boolean {
      return waiting !== undefined;
    },
    startHelper(job: HelperJob): void {
      (waiting ?? startWorker())?.postMessage(job);
      waiting = undefined;
    },
  };
}

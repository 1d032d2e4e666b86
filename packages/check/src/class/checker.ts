// Watches over a worker, and replaces it when a student's code hangs or crashes Python itself.
import { LabError } from '@lab/core';
import type { Fatality } from '../python/program';
import type { FileReport, Job } from '../verdicts';
import type { Message, Order, StartThread, Thread } from './messages';

/** How long after a step should have stopped itself its worker is stopped. */
const GRACE_MS = 2000;
const MAX_FATALITIES = 12;

type Ending = { report: FileReport } | { key: string; fatality: Fatality };

export class Checker {
  readonly #start: StartThread;
  readonly #signal: AbortSignal | undefined;
  #thread: Thread | undefined;
  #listener: ((message: Message) => void) | undefined;

  constructor(start: StartThread, signal?: AbortSignal) {
    this.#start = start;
    this.#signal = signal;
  }

  /** After a fatal step, the file is checked again from the start, without that step. */
  async check(job: Job, isForClass: boolean): Promise<FileReport> {
    const fatal = new Map<string, Fatality>();
    while (fatal.size < MAX_FATALITIES) {
      const ending = await this.#run({ job, isForClass, fatal });
      if ('report' in ending) return ending.report;
      this.close();
      if (fatal.has(ending.key)) break;
      fatal.set(ending.key, ending.fatality);
    }
    return { file: job.file, functions: [], notes: [], error: 'it keeps hanging or crashing Python' };
  }

  close(): void {
    this.#thread?.stop();
    this.#thread = undefined;
  }

  async #run(order: Order): Promise<Ending> {
    const signal = this.#signal;
    signal?.throwIfAborted();
    const ended = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      return await new Promise<Ending>((resolve, reject) => {
        let key: string | undefined;
        signal?.addEventListener('abort', () => reject(signal.reason), { signal: ended.signal });
        this.#listener = (message): void => {
          clearTimeout(timer);
          if (message.kind === 'report') resolve(message);
          else if (message.kind === 'step') {
            key = message.key;
            timer = setTimeout(resolve, message.milliseconds + GRACE_MS, { key, fatality: 'endless' });
          } else if (key === undefined) reject(new LabError('no-python', `Python could not start: ${message.message}`));
          else resolve({ key, fatality: 'crash' });
        };
        this.#thread ??= this.#newThread();
        this.#thread.send(order);
      });
    } finally {
      this.#listener = undefined;
      clearTimeout(timer);
      ended.abort();
    }
  }

  #newThread(): Thread {
    const thread = this.#start((message) => {
      if (this.#thread === thread) this.#listener?.(message);
    });
    return thread;
  }
}

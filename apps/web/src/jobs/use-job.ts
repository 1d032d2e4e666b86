import type { Work } from '@lab/core';
import { type Remote, wrap } from 'comlink';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { messageOf } from '../ui/message-of';
import { useRedraw } from '../ui/use-redraw';
import type { JobServer, Jobs } from './serve';
import { NOT_LOADED, startWorker } from './start-worker';

type Outcome<Returned> = Returned extends Work<infer Result> ? Result : Returned;

/** What `Progress` shows of a job. */
export interface JobStatus {
  readonly running: boolean;
  /** The fraction done, once the job has told it. */
  readonly progress: number | undefined;
  cancel(): void;
}

interface Connection {
  worker: Worker;
  server: Remote<JobServer>;
}

type Running = { name: 'running'; progress?: number; settle(result: unknown): void };

/** A `Job` has `ended` with its component, and then starts nothing more. */
type State = { name: 'idle' } | Running | { name: 'failed'; error: string } | { name: 'ended' };

/** Runs one job at a time in a worker of its own. The worker lasts between jobs, and with it what it has loaded. */
export class Job<Offered extends Jobs> implements JobStatus {
  readonly #workerName: string;
  readonly #onChange: () => void;
  #state: State = { name: 'idle' };
  #connection: Connection | undefined;

  constructor(workerName: string, onChange: () => void) {
    this.#workerName = workerName;
    this.#onChange = onChange;
  }

  get running(): boolean {
    return this.#state.name === 'running';
  }

  get progress(): number | undefined {
    return this.#state.name === 'running' ? this.#state.progress : undefined;
  }

  /** Why the last job failed. */
  get error(): string | undefined {
    return this.#state.name === 'failed' ? this.#state.error : undefined;
  }

  /** Runs a job in place of any that is running. Gives `undefined` if it is cancelled, or fails and sets `error`. */
  run<Name extends keyof Offered & string>(
    name: Name,
    ...parameters: Parameters<Offered[Name]>
  ): Promise<Outcome<Awaited<ReturnType<Offered[Name]>>> | undefined> {
    if (this.#state.name === 'ended') return Promise.resolve(undefined);
    this.cancel();
    this.#connection ??= this.#connect();
    const { server } = this.#connection;
    return new Promise((resolve) => {
      const running: Running = { name: 'running', settle: resolve as Running['settle'] };
      this.#enter(running);
      server.run(name, parameters).then(
        (result) => this.#state === running && this.#enter({ name: 'idle' }, result),
        (error) => this.#state === running && this.#enter({ name: 'failed', error: messageOf(error) }),
      );
    });
  }

  /**
   * Stops the running job at once, whatever it is doing, by ending its worker. It also forgets the last error.
   * To cancel when an input changes, use a layout effect: a plain one comes a frame late, and may stop the next job.
   */
  cancel(): void {
    if (this.#state.name === 'running') this.close();
    else if (this.#state.name === 'failed') this.#enter({ name: 'idle' });
  }

  /** Cancels, and lets the worker go. The next job starts another. */
  close(): void {
    this.#disconnect({ name: 'idle' });
  }

  /** Closes for good. */
  end(): void {
    this.#disconnect({ name: 'ended' });
  }

  /** What a worker says after it has been let go changes nothing. */
  #connect(): Connection {
    const worker = startWorker(this.#workerName);
    const isCurrent = (): boolean => this.#connection?.worker === worker;
    worker.addEventListener('error', () => isCurrent() && this.#disconnect({ name: 'failed', error: NOT_LOADED }));
    worker.addEventListener('message', ({ data }) => {
      if (data.progress === undefined || !isCurrent() || this.#state.name !== 'running') return;
      this.#state.progress = data.progress;
      this.#onChange();
    });
    return { worker, server: wrap<JobServer>(worker) };
  }

  #disconnect(next: State): void {
    this.#connection?.worker.terminate();
    this.#connection = undefined;
    this.#enter(next);
  }

  /** Every change of state goes through here, so each job is settled once. */
  #enter(next: State, result?: unknown): void {
    const last = this.#state;
    if (last.name === 'ended') return;
    this.#state = next;
    if (last.name === 'running') last.settle(result);
    this.#onChange();
  }
}

/** A `Job` for the worker `NAME.worker.ts`, which redraws the component as it goes and ends with it. */
export function useJob<Offered extends Jobs>(workerName: string): Job<Offered> {
  const redraw = useRedraw();
  const job = useMemo(() => new Job<Offered>(workerName, redraw), [workerName, redraw]);
  useLayoutEffect(() => () => job.end(), [job]);
  return job;
}

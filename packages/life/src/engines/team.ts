import type { HelperJob, Threads } from '../wasm/threads';
import type { Workspace } from '../wasm/workspace';

/** The export of assembly/team.ts. */
interface TeamKernel {
  enlist(thread: number): number;
}

/**
 * Now and then a call tries the other way, alone or together, since the machine may have grown busier or calmer. Each
 * try that fails doubles the calls before the next, from the first of these numbers to the last.
 */
const CALLS_BETWEEN_TRIES = { alone: 2, together: 16, most: 64 };
/** Calling a helper that is waiting costs this share of starting one. */
const WORTH_OF_CALLING = 0.1;
/** The weight of the earlier calls in a running average. */
const MEMORY = 0.75;

/** A running average of the time of a step of work. */
class StepTime {
  #steps: number = 0;
  #ms: number = 0;

  record(steps: number, ms: number): void {
    this.#steps = MEMORY * this.#steps + steps;
    this.#ms = MEMORY * this.#ms + ms;
  }

  forget(): void {
    this.#steps = this.#ms = 0;
  }

  /** NaN before the first record. */
  get ms(): number {
    return this.#ms / this.#steps;
  }
}

/** Decides, for each call of the kernel, whether helper threads are to share the work, and starts them when they are. */
export class Team {
  readonly #kernel: TeamKernel;
  readonly #threads: Threads;
  readonly #job: Omit<HelperJob, 'thread'>;
  readonly #alone: StepTime = new StepTime();
  readonly #together: StepTime = new StepTime();
  /** The number of threads that last worked together. */
  #size: number = 1;
  #worksTogether: boolean = true;
  #interval: number = CALLS_BETWEEN_TRIES.together;
  #callsBeforeTry: number = this.#interval;
  #isTry: boolean = false;
  #lastThreads: number = 1;

  constructor(kernel: TeamKernel, threads: Threads, job: Omit<HelperJob, 'thread'>) {
    this.#kernel = kernel;
    this.#threads = threads;
    this.#job = job;
  }

  /** How many times as fast as one thread the team has lately been, if it worked in the last call. */
  get speed(): number {
    return Math.min(this.#lastThreads, Math.max(1, this.#alone.ms / this.#together.ms || 1));
  }

  /**
   * The threads for the next call. The kernel can have at most `most`, and has enough work at a time for `useful`.
   * `worth` is the size of the job over that of the least which pays for starting a helper.
   */
  threadsFor(most: number, useful: number, worth: number): number {
    const { count, isInsisted, isHelperWaiting } = this.#threads;
    const paysForHelpers = worth >= (isHelperWaiting ? WORTH_OF_CALLING : 1);
    const size = Math.min(count, most, isInsisted ? most : useful);
    if (size < 2 || !(isInsisted || paysForHelpers || this.#size > 1)) return 1;
    this.#isTry = !isInsisted && --this.#callsBeforeTry < 0;
    if (this.#worksTogether === this.#isTry) return 1;
    for (let thread = 1; thread < size; thread++) {
      if (this.#kernel.enlist(thread)) this.#threads.startHelper({ ...this.#job, thread });
    }
    this.#size = size;
    return size;
  }

  record(threads: number, steps: number, ms: number): void {
    this.#lastThreads = threads;
    const time = threads > 1 ? this.#together : this.#alone;
    // What was measured that way before is of a younger pattern.
    if (this.#isTry) time.forget();
    time.record(steps, ms);
    if (!this.#isTry) return;
    this.#isTry = false;
    const isBetterTogether = !(this.#together.ms > this.#alone.ms);
    this.#interval =
      isBetterTogether === this.#worksTogether
        ? Math.min(2 * this.#interval, CALLS_BETWEEN_TRIES.most)
        : CALLS_BETWEEN_TRIES[isBetterTogether ? 'together' : 'alone'];
    this.#callsBeforeTry = this.#interval;
    this.#worksTogether = isBetterTogether;
  }
}

/** Starts a kernel. It has a team if the workspace has threads. */
export function startWithTeam<Exports>(
  compile: (isShared: boolean) => WebAssembly.Module,
  workspace: Workspace,
  ownImports?: WebAssembly.Imports,
): { kernel: Exports; team: Team | undefined } {
  const { threads, memory } = workspace;
  const module = compile(threads !== undefined);
  const kernel = workspace.start<Exports & TeamKernel>(module, ownImports);
  return { kernel, team: threads && new Team(kernel, threads, { module, memory }) };
}

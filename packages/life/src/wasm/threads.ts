// The package starts no thread itself, since that is done differently on each platform. It is handed a way to do so.

export const MOST_THREADS = 8;
/** WebAssembly addresses 4 GB. */
export const MOST_PAGES: number = 2 ** 16;

/**
 * A helper makes an instance of `module` with `{env: {memory}, rule: {gates() {}}, 'lookup-rule': {askRule() {}}}`, and
 * calls its `help(thread)`.
 */
export interface HelperJob {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  thread: number;
}

/** Threads that may share a simulation's work. The thread that runs the simulation must be allowed to block. */
export interface Threads {
  /** The caller's own included. */
  readonly count: number;
  /** Whether to use them all on a job of any size, and however busy the machine is. */
  readonly isInsisted: boolean;
  /** Whether the next helper has been started ahead, so that a smaller job pays for it. */
  readonly isHelperWaiting?: boolean;
  /** A helper ends by itself. If it never starts, the others do its share. */
  startHelper(job: HelperJob): void;
}

/** Undefined if the system has no address space left for one. */
function newSharedMemory(): WebAssembly.Memory | undefined {
  try {
    return new WebAssembly.Memory({ initial: 2, maximum: MOST_PAGES, shared: true });
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/**
 * The threads of one run, and the memories that they share. Each kernel keeps a memory for the whole run, since its
 * helpers stay in it while another kernel works.
 */
export class Crew {
  readonly threads: Threads;
  readonly #memories: Map<object, WebAssembly.Memory | undefined> = new Map();

  constructor(threads: Threads) {
    this.threads = threads;
  }

  memoryOf(owner: object): WebAssembly.Memory | undefined {
    if (!this.#memories.has(owner)) this.#memories.set(owner, newSharedMemory());
    return this.#memories.get(owner);
  }
}

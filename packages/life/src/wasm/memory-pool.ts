// On a 64-bit machine each WebAssembly memory reserves 10 GiB of address space, however little of it is used. So all
// kernels share a few memories, and when those run out, the tenant that has been idle longest is asked to move out.
import { LabError } from '@lab/core';
import { requireWebAssembly } from './kernel';

export const MOST_MEMORIES = 4;

/** Whoever keeps something in a memory of the pool. */
export interface Tenant {
  /** Copies out what must be kept. The memory then goes to someone else. */
  moveOut(): void;
}

export interface PooledMemory {
  readonly memory: WebAssembly.Memory;
  tenant: Tenant | undefined;
  /** A reading of `clock`. */
  lastUsed: number;
}

/** The references are weak, so that a memory that has grown large goes back to the system along with its last tenant. */
let pool: WeakRef<PooledMemory>[] = [];
let clock = 0;
/** Lowered once the system has refused a memory, since asking again is slow. */
let mostMemories: number = MOST_MEMORIES;

export function markUsed(pooled: PooledMemory): void {
  pooled.lastUsed = ++clock;
}

/** Undefined if the system has no address space left for one. */
function addMemory(): PooledMemory | undefined {
  requireWebAssembly();
  try {
    const pooled = { memory: new WebAssembly.Memory({ initial: 2 }), tenant: undefined, lastUsed: 0 };
    pool.push(new WeakRef(pooled));
    return pooled;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    mostMemories = Math.max(1, pool.length);
    return undefined;
  }
}

function findMemory(): PooledMemory {
  pool = pool.filter((reference) => reference.deref());
  const idleFirst = pool.map((reference) => reference.deref() as PooledMemory).sort((a, b) => a.lastUsed - b.lastUsed);
  // The latest to fall vacant is taken, so that a simulation that changes engine stays in the pages that it has used.
  const vacant = idleFirst.findLast(({ tenant }) => !tenant);
  const found = vacant ?? (pool.length < mostMemories ? addMemory() : undefined) ?? idleFirst[0];
  if (!found) {
    const message = 'WebAssembly needs 10 GB of address space, though far less memory, and the system refused it';
    throw new LabError(
      'no-address-space',
      `${message}; raise the limit of "ulimit -v", or start Node with --disable-wasm-trap-handler`,
    );
  }
  found.tenant?.moveOut();
  return found;
}

/** The memory still holds whatever its last tenant left there. */
export function rentMemory(tenant: Tenant): PooledMemory {
  const pooled = findMemory();
  pooled.tenant = tenant;
  markUsed(pooled);
  return pooled;
}

export function returnMemory(pooled: PooledMemory): void {
  pooled.tenant = undefined;
  markUsed(pooled);
}

/** Lends a memory to work that starts no other kernel before it ends, and so is never asked to move out. */
export function withMemory<Result>(work: (memory: WebAssembly.Memory) => Result): Result {
  const pooled = findMemory();
  try {
    return work(pooled.memory);
  } finally {
    returnMemory(pooled);
  }
}

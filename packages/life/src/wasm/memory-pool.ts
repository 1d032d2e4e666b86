// On a 64-bit machine each WebAssembly memory reserves 10 GiB of address space, however little of it is used. So all
// kernels share a few memories, and when those run out, the tenant that has been idle longest is asked to move out.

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

export function markUsed(pooled: PooledMemory): void {
  pooled.lastUsed = ++clock;
}

function addMemory(): PooledMemory {
  const pooled = { memory: new WebAssembly.Memory({ initial: 2 }), tenant: undefined, lastUsed: 0 };
  pool.push(new WeakRef(pooled));
  return pooled;
}

function findMemory(): PooledMemory {
  pool = pool.filter((reference) => reference.deref());
  const idleFirst = pool.map((reference) => reference.deref() as PooledMemory).sort((a, b) => a.lastUsed - b.lastUsed);
  // The latest to fall vacant is taken, so that a simulation that changes engine stays in the pages that it has used.
  const vacant = idleFirst.findLast(({ tenant }) => !tenant);
  if (vacant) return vacant;
  if (pool.length < MOST_MEMORIES) return addMemory();
  idleFirst[0].tenant?.moveOut();
  return idleFirst[0];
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

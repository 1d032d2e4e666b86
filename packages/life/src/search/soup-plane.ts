import { KernelTemplate } from '../compiler/compile';
import { SOUPS } from '../wasm/kernels.generated';
import { markUsed, type PooledMemory, rentMemory, returnMemory, type Tenant } from '../wasm/memory-pool';
import { Workspace } from '../wasm/workspace';
import { type CellList, Clusters } from './clusters';
import { type GliderShape, gliderShapes } from './glider-shapes';
import type { SearchRule } from './search-rule';
import type { Soup } from './seeded-soup';

const TEMPLATE: KernelTemplate = new KernelTemplate(SOUPS);
/** More than the kernel's own limit on tiles lets it use. */
const MEMORY_BYTES: number = 2 ** 28;
/** The work that the plane does on one set of cells: several seconds, or some 50,000 ordinary soups. */
const MOST_TILE_STEPS: number = 2 ** 27;

/** The exports of assembly/soups. Those that can run out of memory or of steps then return 0. */
interface SoupKernel {
  start(): number;
  clear(steps: number): void;
  addGliderShape(shape: number, dx: number, dy: number): void;
  fold(turns: boolean, sumOfColumns: number, sumOfRows: number): void;
  addRow(x: number, y: number, cells: number): number;
  advance(generations: number): number;
  trace(generations: number): number;
  population(): number;
  watch(): number;
  fingerprint(): number;
  listCells(): number;
  listClusters(joinsCorners: boolean): number;
}

interface Lease {
  pooled: PooledMemory;
  kernel: SoupKernel;
}

/** The cells have become more, or more work, than a search follows. */
export class Overgrown extends Error {}

/** The cells that a soup, and a cluster of its ash, may have besides those that it gains with time. */
const SOUP_ALLOWANCE = 10_000;
export const CLUSTER_ALLOWANCE = 500_000;

/** Chaos that spreads passes this bound sooner or later. Puffers, guns and replicators stay below it. */
export function checkGrowth(population: number, generation: number, allowance: number): void {
  if (population > allowance + 4 * generation) throw new Overgrown();
}

function orOvergrown(answer: number): number {
  if (answer === 0) throw new Overgrown();
  return answer;
}

/** How far the plane advances between two looks at its growth. */
const LONGEST_STRIDE = 256;

/** Where a search runs a soup, or one cluster of its ash. Its cells last only until another kernel starts. */
export class SoupPlane implements Tenant {
  readonly rule: SearchRule;
  generation: number = 0;
  readonly #gliders: GliderShape[];
  #allowance: number = 0;
  #lease: Lease | undefined;

  constructor(rule: SearchRule) {
    this.rule = rule;
    this.#gliders = gliderShapes(rule.table);
  }

  get #held(): Lease {
    if (!this.#lease) throw new Error('the plane has lost its cells');
    return this.#lease;
  }

  moveOut(): void {
    this.#lease = undefined;
  }

  /** Gives the memory back. The plane may be used again. */
  release(): void {
    if (this.#lease) returnMemory(this.#lease.pooled);
    this.moveOut();
  }

  /** Starts afresh with these cells. */
  load(lists: readonly CellList[], generation: number = 0): void {
    const kernel = this.#cleared(generation, MOST_TILE_STEPS);
    for (const cells of lists) {
      for (let index = 0; index < cells.length; index += 2)
        orOvergrown(kernel.addRow(cells[index], cells[index + 1], 1));
    }
    this.#allowance = CLUSTER_ALLOWANCE;
  }

  /** Starts afresh with a soup, in the place that apgsearch gives it. Of a soup with a mirror, only half is stepped. */
  loadSoup({ rows, top, mirror }: Soup, tileSteps: number = MOST_TILE_STEPS): void {
    const kernel = this.#cleared(0, tileSteps);
    if (mirror) kernel.fold(mirror.turns, mirror.sumOfColumns, mirror.sumOfRows);
    for (let y = mirror ? 0 : top; y < top + rows.length; y++) orOvergrown(kernel.addRow(0, y, rows[y - top]));
    this.#allowance = SOUP_ALLOWANCE;
  }

  /** Returns the population reached. An even number of generations is much the quicker. */
  advance(generations: number): number {
    const { kernel } = this.#held;
    for (let left = generations; ; left -= LONGEST_STRIDE) {
      const stride = Math.min(left, LONGEST_STRIDE);
      orOvergrown(kernel.advance(stride));
      this.generation += stride;
      const population = kernel.population();
      checkGrowth(population, this.generation, this.#allowance);
      if (stride === left) return population;
    }
  }

  /** Returns a function that gives a fingerprint of the cells within some 3,000 of the origin, as they then are. */
  watch(): () => number {
    orOvergrown(this.#held.kernel.watch());
    return this.#held.kernel.fingerprint;
  }

  cells(): CellList {
    return this.#read(this.#held.kernel.listCells()).cellsAt(0);
  }

  /** Advances by an even number of generations, and groups the live cells by the trails that they left meanwhile. */
  clustersAfter(generations: number): Clusters {
    orOvergrown(this.#held.kernel.trace(generations));
    this.generation += generations;
    return this.#read(this.#held.kernel.listClusters(this.rule.joinsCorners));
  }

  #cleared(generation: number, tileSteps: number): SoupKernel {
    this.#lease ??= this.#start();
    markUsed(this.#lease.pooled);
    this.#lease.kernel.clear(tileSteps);
    this.generation = generation;
    return this.#lease.kernel;
  }

  #start(): Lease {
    const module = TEMPLATE.compileFor(this.rule.parsed);
    const pooled = rentMemory(this);
    const workspace = new Workspace(pooled.memory, MEMORY_BYTES);
    const kernel = workspace.start<SoupKernel>(module);
    if (!kernel.start()) {
      returnMemory(pooled);
      throw workspace.outOfMemory();
    }
    for (const { shape, dx, dy } of this.#gliders) kernel.addGliderShape(shape, dx, dy);
    return { pooled, kernel };
  }

  #read(address: number): Clusters {
    return new Clusters(new Int32Array(this.#held.pooled.memory.buffer, orOvergrown(address)));
  }
}

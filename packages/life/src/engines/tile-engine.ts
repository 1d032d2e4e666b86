import { LabError } from '@lab/core';
import type { Bounds } from '../cells/bounds';
import { assemble } from '../cells/builder';
import { Cells } from '../cells/cells';
import { countLeaves, isWithinNumbers } from '../cells/measure';
import { LEAF_SIDE, planesFor, type Quadtree, visitLeaves } from '../cells/quadtree';
import { recentre } from '../cells/recentre';
import { type Grid, gridBounds } from '../grids/grid';
import { least } from '../numbers';
import type { ParsedPattern } from '../pattern/pattern';
import { MOST_THREADS } from '../wasm/threads';
import type { Workspace } from '../wasm/workspace';
import type { Engine } from './engine';
import type { Team } from './team';

/** What assembly/tiles, assembly/lookup and assembly/ranged all export. */
export interface TileKernel {
  transfer: WebAssembly.Global;
  transferPlace: WebAssembly.Global;
  putBlock(column: number, row: number): number;
  takeBlock(previous: number): number;
  run(generations: number, budget: number, threads: number): number;
  flip(): void;
  isSettled(): number;
  isOutOfMemory(): number;
  tileCount(): number;
  tileSteps(): number;
  population(): number;
}

/** The cell that a kernel calls (0, 0). */
export interface Origin {
  x: bigint;
  y: bigint;
}

/** A kernel that has been started, and what is particular to it. */
export interface Tiling {
  kernel: TileKernel;
  /** For 32×32 cells. */
  bytesPerTile: number;
  /** Whether the tiles must start at the corner of the grid. */
  startsAtCorner: boolean;
  /** Empties the kernel and gives it its rule and grid. False if there is too little memory. */
  reset(origin: Origin): boolean;
  team?: Team;
}

/** About a millisecond's worth, between looks at the clock. */
const TILES_PER_CALL = 20_000;
/** In tile steps. A helper takes some 40 ms to start and slows the leader meanwhile, so a smaller job gains nothing. */
const LEAST_SHARED_JOB = 4e6;
/** With fewer awake tiles than this for each thread, meeting after every round costs more than sharing gains. */
const LEAST_TILES_EACH = 150;
const MAX_GENERATIONS_PER_CALL: bigint = 2n ** 30n;

/** The cells in a tree whose leaves start at the corner of a grid. */
function alignedWith(grid: Grid, cells: Cells): Cells {
  const { tree } = cells;
  const corner = gridBounds(grid, null);
  const [dx, dy] = [grid.width ? corner.x - tree.x : 0n, grid.height ? corner.y - tree.y : 0n].map(
    (distance) => distance % BigInt(LEAF_SIDE),
  );
  if (dx === 0n && dy === 0n) return cells;
  // The middle of a root above a leaf is always the corner of a leaf.
  return new Cells(recentre(tree, tree.x + dx + BigInt(2 * LEAF_SIDE), tree.y + dy + BigInt(2 * LEAF_SIDE)));
}

/** A corner of a leaf: that of the grid on its bounded sides, if one is given, and else the last before the cells. */
function originOf({ tree, bounds }: Cells, grid: Grid | null): Origin {
  const corner = grid && gridBounds(grid, null);
  const before = (first: bigint, edge: bigint): bigint => first - ((first - edge) % BigInt(LEAF_SIDE));
  return {
    x: corner && grid.width ? corner.x : before(bounds?.x ?? tree.x, tree.x),
    y: corner && grid.height ? corner.y : before(bounds?.y ?? tree.y, tree.y),
  };
}

/**
 * For each row of leaves, their numbers, each followed by its left edge. Tiles that are added row by row lie in memory
 * in the order in which they are stepped, so the processor fetches them ahead.
 */
function leavesByRow(tree: Quadtree, area: Bounds): Map<number, number[]> {
  const rows = new Map<number, number[]>();
  visitLeaves(tree, area, (leaf, left, top) => {
    const row = rows.get(top);
    if (row) row.push(leaf, left);
    else rows.set(top, [leaf, left]);
  });
  return rows;
}

/** Drives a kernel that steps every generation in tiles, and skips the parts that have settled. */
export class TileEngine implements Engine {
  readonly #workspace: Workspace;
  readonly #kernel: TileKernel;
  readonly #planes: number;
  readonly #team: Team | undefined;
  /** The tiles that were awake in a generation of the last call. */
  #awake: number;
  readonly #origin: Origin;

  constructor({ cells, rule }: ParsedPattern, workspace: Workspace, { kernel, team, ...tiling }: Tiling) {
    if (!isWithinNumbers(cells.bounds)) {
      throw new LabError('too-large', 'the cells lie too far apart for the tile engine');
    }
    // A small tree may stand for any number of tiles, which must not be laid out only to find that they do not fit.
    if (countLeaves(cells.tree) * tiling.bytesPerTile > workspace.bytes) throw workspace.outOfMemory();
    const anchor = tiling.startsAtCorner ? rule.grid : null;
    const laidOut = anchor ? alignedWith(anchor, cells) : cells;
    this.#origin = originOf(laidOut, anchor);
    this.#workspace = workspace;
    this.#planes = planesFor(rule.states);
    this.#kernel = kernel;
    if (!tiling.reset(this.#origin)) throw workspace.outOfMemory();
    this.#load(laidOut);
    this.#team = team;
    this.#awake = kernel.tileCount();
  }

  get tileCount(): number {
    return this.#kernel.tileCount();
  }

  get work(): number {
    return this.#kernel.tileSteps();
  }

  get population(): number {
    return this.#kernel.population();
  }

  advance(generations: bigint, milliseconds: number): bigint {
    const kernel = this.#kernel;
    const deadline = performance.now() + milliseconds;
    let left = generations;
    do {
      if (kernel.isSettled()) {
        if (left & 1n) kernel.flip();
        return generations;
      }
      left -= BigInt(this.#run(Number(least(left, MAX_GENERATIONS_PER_CALL))));
    } while (left > 0n && !kernel.isOutOfMemory() && performance.now() < deadline);
    if (left === generations && kernel.isOutOfMemory()) throw this.#workspace.outOfMemory();
    return generations - left;
  }

  #run(generations: number): number {
    const kernel = this.#kernel;
    const team = this.#team;
    if (!team) return kernel.run(generations, TILES_PER_CALL, 1);
    const useful = Math.floor(this.#awake / LEAST_TILES_EACH);
    const threads = team.threadsFor(MOST_THREADS, useful, (this.#awake * generations) / LEAST_SHARED_JOB);
    const [stepsBefore, started] = [kernel.tileSteps(), performance.now()];
    const done = kernel.run(generations, threads * TILES_PER_CALL, threads);
    const steps = kernel.tileSteps() - stepsBefore;
    team.record(threads, steps, performance.now() - started);
    this.#awake = steps / Math.max(1, done);
    return done;
  }

  get teamSpeed(): number {
    return this.#team?.speed ?? 1;
  }

  cells(): Cells {
    const kernel = this.#kernel;
    const words = this.#planes * LEAF_SIDE;
    const block = new Int32Array(this.#workspace.buffer, kernel.transfer.value, words);
    const place = new Float64Array(this.#workspace.buffer, kernel.transferPlace.value, 2);
    const leaves = new Int32Array((kernel.tileCount() + 1) * words);
    const columns = [0];
    const rows = [0];
    for (let tile = kernel.takeBlock(0); tile !== 0; tile = kernel.takeBlock(tile)) {
      leaves.set(block, columns.length * words);
      columns.push(place[0]);
      rows.push(place[1]);
    }
    const tree = assemble(leaves.slice(0, columns.length * words), this.#planes, columns, rows);
    return new Cells(tree).translate(this.#origin.x, this.#origin.y);
  }

  #load({ tree, bounds }: Cells): void {
    if (!bounds) return;
    const { x, y } = this.#origin;
    const area = { x, y, width: bounds.x + bounds.width - x, height: bounds.y + bounds.height - y };
    const words = Math.min(tree.planes, this.#planes) * LEAF_SIDE;
    let block = new Int32Array(this.#workspace.buffer, this.#kernel.transfer.value, this.#planes * LEAF_SIDE).fill(0);
    for (const [top, row] of leavesByRow(tree, area)) {
      for (let at = 0; at < row.length; at += 2) {
        // The view empties when the memory grows.
        if (block.length === 0) block = new Int32Array(this.#workspace.buffer, this.#kernel.transfer.value, words);
        const start = row[at] * tree.planes * LEAF_SIDE;
        block.set(tree.leaves.subarray(start, start + words));
        if (!this.#kernel.putBlock(row[at + 1] / LEAF_SIDE, top / LEAF_SIDE)) throw this.#workspace.outOfMemory();
      }
    }
  }
}

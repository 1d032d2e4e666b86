import { LabError } from '@lab/core';
import { assemble } from '../../cells/builder';
import { Cells } from '../../cells/cells';
import { countLeaves, isWithinNumbers } from '../../cells/measure';
import { LEAF_SIDE, planesFor, visitLeaves } from '../../cells/quadtree';
import { type Grid, gridBounds } from '../../grids/grid';
import { gridSeams } from '../../grids/seams';
import type { ParsedPattern } from '../../pattern/pattern';
import type { BitTransition, LookupTransition } from '../../rules/parsed-rule';
import type { Workspace } from '../../wasm/workspace';
import type { Engine } from '../engine';

/** The exports of assembly/tiles and of assembly/lookup. */
export interface TileKernel {
  transfer: WebAssembly.Global;
  transferPlace: WebAssembly.Global;
  reset(states: number, neighbours: number, parity: number, memoryLimit: number): number;
  setGrid(left: number, top: number, right: number, bottom: number): void;
  addSeam(...seam: (number | boolean)[]): void;
  putBlock(column: number, row: number): number;
  takeBlock(previous: number): number;
  run(generations: number, budget: number): number;
  flip(): void;
  isSettled(): number;
  isOutOfMemory(): number;
  tileCount(): number;
  tileSteps(): number;
  population(): number;
}

/** Where the open sides of the universe are put: farther than any pattern gets, one generation at a time. */
const FAR: number = 2 ** 60;
/** About a millisecond's worth, between looks at the clock. */
const TILES_PER_CALL = 20_000;
const MAX_GENERATIONS_PER_CALL: bigint = 2n ** 30n;

/** Drives a kernel that steps every generation in tiles of 32×32 cells, and skips the parts that have settled. */
export class TileEngine implements Engine {
  readonly #workspace: Workspace;
  readonly #kernel: TileKernel;
  readonly #planes: number;
  /** The cell that the kernel calls (0, 0). */
  readonly #origin: { x: bigint; y: bigint };

  constructor(
    { cells, rule, generation }: ParsedPattern<BitTransition | LookupTransition>,
    workspace: Workspace,
    kernel: TileKernel,
    bytesPerTile: number,
  ) {
    if (!isWithinNumbers(cells.bounds)) {
      throw new LabError('too-large', 'the cells lie too far apart for the tile engine');
    }
    const { tree, bounds } = cells;
    // A small tree may stand for any number of tiles, which must not be laid out only to find that they do not fit.
    if (countLeaves(tree) * bytesPerTile > workspace.bytes) throw workspace.outOfMemory();
    const inLeaves = (offset: bigint): bigint => offset - (offset % BigInt(LEAF_SIDE));
    this.#origin = bounds
      ? { x: tree.x + inLeaves(bounds.x - tree.x), y: tree.y + inLeaves(bounds.y - tree.y) }
      : { x: 0n, y: 0n };
    this.#workspace = workspace;
    this.#planes = planesFor(rule.states);
    this.#kernel = kernel;
    if (!this.#kernel.reset(rule.states, rule.transition.neighbours, Number(generation & 1n), workspace.bytes))
      throw workspace.outOfMemory();
    this.#shapeUniverse(rule.grid);
    this.#load(cells);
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
      const batch = left < MAX_GENERATIONS_PER_CALL ? left : MAX_GENERATIONS_PER_CALL;
      left -= BigInt(kernel.run(Number(batch), TILES_PER_CALL));
    } while (left > 0n && !kernel.isOutOfMemory() && performance.now() < deadline);
    if (left === generations && kernel.isOutOfMemory()) throw this.#workspace.outOfMemory();
    return generations - left;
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
    const tree = assemble(leaves.subarray(0, columns.length * words), this.#planes, columns, rows);
    return new Cells(tree).translate(this.#origin.x, this.#origin.y);
  }

  #shapeUniverse(grid: Grid | null): void {
    if (!grid) {
      this.#kernel.setGrid(-FAR, -FAR, FAR, FAR);
      return;
    }
    const corner = gridBounds(grid, null);
    const left = grid.width ? Number(corner.x - this.#origin.x) : 0;
    const top = grid.height ? Number(corner.y - this.#origin.y) : 0;
    const [firstColumn, lastColumn] = grid.width ? [left, left + grid.width - 1] : [-FAR, FAR];
    const [firstRow, lastRow] = grid.height ? [top, top + grid.height - 1] : [-FAR, FAR];
    this.#kernel.setGrid(firstColumn, firstRow, lastColumn, lastRow);
    for (const { from, to, length, sign, shift } of gridSeams(grid, FAR)) {
      const [source, ghost] = [from, to].map(({ isRow, line, start }) =>
        isRow ? [true, top + line, left + start] : [false, left + line, top + start],
      );
      this.#kernel.addSeam(...source, length, ...ghost, sign, shift);
    }
  }

  #load({ tree, bounds }: Cells): void {
    if (!bounds) return;
    const { x, y } = this.#origin;
    const area = { x, y, width: bounds.x + bounds.width - x, height: bounds.y + bounds.height - y };
    const words = Math.min(tree.planes, this.#planes) * LEAF_SIDE;
    let block = new Int32Array(this.#workspace.buffer, this.#kernel.transfer.value, this.#planes * LEAF_SIDE).fill(0);
    visitLeaves(tree, area, (leaf, left, top) => {
      // The view empties when the memory grows.
      if (block.length === 0) block = new Int32Array(this.#workspace.buffer, this.#kernel.transfer.value, words);
      const start = leaf * tree.planes * LEAF_SIDE;
      block.set(tree.leaves.subarray(start, start + words));
      if (!this.#kernel.putBlock(left / LEAF_SIDE, top / LEAF_SIDE)) throw this.#workspace.outOfMemory();
    });
  }
}

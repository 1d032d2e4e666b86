import { LabError } from '@lab/core';
import { assemble } from '../../cells/builder';
import { Cells } from '../../cells/cells';
import { countLeaves, isWithinNumbers } from '../../cells/measure';
import { LEAF_SIDE, planesFor, withRoom } from '../../cells/quadtree';
import { rowsOfRuns } from '../../cells/runs';
import { gridBounds } from '../../grids/grid';
import type { ParsedPattern } from '../../pattern/pattern';
import type { ParsedRule, RangedTransition } from '../../rules/parsed-rule';
import { Kernel } from '../../wasm/kernel';
import { RANGED } from '../../wasm/kernels.generated';
import type { Workspace } from '../../wasm/workspace';
import type { Engine, EngineType } from '../engine';
import type { RangedKernel } from './kernel';
import { type Tile, TileStore } from './tile-store';
import { Axis, enclose, type Rectangle } from './tiling';
import { CountingWindow, type Piece, TILE_STEPS_PER_RECTANGLE } from './window';

const KERNEL: Kernel = /* @__PURE__ */ new Kernel(RANGED);
const LEAST_TILE_SIDE = 64;
/** A grid up to this wide and high is one tile, which saves all the margins between tiles. */
const LARGEST_WHOLE_GRID = 256;
/** The kernel's rows have room for this many cells. */
const MOST_TILE_SIDE = 1024;
/** Two generations of 32×32 states. */
const BYTES_PER_LEAF = 2048;
/** Empty tiles are looked for when a quarter more are in use than after the last look. */
const SWEEP_GROWTH = 1.25;

/** A tile is several times as wide as the range, so that the margins of its window cost little. */
function tileSideFor({ range, grid }: ParsedRule): number {
  const extent = grid?.width && grid.height ? Math.max(grid.width, grid.height) : Number.POSITIVE_INFINITY;
  const wanted = Math.max(LEAST_TILE_SIDE, 8 * range, extent <= LARGEST_WHOLE_GRID ? extent : 0);
  return Math.min(MOST_TILE_SIDE, 2 ** Math.ceil(Math.log2(wanted)));
}

/**
 * Steps only the rectangles in which a cell can see a change. Each is counted through running sums over a window, so
 * a cell costs the same at any range. See assembly/ranged.
 */
class RangedEngine implements Engine {
  readonly #workspace: Workspace;
  readonly #kernel: RangedKernel;
  readonly #rule: ParsedRule<RangedTransition>;
  readonly #store: TileStore;
  readonly #window: CountingWindow;
  readonly #tileSide: number;
  readonly #across: Axis;
  readonly #down: Axis;
  /** The cell that is (0, 0) among the tiles. */
  readonly #origin: { x: bigint; y: bigint };
  #parity: number;
  #changedTiles: Tile[] = [];
  #sweepAt: number = 0;

  constructor({ cells, rule, generation }: ParsedPattern<RangedTransition>, workspace: Workspace) {
    if (!isWithinNumbers(cells.bounds))
      throw new LabError('too-large', 'the cells lie too far apart for a ranged rule');
    if (countLeaves(cells.tree) * BYTES_PER_LEAF > workspace.bytes) throw workspace.outOfMemory();
    const { grid } = rule;
    this.#workspace = workspace;
    this.#rule = rule;
    this.#parity = Number(generation & 1n);
    this.#tileSide = tileSideFor(rule);
    this.#across = new Axis(this.#tileSide, grid, 'width');
    this.#down = new Axis(this.#tileSide, grid, 'height');
    // On the plane, the origin is on even coordinates, so that triangles keep the way up that they have.
    const { x = 0n, y = 0n } = cells.bounds ?? {};
    this.#origin = grid ? gridBounds(grid, null) : { x: x & ~1n, y: y & ~1n };

    this.#kernel = workspace.start(KERNEL.module);
    this.#store = new TileStore(this.#kernel, workspace, this.#tileSide);
    this.#window = new CountingWindow(this.#kernel, workspace, this.#store, rule);
    this.#load(cells);
  }

  get work(): number {
    return this.#window.work;
  }

  get population(): number {
    let count = 0;
    for (const { now } of this.#store.tiles) count += this.#kernel.countCells(now);
    return count;
  }

  get tileCount(): number {
    return this.#store.tiles.size * (this.#tileSide / LEAF_SIDE) ** 2;
  }

  advance(generations: bigint, milliseconds: number): bigint {
    const deadline = performance.now() + milliseconds;
    let done = 0n;
    do {
      if (this.#changedTiles.length === 0) return generations;
      try {
        this.#stepGeneration();
      } catch (error) {
        // What was done is reported first. The next call meets the same error.
        if (done > 0n) break;
        throw error;
      }
      done++;
    } while (done < generations && performance.now() < deadline);
    return done;
  }

  cells(): Cells {
    const planes = planesFor(this.#rule.states);
    const words = planes * LEAF_SIDE;
    const block = new Int32Array(this.#workspace.buffer, this.#kernel.transfer.value, words);
    const blocksPerSide = this.#tileSide / LEAF_SIDE;
    let leaves: Int32Array = new Int32Array(words);
    const columns = [0];
    const rows = [0];
    for (const tile of this.#store.tiles) {
      for (let index = 0; index < blocksPerSide ** 2; index++) {
        const column = index % blocksPerSide;
        const row = Math.floor(index / blocksPerSide);
        if (!this.#kernel.takeBlock(tile.now + LEAF_SIDE * (row * this.#tileSide + column), planes)) continue;
        leaves = withRoom(leaves, (columns.length + 1) * words);
        leaves.set(block, columns.length * words);
        columns.push(tile.column * blocksPerSide + column);
        rows.push(tile.row * blocksPerSide + row);
      }
    }
    const tree = assemble(leaves.subarray(0, columns.length * words), planes, columns, rows);
    return new Cells(tree).translate(this.#origin.x, this.#origin.y);
  }

  #load({ tree, bounds }: Cells): void {
    if (!bounds) return;
    const { x, y } = this.#origin;
    const frame = { x, y, width: bounds.x + bounds.width - x, height: bounds.y + bounds.height - y };
    let memory = new Uint8Array(0);
    for (const { y: row, runs } of rowsOfRuns(tree, frame)) {
      const [down] = this.#down.cut(row, row + 1);
      for (let index = 0; index < runs.length; index += 3) {
        for (const { tile: column, inTile, length } of this.#across.cut(runs[index], runs[index] + runs[index + 1])) {
          const tile = this.#store.findOrAdd(column, down.tile);
          // The view empties when the memory grows.
          if (memory.length === 0) memory = new Uint8Array(this.#workspace.buffer);
          const start = tile.now + down.inTile * this.#tileSide + inTile;
          memory.fill(runs[index + 2], start, start + length);
          tile.live = enclose(tile.live, inTile, down.inTile, inTile + length, down.inTile + 1);
        }
      }
    }
    this.#changedTiles = [...this.#store.tiles];
    for (const tile of this.#changedTiles) tile.changed = { ...(tile.live as Rectangle) };
  }

  #stepGeneration(): void {
    const dueTiles = this.#findDueTiles();
    this.#window.beginGeneration(this.#parity);
    // Stepping a tile changes its live box, so what each tile can see is settled first.
    const sights = dueTiles.map((tile) => this.#piecesSeenBy(tile));
    this.#changedTiles = [];
    for (let index = 0; index < dueTiles.length; index++) {
      const tile = dueTiles[index];
      this.#window.step(tile, tile.due as Rectangle, sights[index]);
      tile.due = undefined;
    }
    for (const tile of dueTiles) this.#takeOnChanges(tile);
    this.#parity ^= 1;
    if (this.#store.tiles.size > this.#sweepAt) this.#freeEmptyTiles();
  }

  /** Gives each tile within reach of a change its `due` rectangle. Only this can run out of memory. */
  #findDueTiles(): Tile[] {
    const { reachX, reachY } = this.#rule.transition;
    const dueTiles: Tile[] = [];
    try {
      for (const { column, row, changed } of this.#changedTiles) {
        const { left, top, right, bottom } = changed as Rectangle;
        const x = column * this.#tileSide;
        const y = row * this.#tileSide;
        const columns = this.#across.cut(x + left - reachX, x + right + reachX);
        for (const down of this.#down.cut(y + top - reachY, y + bottom + reachY)) {
          for (const across of columns) {
            const tile = this.#store.findOrAdd(across.tile, down.tile);
            if (!tile.due) dueTiles.push(tile);
            tile.due = enclose(
              tile.due,
              across.inTile,
              down.inTile,
              across.inTile + across.length,
              down.inTile + down.length,
            );
          }
        }
      }
    } catch (error) {
      for (const tile of dueTiles) tile.due = undefined;
      throw error;
    }
    return dueTiles;
  }

  /** The live cells that are within reach of a tile's `due` rectangle. */
  #piecesSeenBy({ column, row, due }: Tile): Piece[] {
    const { reachX, reachY } = this.#rule.transition;
    const { left, top, right, bottom } = due as Rectangle;
    const x = column * this.#tileSide;
    const y = row * this.#tileSide;
    const columns = this.#across.cut(x + left - reachX, x + right + reachX);
    const pieces: Piece[] = [];
    for (const down of this.#down.cut(y + top - reachY, y + bottom + reachY)) {
      for (const across of columns) {
        const source = this.#store.find(across.tile, down.tile);
        if (!source?.live) continue;
        const firstColumn = Math.max(source.live.left, across.inTile);
        const firstRow = Math.max(source.live.top, down.inTile);
        const width = Math.min(source.live.right, across.inTile + across.length) - firstColumn;
        const height = Math.min(source.live.bottom, down.inTile + down.length) - firstRow;
        if (width <= 0 || height <= 0) continue;
        const seenLeft = left - reachX + across.inWhole + firstColumn - across.inTile;
        const seenTop = top - reachY + down.inWhole + firstRow - down.inTile;
        const address = source.now + firstRow * this.#tileSide + firstColumn;
        pieces.push({ left: seenLeft, top: seenTop, right: seenLeft + width, bottom: seenTop + height, address });
      }
    }
    return pieces;
  }

  #takeOnChanges(tile: Tile): void {
    const { now, next, changed, live } = tile;
    if (changed) {
      const corner = changed.top * this.#tileSide + changed.left;
      this.#kernel.copy(next + corner, now + corner, changed.right - changed.left, changed.bottom - changed.top);
    }
    // Where odd and even generations step differently, cells that did not change this time may do so next time.
    if (live && this.#rule.backgroundPeriod > 1)
      tile.changed = enclose(changed, live.left, live.top, live.right, live.bottom);
    if (tile.changed) this.#changedTiles.push(tile);
  }

  #freeEmptyTiles(): void {
    for (const tile of this.#store.tiles) {
      if (tile.changed) continue;
      if (!tile.live || this.#kernel.countCells(tile.now) === 0) this.#store.remove(tile);
    }
    this.#sweepAt = SWEEP_GROWTH * this.#store.tiles.size + 8;
  }
}

export const ranged: EngineType<RangedTransition> = {
  title: 'the ranged engine',
  gait: 'steady',
  transition: 'ranged',
  objection: (): undefined => undefined,
  mayFit: ({ cells }: ParsedPattern, tiles: number, bytes: number): boolean =>
    isWithinNumbers(cells.bounds) && tiles * BYTES_PER_LEAF < bytes,
  generationCost: (_: ParsedPattern, tiles: number): number => tiles * TILE_STEPS_PER_RECTANGLE,
  start: (pattern: ParsedPattern<RangedTransition>, workspace: Workspace): Engine =>
    new RangedEngine(pattern, workspace),
};

import type { Workspace } from '../../wasm/workspace';
import type { RangedKernel } from './kernel';
import type { Rectangle } from './tiling';

/** The kernel may read and write a vector past the end of anything. */
const SLACK_BYTES = 64;

export interface Tile {
  readonly column: number;
  readonly row: number;
  /** The addresses of its states, and of room for the next generation's. */
  readonly now: number;
  readonly next: number;
  // The boxes count from the tile's corner.
  /** Around all its cells, and perhaps more. */
  live: Rectangle | undefined;
  /** Around the cells that have just changed. */
  changed: Rectangle | undefined;
  /** Around the cells that can see a change, while a generation is being worked out. */
  due: Rectangle | undefined;
}

/** Hands out the kernel's memory, and finds tiles by their place. */
export class TileStore {
  readonly tileSide: number;
  readonly tiles: Set<Tile> = new Set();
  readonly #byRow: Map<number, Map<number, Tile>> = new Map();
  readonly #freed: number[] = [];
  readonly #kernel: RangedKernel;
  readonly #workspace: Workspace;
  readonly #tileBytes: number;
  #firstUnused: number;

  constructor(kernel: RangedKernel, workspace: Workspace, tileSide: number) {
    this.#kernel = kernel;
    this.#workspace = workspace;
    this.#firstUnused = kernel.firstFreeByte();
    this.tileSide = tileSide;
    this.#tileBytes = tileSide * tileSide;
  }

  allocate(bytes: number): number {
    const start = this.#firstUnused;
    const end = start + 64 * Math.ceil(bytes / 64) + SLACK_BYTES;
    if (end > this.#workspace.bytes || !this.#kernel.reserve(end)) throw this.#workspace.outOfMemory();
    this.#firstUnused = end;
    return start;
  }

  /** Copies numbers into the memory, and returns their address. */
  store(numbers: number[]): number {
    const start = this.allocate(4 * numbers.length);
    new Int32Array(this.#workspace.buffer, start, numbers.length).set(numbers);
    return start;
  }

  find(column: number, row: number): Tile | undefined {
    return this.#byRow.get(row)?.get(column);
  }

  findOrAdd(column: number, row: number): Tile {
    return this.find(column, row) ?? this.#add(column, row);
  }

  remove(tile: Tile): void {
    const others = this.#byRow.get(tile.row);
    others?.delete(tile.column);
    if (others?.size === 0) this.#byRow.delete(tile.row);
    this.tiles.delete(tile);
    this.#freed.push(tile.now);
  }

  #add(column: number, row: number): Tile {
    const now = this.#freed.pop() ?? this.allocate(2 * this.#tileBytes + SLACK_BYTES);
    this.#kernel.clear(now, this.#tileBytes);
    const tile = {
      column,
      row,
      now,
      next: now + this.#tileBytes + SLACK_BYTES,
      live: undefined,
      changed: undefined,
      due: undefined,
    };
    this.#byRow.set(row, (this.#byRow.get(row) ?? new Map<number, Tile>()).set(column, tile));
    this.tiles.add(tile);
    return tile;
  }
}

import { MAX_SIDE } from './frame';

/**
 * A row of pixels, as runs of one colour. Cells make long runs and equal rows, so nothing in this package visits single
 * pixels. Each run is packed into one number, which `colorOf` and `endOf` read.
 */
export type Row = Int32Array;

/** Rows from the top. Equal rows next to each other often share one array, which lets later steps skip them. */
export type Picture = Row[];

export function colorOf(run: number): number {
  return run & 255;
}

/** The pixel after a run's last. */
export function endOf(run: number): number {
  return run >> 8;
}

const POOL_LENGTH: number = 2 ** 16;

/** Builds one row after another. */
export class RowBuilder {
  /** The width in pixels, which may be changed between rows. */
  width: number;
  /** Rows are cut from pools, which are used again so that a long film leaves no garbage. */
  readonly #pools: Int32Array[] = [];
  #poolsInUse: number = 0;
  #pool: Int32Array = new Int32Array(0);
  /** Where in the pool the current row starts, and where its next run goes. */
  #start: number = 0;
  #next: number = 0;
  /** The colour of the last run, or -1 at the start of a row. */
  #color: number = -1;

  constructor(width: number) {
    this.width = width;
    this.#makeRoom();
  }

  /** Paints on in `color` up to the pixel before `end`. `end` must lie past what is painted, and within the row. */
  paint(color: number, end: number): void {
    // A new colour starts a run, and the same one lengthens the last. This is written without a branch, since the
    // processor cannot predict the colours of a random soup.
    this.#next += Number(color !== this.#color);
    this.#pool[this.#next - 1] = (end << 8) | color;
    this.#color = color;
  }

  /** `paint` for an `end` that may lie anywhere. */
  paintClipped(color: number, end: number): void {
    const painted = this.#next > this.#start ? endOf(this.#pool[this.#next - 1]) : 0;
    const clipped = Math.min(end, this.width);
    if (clipped > painted) this.paint(color, clipped);
  }

  /** Fills what is left of the row with `color`, and returns the row. */
  finish(color: number): Row {
    this.paintClipped(color, this.width);
    const row = this.#pool.subarray(this.#start, this.#next);
    this.#start = this.#next;
    this.#color = -1;
    this.#makeRoom();
    return row;
  }

  /** Lets new rows overwrite all those built so far. */
  recycle(): void {
    this.#poolsInUse = 0;
    this.#takePool();
  }

  /** Makes sure that the widest row possible fits in what is left of the pool. */
  #makeRoom(): void {
    if (this.#start + MAX_SIDE > this.#pool.length) this.#takePool();
  }

  #takePool(): void {
    this.#pools[this.#poolsInUse] ??= new Int32Array(POOL_LENGTH);
    this.#pool = this.#pools[this.#poolsInUse];
    this.#poolsInUse++;
    this.#start = 0;
    this.#next = 0;
  }
}

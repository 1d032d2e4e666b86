import { MAX_SIDE } from './frame';

/**
 * A row of pixels as runs of one colour. A run is `(end << 8) | colour`, where `end` is the pixel after its last.
 * Cells make long runs and equal rows, so nothing in this package visits single pixels; equal rows share one array.
 */
export type Row = Int32Array;

export type Picture = Row[];

const POOL_LENGTH: number = 2 ** 16;

/** Builds one row after another. */
export class RowBuilder {
  /** It may change between rows. */
  width: number;
  /** Rows are cut from pools, which are used again so that a long film leaves no garbage. */
  readonly #pools: Int32Array[] = [];
  #poolsInUse: number = 0;
  #pool: Int32Array = new Int32Array(0);
  #start: number = 0;
  #next: number = 0;
  #color: number = -1;

  constructor(width: number) {
    this.width = width;
    this.#makeRoom();
  }

  /** Goes on in `color` up to the pixel before `end`, which lies past all that is painted and within the row. */
  paint(color: number, end: number): void {
    // No branch, since a soup's colours cannot be predicted.
    this.#next += Number(color !== this.#color);
    this.#pool[this.#next - 1] = (end << 8) | color;
    this.#color = color;
  }

  /** `paint` for an `end` that may lie anywhere. */
  paintClipped(color: number, end: number): void {
    const painted = this.#next > this.#start ? this.#pool[this.#next - 1] >> 8 : 0;
    if (Math.min(end, this.width) > painted) this.paint(color, Math.min(end, this.width));
  }

  /** Fills what is left with `color`. */
  finish(color: number): Row {
    this.paintClipped(color, this.width);
    const row = this.#pool.subarray(this.#start, this.#next);
    this.#start = this.#next;
    this.#color = -1;
    this.#makeRoom();
    return row;
  }

  /** Gives up all the rows built so far. */
  recycle(): void {
    this.#poolsInUse = 0;
    this.#start = POOL_LENGTH;
    this.#makeRoom();
  }

  #makeRoom(): void {
    if (this.#start + MAX_SIDE <= this.#pool.length) return;
    this.#pools[this.#poolsInUse] ??= new Int32Array(POOL_LENGTH);
    this.#pool = this.#pools[this.#poolsInUse++];
    this.#start = this.#next = 0;
  }
}

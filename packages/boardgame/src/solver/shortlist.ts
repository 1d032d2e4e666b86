import type { Swap } from './explorer';

/** A set of 32-bit hashes in fixed memory. A newcomer may push an older one out, which costs only repeated work. */
export class RecentHashes {
  readonly #slots: Int32Array;

  constructor(expected: number) {
    // The table is a power of two, four to eight times the expected count, and at most 32 MB.
    const bitsInExpected = 32 - Math.clz32(expected);
    this.#slots = new Int32Array(2 ** Math.min(23, bitsInExpected + 2));
  }

  has(hash: number): boolean {
    return this.#slots[hash & (this.#slots.length - 1)] === hash;
  }

  add(hash: number): void {
    this.#slots[hash & (this.#slots.length - 1)] = hash;
  }
}

/** The cheapest moves offered so far, up to a fixed number. A move is an index into the public arrays. */
export class Shortlist {
  size: number = 0;
  readonly costs: Int32Array;
  readonly hashes: Int32Array;
  /** Which position of the beam the move is made in. */
  readonly parents: Int32Array;
  readonly swaps: Int32Array;
  readonly makesSquare: Uint8Array;
  /** The moves as a heap, the dearest on top, counted from 1. */
  readonly #heap: Int32Array;

  constructor(capacity: number) {
    this.costs = new Int32Array(capacity);
    this.hashes = new Int32Array(capacity);
    this.parents = new Int32Array(capacity);
    this.swaps = new Int32Array(capacity);
    this.makesSquare = new Uint8Array(capacity);
    this.#heap = new Int32Array(capacity + 1);
  }

  accepts(cost: number): boolean {
    return this.size < this.costs.length || cost < this.costs[this.#heap[1]];
  }

  /** Adds a move whose cost it `accepts`, in place of the dearest if it is full. */
  add(cost: number, hash: number, parent: number, swap: Swap, makesSquare: boolean): void {
    let move: number;
    if (this.size === this.costs.length) {
      move = this.#heap[1];
      this.#heap[this.#sink(cost)] = move;
    } else {
      move = this.size;
      this.size++;
      this.#heap[this.#rise(cost)] = move;
    }
    this.costs[move] = cost;
    this.hashes[move] = hash;
    this.parents[move] = parent;
    this.swaps[move] = swap;
    this.makesSquare[move] = Number(makesSquare);
  }

  /** Empties the list, and returns its moves, the cheapest first. */
  take(): number[] {
    const moves = Array.from({ length: this.size }, (_, move) => move);
    this.size = 0;
    return moves.sort((a, b) => this.costs[a] - this.costs[b]);
  }

  /** Makes room for a new cost, working up from the heap's last place, and returns the place. */
  #rise(cost: number): number {
    const heap = this.#heap;
    let at = this.size;
    while (at > 1 && this.costs[heap[at >> 1]] < cost) {
      heap[at] = heap[at >> 1];
      at >>= 1;
    }
    return at;
  }

  /** Makes room for a cost that replaces the top of the heap, working down, and returns the place. */
  #sink(cost: number): number {
    const { costs, size } = this;
    const heap = this.#heap;
    let at = 1;
    for (let child = 2; child <= size; child = 2 * at) {
      if (child < size && costs[heap[child + 1]] > costs[heap[child]]) child++;
      if (costs[heap[child]] <= cost) break;
      heap[at] = heap[child];
      at = child;
    }
    return at;
  }
}

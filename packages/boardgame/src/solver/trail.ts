import type { Move } from '../rules/board';
import type { Explorer, Swap } from './explorer';

/** The same numbers with twice the room. */
export function doubled(numbers: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * numbers.length);
  larger.set(numbers);
  return larger;
}

/** How a search reached each position that it kept. Positions are numbered as they are added; 0 is the start. */
export class Trail {
  length: number = 1;
  #parents: Int32Array = new Int32Array(256);
  #swaps: Int32Array = new Int32Array(256);

  add(parent: number, swap: Swap): number {
    if (this.length === this.#parents.length) {
      this.#parents = doubled(this.#parents);
      this.#swaps = doubled(this.#swaps);
    }
    this.#parents[this.length] = parent;
    this.#swaps[this.length] = swap;
    return this.length++;
  }

  movesTo(position: number, explorer: Explorer): Move[] {
    const moves: Move[] = [];
    for (let at = position; at !== 0; at = this.#parents[at]) moves.push(explorer.toMove(this.#swaps[at]));
    return moves.reverse();
  }
}

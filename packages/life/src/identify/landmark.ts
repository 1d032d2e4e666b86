import type { Cells } from '../cells/cells';
import { readingCost } from '../engines/engine';
import type { History } from './history';

const HASHES_KEPT = 16;
/** As a share of what it costs to read the cells. */
const HASH_COST = 0.5;

/**
 * Looks out for a generation to come again. Only its peers can be it: the later ones with as many cells. In a machine
 * of wires that is every one, so not all are read. The first few are hashed, and after them one in so many. If the
 * peers go round in a loop, one of these has the hash of one of those, a single period later.
 */
export class Landmark {
  readonly generation: number;
  readonly #history: History;
  readonly #hashOf: (cells: Cells) => number;
  /** The landmark's own cells, until a peer makes it worth hashing them. */
  #cells: Cells | undefined;
  readonly #generationsByHash: Map<number, number> = new Map();
  #peers: number = 0;

  /** The landmark is the history's latest generation. */
  constructor(history: History, hashOf: (cells: Cells) => number) {
    this.generation = history.now;
    this.#history = history;
    this.#hashOf = hashOf;
    this.#cells = history.cells();
  }

  /** To be asked in every generation. It gives the period that the hashes suggest, which is yet to be confirmed. */
  look(): number | undefined {
    const { now, populations, start } = this.#history;
    const isInStep = (now - this.generation) % start.rule.backgroundPeriod === 0;
    if (!isInStep || populations[now] !== populations[this.generation]) return undefined;
    if (++this.#peers > HASHES_KEPT && this.#peers % HASHES_KEPT !== 0) return undefined;
    if (this.#cells) this.#generationsByHash.set(this.#hash(this.#cells), this.generation);
    this.#cells = undefined;
    const hash = this.#hash(this.#history.cells());
    const earlier = this.#generationsByHash.get(hash);
    if (earlier !== undefined) return now - earlier;
    if (this.#peers < HASHES_KEPT) this.#generationsByHash.set(hash, now);
    return undefined;
  }

  #hash(cells: Cells): number {
    this.#history.spend(HASH_COST * readingCost(cells));
    return this.#hashOf(cells);
  }
}

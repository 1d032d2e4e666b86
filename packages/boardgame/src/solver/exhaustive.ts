import type { Work } from '@lab/core';
import type { Move } from '../rules/board';
import type { Grid } from '../rules/grid';
import type { Budget } from './budget';
import { Explorer } from './explorer';
import { doubled, Trail } from './trail';

/** Keeps memory under about 300 MB, whatever the budget. */
const MAX_WORDS = 2 ** 25;
/** Looking a position up is slow, since it is seldom in the processor's cache. */
const STEPS_PER_LOOKUP = 2;

/** Positions, each stored once and compared cell for cell, so that a clash of hashes cannot spoil a proof. */
class PositionSet {
  size: number = 0;
  /** Each record is a hash and then the cells. */
  records: Int32Array;
  readonly recordLength: number;
  /** Open addressing: a slot holds a position's number plus 1. */
  #slots: Int32Array = new Int32Array(1024);

  constructor({ words }: Grid) {
    this.recordLength = 1 + words.length;
    this.records = new Int32Array(2 ** 13);
  }

  get isFull(): boolean {
    return (this.size + 1) * this.recordLength > MAX_WORDS;
  }

  /** Adds a position unless it is known, and says whether it was new. */
  add({ words }: Grid, hash: number): boolean {
    const slots = this.#slots;
    let slot = hash & (slots.length - 1);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      if (this.#matches(slots[slot] - 1, words, hash)) return false;
    }
    const offset = this.size * this.recordLength;
    if (offset + this.recordLength > this.records.length) this.records = doubled(this.records);
    this.records[offset] = hash;
    for (let index = 0; index < words.length; index++) this.records[offset + 1 + index] = words[index];
    this.size++;
    slots[slot] = this.size;
    if (2 * this.size > slots.length) this.#grow();
    return true;
  }

  #matches(position: number, words: Int32Array, hash: number): boolean {
    const { records } = this;
    const offset = position * this.recordLength;
    if (records[offset] !== hash) return false;
    for (let index = 0; index < words.length; index++) if (records[offset + 1 + index] !== words[index]) return false;
    return true;
  }

  #grow(): void {
    const slots = new Int32Array(2 * this.#slots.length);
    for (let position = 0; position < this.size; position++) {
      let slot = this.records[position * this.recordLength] & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = position + 1;
    }
    this.#slots = slots;
  }
}

/**
 * Searches breadth first, and returns a shortest win of at most `maxMoves` moves. `none` means that there is proven to
 * be no such win, and `unknown` that the steps or the memory ran out first.
 */
export function* searchExhaustively(
  start: Grid,
  maxMoves: number,
  budget: Budget,
  limit: number,
): Work<Move[] | 'none' | 'unknown'> {
  const explorer = new Explorer(start, budget);
  const seen = new PositionSet(start);
  const trail = new Trail();
  seen.add(start, explorer.hashOf(start));
  // The set is also the queue: positions are explored in the order in which they were added.
  let position = 0;
  for (let moves = 1; moves <= maxMoves && position < seen.size; moves++) {
    const layerEnd = seen.size;
    for (; position < layerEnd; position++) {
      const offset = position * seen.recordLength;
      explorer.open(seen.records, offset + 1, seen.records[offset], position === 0);
      while (explorer.next()) {
        if (explorer.isWin) return trail.movesTo(trail.add(position, explorer.swap), explorer);
        if (budget.isPauseDue) yield budget.pause();
        if (budget.isPast(limit) || seen.isFull) return 'unknown';
        if (moves === maxMoves) continue;
        budget.spent += STEPS_PER_LOOKUP;
        const isNew = seen.add(explorer.child, explorer.childHash);
        if (isNew) trail.add(position, explorer.swap);
      }
    }
  }
  return 'none';
}

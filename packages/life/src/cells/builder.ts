import { LabError } from '@lab/core';
import { LEAF_LEVEL, LEAF_SIDE, type Quadtree, stateAt, withRoom } from './quadtree';

/** How far from the origin a cell may be placed one by one. Macrocell files have no such limit. */
export const MAX_COORDINATE = 1e15;
/** 1 GB of two-state leaves. */
export const MAX_LEAVES: number = 2 ** 23;

/** A tree over leaves whose columns and rows, counted in leaves, are known. Entry 0 of each list is unused. */
export function assemble(leaves: Int32Array, planes: number, columns: number[], rows: number[]): Quadtree {
  const order = new Int32Array(columns.length - 1);
  let branches: Int32Array = new Int32Array(4);
  let branchCount = 1;
  let left = columns[1] ?? 0;
  let top = rows[1] ?? 0;
  let right = columns[1] ?? 0;
  let bottom = rows[1] ?? 0;
  for (let leaf = 1; leaf < columns.length; leaf++) {
    order[leaf - 1] = leaf;
    left = Math.min(left, columns[leaf]);
    right = Math.max(right, columns[leaf]);
    top = Math.min(top, rows[leaf]);
    bottom = Math.max(bottom, rows[leaf]);
  }

  /** Moves the leaves that lie before `limit` to the front of a stretch, and returns where the others start. */
  function partition(start: number, end: number, places: number[], limit: number): number {
    let split = start;
    for (let index = start; index < end; index++) {
      const leaf = order[index];
      // A leaf that stays behind changes places with another such, so there is no branch to guess wrong.
      order[index] = order[split];
      order[split] = leaf;
      split += Number(places[leaf] < limit);
    }
    return split;
  }

  function build(start: number, end: number, column: number, row: number, side: number): number {
    if (start === end) return 0;
    if (side === 1) return order[start];
    const half = side / 2;
    const south = partition(start, end, rows, row + half);
    const northEast = partition(start, south, columns, column + half);
    const southEast = partition(south, end, columns, column + half);
    const nw = build(start, northEast, column, row, half);
    const ne = build(northEast, south, column + half, row, half);
    const sw = build(south, southEast, column, row + half, half);
    const se = build(southEast, end, column + half, row + half, half);
    const at = 4 * branchCount;
    branches = withRoom(branches, at + 4);
    branches[at] = nw;
    branches[at + 1] = ne;
    branches[at + 2] = sw;
    branches[at + 3] = se;
    return branchCount++;
  }

  let depth = 0;
  while (2 ** depth <= Math.max(right - left, bottom - top)) depth++;
  const root = build(0, order.length, left, top, 2 ** depth);
  const x = BigInt(left * LEAF_SIDE);
  const y = BigInt(top * LEAF_SIDE);
  return { planes, leaves, branches: branches.slice(0, 4 * branchCount), root, level: LEAF_LEVEL + depth, x, y };
}

/** Collects cells in any order. Each cell may be given one state. */
export class TreeBuilder {
  /** The line being read, for a message. */
  line: number | undefined;
  readonly #maxLeaves: number;
  readonly #leavesByRow: Map<number, Map<number, number>> = new Map();
  readonly #columns: number[] = [0];
  readonly #rows: number[] = [0];
  #lastLeaf: number = 0;
  #planes: number = 1;
  #leaves: Int32Array = new Int32Array(2 * LEAF_SIDE);

  constructor(maxLeaves: number = MAX_LEAVES) {
    this.#maxLeaves = Math.min(maxLeaves, MAX_LEAVES);
  }

  /** Sets the cells given by `bits` among the 32 of a row that lie in a `column` of leaves. */
  addWord(column: number, y: number, bits: number, state: number = 1): void {
    if (bits === 0 || state === 0) return;
    if (state >> this.#planes) this.#widen(32 - Math.clz32(state));
    const row = Math.floor(y / LEAF_SIDE);
    const start = this.#leafAt(column, row) * this.#planes * LEAF_SIDE + (y - row * LEAF_SIDE);
    for (let plane = 0; state >> plane; plane++) {
      if ((state >> plane) & 1) this.#leaves[start + plane * LEAF_SIDE] |= bits;
    }
  }

  /** `addWord` for live cells in the first `count` of some words that lie side by side. */
  addWords(firstColumn: number, y: number, words: Int32Array, count: number): void {
    const row = Math.floor(y / LEAF_SIDE);
    const rowInLeaf = y - row * LEAF_SIDE;
    for (let index = 0; index < count; index++) {
      if (words[index] === 0) continue;
      const leaf = this.#leafAt(firstColumn + index, row);
      this.#leaves[leaf * this.#planes * LEAF_SIDE + rowInLeaf] |= words[index];
    }
  }

  addRun(x: number, y: number, length: number, state: number = 1): void {
    if (length / LEAF_SIDE > this.#maxLeaves) throw this.#tooLarge();
    let column = Math.floor(x / LEAF_SIDE);
    let skipped = x - column * LEAF_SIDE;
    for (let rest = length; rest > 0; skipped = 0) {
      const count = Math.min(rest, LEAF_SIDE - skipped);
      this.addWord(column++, y, (-1 >>> (LEAF_SIDE - count)) << skipped, state);
      rest -= count;
    }
  }

  /** The state that a cell has been given so far. It makes the cell's leaf, so the cell has to be given one next. */
  stateBeforeAdding(x: number, y: number): number {
    const [column, row] = [Math.floor(x / LEAF_SIDE), Math.floor(y / LEAF_SIDE)];
    const leaf = this.#leafAt(column, row);
    return stateAt({ planes: this.#planes, leaves: this.#leaves }, leaf, x - column * LEAF_SIDE, y - row * LEAF_SIDE);
  }

  build(): Quadtree {
    const leaves = this.#leaves.subarray(0, this.#columns.length * this.#planes * LEAF_SIDE);
    return assemble(leaves, this.#planes, this.#columns, this.#rows);
  }

  #leafAt(column: number, row: number): number {
    // Files mostly go row by row, so the leaf wanted is often the one made after the last.
    const next = this.#lastLeaf + 1;
    const isNext = next < this.#columns.length && this.#columns[next] === column && this.#rows[next] === row;
    this.#lastLeaf = isNext ? next : (this.#leavesByRow.get(row)?.get(column) ?? this.#addLeaf(column, row));
    return this.#lastLeaf;
  }

  #addLeaf(column: number, row: number): number {
    const leaf = this.#columns.length;
    if (leaf * this.#planes > this.#maxLeaves) throw this.#tooLarge();
    if (!(Math.max(Math.abs(column), Math.abs(row)) * LEAF_SIDE <= MAX_COORDINATE)) {
      throw new LabError('too-large', 'a cell lies past the limit of 1e15 from the origin', { line: this.line });
    }
    this.#leavesByRow.set(row, (this.#leavesByRow.get(row) ?? new Map<number, number>()).set(column, leaf));
    this.#columns.push(column);
    this.#rows.push(row);
    this.#leaves = withRoom(this.#leaves, (leaf + 1) * this.#planes * LEAF_SIDE);
    return leaf;
  }

  #widen(planes: number): void {
    const narrow = this.#planes * LEAF_SIDE;
    const wide = planes * LEAF_SIDE;
    const leaves = new Int32Array(this.#columns.length * wide);
    for (let leaf = 1; leaf < this.#columns.length; leaf++) {
      leaves.set(this.#leaves.subarray(leaf * narrow, (leaf + 1) * narrow), leaf * wide);
    }
    this.#leaves = leaves;
    this.#planes = planes;
  }

  #tooLarge(): LabError {
    const message = 'the pattern has too many live cells to read one by one; a pattern this large belongs in Macrocell';
    return new LabError('too-large', message, { line: this.line });
  }
}

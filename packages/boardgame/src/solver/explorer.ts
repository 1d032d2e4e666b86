import { COLORS, type Move } from '../rules/board';
import { sparePieces, strandedPieces } from '../rules/goals';
import { Grid } from '../rules/grid';
import type { Budget } from './budget';
import { tailLength } from './shape';

/** A move as a number: twice the index of the upper or left cell, plus 1 if it goes down. */
export type Swap = number;

/** What counts as a win: meeting the goal, or making a square that does not lengthen the board's tail. */
export type Aim = 'goal' | 'square';

const CELL_VALUES: number = COLORS.length + 1;

/** The steps charged for removing a square and sliding. A cell costs less on a large board, where most stay put. */
export function stepsToSettle({ width, height }: Grid): number {
  return Math.min((width * height + 3) >> 2, 64 + ((width * height) >> 4));
}

/** Well-mixed numbers, one for each value of each cell, whose exclusive or is a position's hash. */
function hashKeys(length: number): Int32Array {
  const keys = new Int32Array(length);
  for (let index = 0; index < length; index++) {
    let bits = Math.imul(index + 1, 0x9e3779b1);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    keys[index] = bits ^ (bits >>> 16);
  }
  return keys;
}

/** Walks through the moves of one position after another, for both searches. */
export class Explorer {
  /** The position being explored. After `next` it holds the swap, unsettled. */
  readonly grid: Grid;
  /** The position that the move leads to: `grid` itself, or `settled` if squares went. */
  child: Grid;
  readonly settled: Grid;
  /** The two cells of the move, the upper or left one first. */
  from: number = 0;
  to: number = 0;
  childHash: number = 0;
  isWin: boolean = false;
  readonly #budget: Budget;
  readonly #keys: Int32Array;
  readonly #aim: Aim;
  readonly #spare: number;
  readonly #longestTail: number;
  readonly #stepsPerSquare: number;
  #hash: number = 0;
  #hasSquare: boolean = false;
  #swap: Swap = 0;

  constructor(start: Grid, budget: Budget, aim: Aim = 'goal') {
    this.#aim = aim;
    this.grid = new Grid(start);
    this.settled = new Grid(start);
    this.child = this.settled;
    this.#budget = budget;
    this.#keys = hashKeys(start.end * CELL_VALUES);
    this.#spare = sparePieces(start);
    this.#longestTail = Math.max(2, tailLength(start));
    this.#stepsPerSquare = stepsToSettle(start);
  }

  get swap(): Swap {
    return this.#swap;
  }

  hashOf({ cells, first, end }: Grid): number {
    let hash = 0;
    for (let at = first; at < end; at++) hash ^= this.#keys[at * CELL_VALUES + cells[at]];
    return hash;
  }

  /** Begins on a stored position. Only the start of a search can hold a square. */
  open(words: Int32Array, offset: number, hash: number, isStart: boolean): void {
    this.grid.load(words, offset);
    this.#hash = hash;
    this.#hasSquare = isStart && this.grid.firstSquare() >= 0;
    this.#swap = 2 * this.grid.first - 1;
    this.from = 0;
    this.to = 0;
    this.isWin = false;
    this.#budget.spent += 2 * this.#stepsPerSquare;
  }

  /**
   * Goes on to the next move, and returns false if there is none. It skips moves that change nothing, and those that
   * leave the board in a hopeless shape.
   */
  next(): boolean {
    const { grid } = this;
    const { cells, stride } = grid;
    // Take back the previous move. Just after `open`, this swaps a cell with itself.
    grid.swap(this.from, this.to);
    const end = 2 * grid.end;
    for (let swap = this.#swap + 1; swap < end; swap++) {
      const from = swap >> 1;
      const to = from + (swap & 1 ? stride : 1);
      if (cells[from] === cells[to] && !this.#hasSquare) continue;
      const isLegal = grid.trySwap(from, to);
      if (!isLegal) continue;
      this.#swap = swap;
      this.from = from;
      this.to = to;
      const isHopeful = this.#follow(from, to);
      if (isHopeful) return true;
      grid.swap(from, to);
    }
    return false;
  }

  /** Plays a move, known to be legal, on a stored position. The result lasts until the next call. */
  replay(words: Int32Array, offset: number, swap: Swap, makesSquare: boolean): Grid {
    const { settled } = this;
    settled.load(words, offset);
    settled.swap(swap >> 1, (swap >> 1) + (swap & 1 ? settled.stride : 1));
    if (makesSquare) {
      const squares = settled.settle();
      this.#budget.spent += squares * this.#stepsPerSquare;
    }
    return settled;
  }

  toMove(swap: Swap): Move {
    const [row, column] = this.grid.position(swap >> 1);
    return { row, column, direction: swap & 1 ? 'd' : 'r' };
  }

  /** Sets `child`, `childHash` and `isWin` for the swap just made. Returns false if it leaves a hopeless shape. */
  #follow(from: number, to: number): boolean {
    const { grid, settled } = this;
    this.#budget.spent++;
    if (!this.#hasSquare && !grid.isInSquare(from) && !grid.isInSquare(to)) {
      const keys = this.#keys;
      const a = grid.cells[from];
      const b = grid.cells[to];
      const atFrom = from * CELL_VALUES;
      const atTo = to * CELL_VALUES;
      this.childHash = this.#hash ^ keys[atFrom + a] ^ keys[atFrom + b] ^ keys[atTo + a] ^ keys[atTo + b];
      this.child = grid;
      this.isWin = false;
      return true;
    }
    settled.load(grid.words);
    const squares = settled.settle();
    this.#budget.spent += (1 + squares) * this.#stepsPerSquare;
    if (this.#isHopeless(settled)) return false;
    this.childHash = this.hashOf(settled);
    this.child = settled;
    this.isWin = this.#aim === 'square' || settled.countPieces() === this.#spare;
    return true;
  }

  #isHopeless(settled: Grid): boolean {
    if (this.#aim === 'goal') return strandedPieces(settled) > this.#spare;
    return tailLength(settled) > this.#longestTail;
  }
}

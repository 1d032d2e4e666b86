import type { Legend } from '../../parsed-rule';

/** The base rule's verdict on the nine cells, given which of their states count as alive. */
export type BaseRule = (cells: Uint8Array, isAlive: (state: number) => boolean) => boolean;

/** A way to add marks to a rule of two states. */
export interface Marking {
  /** Follows the base rule's name. */
  word: string;
  states: number;
  /** The states that make the cells in odd states stray from the base rule. */
  disturbing: number[];
  legend: Legend;
  /** `beside` has a bit for each state that occurs among the cell's neighbours. */
  next(state: number, beside: number, cells: Uint8Array, lives: BaseRule): number;
}

export function isOdd(state: number): boolean {
  return state % 2 === 1;
}

/** A set of states as bits, to compare with `beside`. */
export function setOf(...states: number[]): number {
  return states.reduce((set, state) => set | (1 << state), 0);
}

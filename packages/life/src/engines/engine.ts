import type { Cells } from '../cells/cells';

/** A way to step a pattern. It is made from cells and gives cells back, so another engine can take over. */
export interface Engine {
  /**
   * Works towards `generations` for about `milliseconds`, and returns how many it got done, which may be none.
   * After an `out-of-memory` error, the cells are those of the last generation that it reported.
   */
  advance(generations: bigint, milliseconds: number): bigint;
  cells(): Cells;
}

import type { Bounds } from './cells/bounds';
import type { Cells } from './cells/cells';
import { gridBounds } from './rules/grid';
import { parseRule } from './rules/rule';

/** Cells, the rule that they follow, and what a file says about them. */
export interface Pattern {
  readonly cells: Cells;
  /** With its bounded grid, if any: `B3/S23`, `B36/S23:T64,64`. */
  readonly rule: string;
  readonly generation: bigint;
  readonly name?: string;
  readonly author?: string;
  readonly comments: readonly string[];
}

/** The whole of a bounded grid, or else the live cells; one dead cell for an empty plane. */
export function frameOf({ cells, rule }: Pattern): Bounds {
  const { grid } = parseRule(rule);
  if (grid) return gridBounds(grid, cells.bounds);
  return cells.bounds ?? { x: 0n, y: 0n, width: 1n, height: 1n };
}

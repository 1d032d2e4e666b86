import { ValueError } from '@lab/core';
import type { Bounds } from '../cells/bounds';
import type { Cells } from '../cells/cells';
import { reviveCells } from '../cells/revive';
import { gridBounds } from '../grids/grid';
import type { ParsedRule, Transition } from '../rules/parsed-rule';
import { readRule } from '../rules/rule';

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

/** A pattern as the package itself handles it. Each public function turns its `Pattern` into one, once. */
export interface ParsedPattern<Kind extends Transition = Transition> extends Omit<Pattern, 'rule'> {
  readonly rule: ParsedRule<Kind>;
}

/** Takes in a caller's pattern, which may have been put together by hand or copied by `structuredClone`. */
export function toParsed(pattern: Pattern): ParsedPattern {
  if (typeof pattern?.rule !== 'string') {
    throw new ValueError('a pattern needs cells and a rule; make one with parsePattern or builtInPattern');
  }
  const { cells, rule, generation = 0n, name, author, comments = [] } = pattern;
  return { cells: reviveCells(cells), rule: readRule(rule), generation, name, author, comments };
}

export function toPublic(pattern: ParsedPattern): Pattern {
  return { ...pattern, rule: pattern.rule.text };
}

/** The whole of a bounded grid, or else the live cells; one dead cell for an empty plane. */
export function frameOf({ cells, rule }: ParsedPattern): Bounds {
  if (rule.grid) return gridBounds(rule.grid, cells.bounds);
  return cells.bounds ?? { x: 0n, y: 0n, width: 1n, height: 1n };
}

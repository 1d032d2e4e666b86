// Rules such as LifeHistory add marks and trails to another rule. Without them, a pattern is one of that rule.

import type { Cells } from '../cells/cells';
import { mapStates, statesPresent } from '../cells/states';
import { type Automaton, onGrid } from '../rules/parsed-rule';
import type { ParsedPattern } from './pattern';

/** A state among the cells that makes the live ones stray from the underlying rule, if there is one. */
export function disturbingState(cells: Cells, { underlying }: Automaton): number | undefined {
  return statesPresent(cells).find((state) => underlying?.disturbing.includes(state));
}

export function liveCells(cells: Cells): Cells {
  return mapStates(cells, 2, (state) => state % 2);
}

/** The live cells under the underlying rule, if they do just the same there; otherwise the pattern itself. */
export function withoutMarks(pattern: ParsedPattern): ParsedPattern {
  const { cells, rule } = pattern;
  if (!rule.underlying || disturbingState(cells, rule) !== undefined) return pattern;
  return { ...pattern, cells: liveCells(cells), rule: onGrid(rule.underlying.rule, rule.grid) };
}

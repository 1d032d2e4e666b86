import type { Cells } from './cells/cells';
import { rowsOfRuns } from './cells/runs';
import type { Pattern } from './pattern';
import { alternates } from './rules/background';
import { ruleTable } from './rules/rule';
import { Simulation } from './simulation';

/** Whether two sets of cells are the same, wherever each lies. */
export function sameShape(a: Cells, b: Cells): boolean {
  if (!a.bounds || !b.bounds) return a.bounds === b.bounds;
  if (a.bounds.width !== b.bounds.width || a.bounds.height !== b.bounds.height || a.population !== b.population)
    return false;
  const others = rowsOfRuns(b.tree, b.bounds);
  for (const { y, runs } of rowsOfRuns(a.tree, a.bounds)) {
    const other = others.next().value;
    if (other?.y !== y || runs.some((value, index) => value !== other.runs[index])) return false;
  }
  return true;
}

export function sameCells(a: Cells, b: Cells): boolean {
  return a.bounds?.x === b.bounds?.x && a.bounds?.y === b.bounds?.y && sameShape(a, b);
}

/** The first `count` generations, the pattern itself first, or fewer if it comes round again. */
export function* generations(pattern: Pattern, count: number = Number.POSITIVE_INFINITY): Generator<Pattern> {
  const simulation = new Simulation(pattern);
  const first = simulation.pattern.cells;
  const stride = alternates(ruleTable(pattern.rule)) ? 2 : 1;
  for (let index = 0; index < count; index++) {
    const { cells } = simulation.advance(Math.min(1, index)).pattern;
    if (index > 0 && index % stride === 0 && sameCells(cells, first)) return;
    yield simulation.pattern;
  }
}

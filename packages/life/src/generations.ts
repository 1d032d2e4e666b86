import { sameCells } from './cells/compare';
import type { Pattern } from './pattern';
import { alternates } from './rules/background';
import { ruleTable } from './rules/rule';
import { Simulation } from './simulation';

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

// Once a pattern is known to have settled, these find the very generation at which it did.
import { sameCells } from '../cells/compare';
import type { ParsedPattern } from '../pattern/pattern';
import { Run } from '../simulation/run';
import { type Cycle, cycleAt, populationAt } from './cycle';
import { isSame, shapeOf } from './shape';

/** The first generation from which the populations are as expected, up to `end`. The lifespan is no shorter. */
function lastSurprise(populations: number[], end: number, expected: (generation: number) => number): number {
  let generation = end;
  while (generation > 0 && populations[generation - 1] === expected(generation - 1)) generation--;
  return generation;
}

/** For a pattern whose generation `at` comes again after `period`. */
export function lifespanBeforeLoop(pattern: ParsedPattern, populations: number[], at: number, period: number): number {
  let lifespan = lastSurprise(populations, at, (generation) => populations[generation + period]);
  const behind = new Run(pattern).advance(lifespan);
  const ahead = new Run(pattern).advance(lifespan + period);
  while (!sameCells(behind.pattern.cells, ahead.pattern.cells)) {
    behind.advance();
    ahead.advance();
    lifespan++;
  }
  return lifespan;
}

/** For a pattern whose generation `at` is made of parts that each repeat. */
export function lifespanBeforeAsh(pattern: ParsedPattern, populations: number[], at: number, parts: Cycle[]): number {
  let lifespan = lastSurprise(populations, at, (generation) => populationAt(parts, generation - at));
  const run = new Run(pattern).advance(lifespan);
  for (;;) {
    const ash = parts.flatMap((part) => cycleAt(part, lifespan - at));
    if (isSame(shapeOf(run.pattern.cells), ash)) return lifespan;
    run.advance();
    lifespan++;
  }
}

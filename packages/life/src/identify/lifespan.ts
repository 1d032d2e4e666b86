// Once a pattern is known to have settled, these find the very generation at which it did.
import type { Work } from '@lab/core';
import { sameCells } from '../cells/compare';
import { type Cycle, commonPeriod, cycleAt, populationAt } from './cycle';
import type { History } from './history';
import { isSame, shapeOf } from './shape';

/** What a settled pattern is like, traced back to any generation. */
interface Ending {
  populationIn(generation: number): number;
  isReachedIn(generation: number): Work<boolean>;
}

/** The lifespan is no shorter than the populations show, and mostly just that. It is `at` at most. */
function* firstSettled({ populations }: History, at: number, { populationIn, isReachedIn }: Ending): Work<number> {
  let low = at;
  while (low > 0 && populations[low - 1] === populationIn(low - 1)) low--;
  let high = at;
  for (let reach = 0; low < high; reach = 2 * reach + 1) {
    const tried = low + Math.min(reach, Math.floor((high - low) / 2));
    if (yield* isReachedIn(tried)) high = tried;
    else low = tried + 1;
  }
  return low;
}

/** For a pattern whose generation `at` has come again after `period`. */
export function lifespanBeforeLoop(history: History, at: number, period: number): Work<number> {
  return firstSettled(history, at, {
    populationIn: (generation: number): number => history.populations[generation + period],
    *isReachedIn(generation: number): Work<boolean> {
      return sameCells(yield* history.recalling(generation), yield* history.recalling(generation + period));
    },
  });
}

/** For a pattern whose generation `at` is made of parts that each repeat. */
export function lifespanBeforeAsh(history: History, at: number, parts: Cycle[]): Work<number> {
  const period = commonPeriod(parts) ?? Number.POSITIVE_INFINITY;
  const byPhase = new Map<number, number>();
  return firstSettled(history, at, {
    populationIn(generation: number): number {
      const phase = (generation - at) % period;
      if (!byPhase.has(phase)) byPhase.set(phase, populationAt(parts, phase));
      return byPhase.get(phase) as number;
    },
    *isReachedIn(generation: number): Work<boolean> {
      const ash = parts.flatMap((part) => cycleAt(part, generation - at));
      return isSame(shapeOf(yield* history.recalling(generation)), ash);
    },
  });
}

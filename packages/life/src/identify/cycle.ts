import { lcm } from '../numbers';
import { moved, type Shape } from './shape';

/** Something that comes back after a period, perhaps in another place. */
export interface Cycle {
  /** One for each generation of the period. */
  phases: Shape[];
  dx: number;
  dy: number;
}

export function isMoving({ dx, dy }: Pick<Cycle, 'dx' | 'dy'>): boolean {
  return dx !== 0 || dy !== 0;
}

/** The cells any number of generations after, or before, the first phase. */
export function cycleAt({ phases, dx, dy }: Cycle, generation: number): Shape {
  const periods = Math.floor(generation / phases.length);
  return moved(phases[generation - periods * phases.length], periods * dx, periods * dy);
}

/** The period of several cycles together, or undefined if it is too large for a number to hold. */
export function commonPeriod(cycles: Cycle[]): number | undefined {
  let common = 1;
  for (const { phases } of cycles) {
    common = lcm(common, phases.length);
    if (!Number.isSafeInteger(common)) return undefined;
  }
  return common;
}

/** The cells of several cycles together in some generation, counted. */
export function populationAt(cycles: Cycle[], generation: number): number {
  return cycles.reduce((sum, { phases }) => sum + (phases.at(generation % phases.length)?.length ?? 0), 0);
}

import type { Work } from '@lab/core';
import type { Cells } from '../cells/cells';
import { countLeaves } from '../cells/measure';
import type { ParsedPattern } from '../pattern/pattern';
import { Run } from '../simulation/run';
import type { Schedule } from './schedule';

/** All samples together hold about this many tiles, unless that leaves fewer than `FEWEST_SAMPLES`. */
const MOST_SAMPLED_TILES = 100_000;
export const FEWEST_SAMPLES = 3;

/** The cells of one generation, by which to judge the frames near it. */
export interface Sample {
  /** Counted from the first frame's. */
  generation: bigint;
  cells: Cells;
}

/** The pattern in a generation that the run has not passed. */
export function* reaching(run: Run, generation: bigint): Work<ParsedPattern> {
  const first = run.generation;
  for (const reached of run.advancing(generation - first))
    yield Number((1000n * (reached - first)) / (generation - first)) / 1000;
  return run.pattern;
}

/** Up to `most` frames spread over a schedule, its first and last among them. */
export function* sampling(pattern: ParsedPattern, schedule: Schedule, most: number): Work<Sample[]> {
  const affordable = Math.max(FEWEST_SAMPLES, Math.floor(MOST_SAMPLED_TILES / countLeaves(pattern.cells.tree)));
  const count = Math.min(schedule.frames, most, affordable);
  const run = new Run(pattern);
  const samples: Sample[] = [];
  for (let index = 0; index < count; index++) {
    const generation = schedule.generationOf(Math.round((index * (schedule.frames - 1)) / Math.max(1, count - 1)));
    for (const _ of run.advancing(pattern.generation + generation - run.generation)) yield index / count;
    samples.push({ generation, cells: run.pattern.cells });
    yield index / count;
  }
  return samples;
}

// Which cells to show, from what the pattern is.

import { type Bounds, union, widen } from '../cells/bounds';
import type { Cells } from '../cells/cells';
import { clustersOf } from '../identify/ash';
import { type Cycle, cycleAt, isMoving } from '../identify/cycle';
import type { Fate } from '../identify/fate';
import type { Gun } from '../identify/gun';
import { BudgetSpent, canTakeApart, Probe } from '../identify/probe';
import { type Box, boxOf, isWithinReach, shapeOf, without } from '../identify/shape';
import { greatest } from '../numbers';
import type { ParsedPattern } from '../pattern/pattern';
import { Run } from '../simulation/run';
import { generationOf, type Schedule } from './schedule';

const MOST_SAMPLES = 64;
const SAMPLES_OF_LARGE = 4;
const MOST_LISTED_CELLS = 30_000n;
const COMMON_SHIP_PERIOD = 4;
/** In tile steps. */
const MOST_WORK_ON_SHIPS = 2e7;

/** How the camera moves: by `dx` and `dy` cells in `generations`. */
export interface Travel {
  dx: bigint;
  dy: bigint;
  generations: bigint;
}

export const STILL: Travel = { dx: 0n, dy: 0n, generations: 1n };

/** A generation, counted from the first frame's. */
export interface Sample {
  generation: bigint;
  cells: Cells;
}

/** The cells in frames spread over the animation, its first and last among them. */
export function takeSamples(pattern: ParsedPattern, schedule: Schedule): Sample[] {
  const isLarge = pattern.cells.population > 10n * MOST_LISTED_CELLS;
  const count = Math.min(schedule.frames, isLarge ? SAMPLES_OF_LARGE : schedule.loops ? 1000 : MOST_SAMPLES);
  const run = new Run(pattern);
  return Array.from({ length: count }, (_, index) => {
    const generation = generationOf(schedule, Math.round((index * (schedule.frames - 1)) / Math.max(1, count - 1)));
    return {
      generation,
      cells: run.advance(pattern.generation + generation - run.generation).pattern.cells,
    };
  });
}

function boundsOf({ left, top, right, bottom }: Box): Bounds {
  return { x: BigInt(left), y: BigInt(top), width: BigInt(right - left + 1), height: BigInt(bottom - top + 1) };
}

function isListable(cells: Cells): boolean {
  return cells.population <= MOST_LISTED_CELLS && isWithinReach(cells);
}

export function withMargin(bounds: Bounds): Bounds {
  return widen(bounds, 2n + greatest(bounds.width, bounds.height) / 25n);
}

/** Around all the samples, as a camera that travels would see them. */
export function frameAll(samples: Sample[], travel: Travel = STILL): Bounds {
  const seen = samples.flatMap(({ generation, cells: { bounds } }) => {
    const [dx, dy] = [travel.dx, travel.dy].map((distance) => (distance * generation) / travel.generations);
    return bounds ? [{ ...bounds, x: bounds.x - dx, y: bounds.y - dy }] : [];
  });
  return seen.reduce(union);
}

/** The ships that are left in the end, and the generation of their first phases. */
function lastShips(pattern: ParsedPattern, fate: Fate, last: Sample): [ships: Cycle[], at: number] {
  if (fate.kind === 'settles') return [fate.parts?.filter(isMoving) ?? [], fate.at];
  if (!isListable(last.cells) || pattern.rule.backgroundPeriod > 1 || !canTakeApart(pattern.rule)) return [[], 0];
  const probe = new Probe(pattern.rule);
  probe.limit = MOST_WORK_ON_SHIPS;
  try {
    const clusters = clustersOf(shapeOf(last.cells), COMMON_SHIP_PERIOD, probe);
    const cycles = clusters.map((cluster) => probe.cycle(cluster, COMMON_SHIP_PERIOD));
    return [cycles.filter((cycle): cycle is Cycle => cycle !== undefined && isMoving(cycle)), Number(last.generation)];
  } catch (error) {
    if (error instanceof BudgetSpent) return [[], 0];
    throw error;
  }
}

/** Around the start and everything that happens, but not the ships that fly away from it. */
export function frameAction(pattern: ParsedPattern, fate: Fate, samples: Sample[]): Bounds {
  const [ships, at] = lastShips(pattern, fate, samples[samples.length - 1]);
  const action = samples.slice(1).flatMap(({ generation, cells }) => {
    if (ships.length === 0 || !isListable(cells)) return cells.bounds ? [cells.bounds] : [];
    const rest = without(
      shapeOf(cells),
      ships.flatMap((ship) => cycleAt(ship, Number(generation) - at)),
    );
    return rest.length > 0 ? [boundsOf(boxOf(rest))] : [];
  });
  return action.length > 0 ? action.reduce(union, frameAll(samples.slice(0, 1))) : frameAll(samples);
}

/** Around a gun and the first stretch of each of its streams. */
export function frameGun({ box, shot }: Gun): Bounds {
  const stretch = Math.max(12, Math.max(box.right - box.left, box.bottom - box.top) / 3);
  const leaving = shot.flatMap((ship) => {
    let ahead = ship.phases[0];
    const isClear = (): boolean => {
      const { left, top, right, bottom } = boxOf(ahead);
      return Math.max(right - box.right, box.left - left, bottom - box.bottom, box.top - top) >= stretch;
    };
    for (let periods = 1; !isClear(); periods++) ahead = cycleAt(ship, periods * ship.phases.length);
    return ahead;
  });
  return union(boundsOf(box), boundsOf(boxOf(leaving)));
}

/** Keeps pace with the edge that advances, as a puffer's front does, or else with the middle. */
export function travelAlong(samples: Sample[]): Travel {
  const last = samples.findLast(({ cells }) => cells.bounds) ?? samples[0];
  const from = samples[0].cells.bounds as Bounds;
  const to = last.cells.bounds as Bounds;
  const pace = (low: bigint, high: bigint): bigint => {
    if (low * low > 4n * high * high) return low;
    return high * high > 4n * low * low ? high : (low + high) / 2n;
  };
  const dx = pace(to.x - from.x, to.x + to.width - from.x - from.width);
  const dy = pace(to.y - from.y, to.y + to.height - from.y - from.height);
  return { dx, dy, generations: greatest(1n, last.generation) };
}

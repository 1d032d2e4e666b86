// Finding something that flies, for a camera to follow.
import { portion, type Work } from '@lab/core';
import type { Bounds } from '../cells/bounds';
import { type Area, areaBounds } from '../cells/cells';
import { crop } from '../cells/crop';
import { cycleAt, isMoving } from '../identify/cycle';
import type { Budget } from '../identify/fate';
import { FateFinder, nearOrigin } from '../identify/fate-finder';
import { type Box, boxOf, shapeOf } from '../identify/shape';
import { unrolled } from '../identify/torus';
import { withoutMarks } from '../pattern/live-cells';
import type { ParsedPattern, Pattern } from '../pattern/pattern';
import { runnable } from '../pattern/settle';

/** About a second. */
const BUDGET: Budget = { generations: 20_000, work: 2e7 };

/** A steady flight: the middle of the ship in some generation, and how far it moves in a period. */
export interface Course {
  x: bigint;
  y: bigint;
  generation: bigint;
  dx: number;
  dy: number;
  period: number;
}

interface Flier extends Pick<Course, 'dx' | 'dy' | 'period'> {
  box: Box;
  /** When it is in that box, counted from the pattern's generation. */
  at: number;
}

/** Whether only the flight of a whole pattern counts, or that of any ship in it. */
type Wanted = 'whole' | 'any';

/** The pattern should be `nearOrigin`. */
function* fliersIn(pattern: ParsedPattern, wanted: Wanted): Work<Flier[]> {
  const { cells, rule } = pattern;
  const fate = yield* new FateFinder(pattern).search(BUDGET);
  if (fate.kind === 'rake' || fate.kind === 'puffer') return [{ ...fate, box: fate.machine() }];
  if (fate.kind === 'repeats' && isMoving(fate)) {
    return [{ ...fate, box: boxOf(shapeOf(rule.grid ? unrolled(cells, rule.grid) : cells)), at: 0 }];
  }
  if (fate.kind !== 'settles' || (wanted === 'whole' && fate.parts?.length !== 1)) return [];
  const ships = fate.parts?.filter(isMoving) ?? [];
  return ships.map((ship) => ({ ...ship, period: ship.phases.length, box: boxOf(cycleAt(ship, -fate.at)), at: 0 }));
}

function* coursesIn(pattern: ParsedPattern, wanted: Wanted): Work<Course[]> {
  const near = nearOrigin(pattern);
  const [here, there] = [pattern.cells.bounds, near.cells.bounds];
  if (!here || !there) return [];
  return (yield* fliersIn(near, wanted)).map(({ box, at, dx, dy, period }) => ({
    x: here.x - there.x + BigInt(Math.ceil((box.left + box.right) / 2)),
    y: here.y - there.y + BigInt(Math.ceil((box.top + box.bottom) / 2)),
    generation: pattern.generation + BigInt(at),
    dx,
    dy,
    period,
  }));
}

function* nearestCourse(live: ParsedPattern, area: Bounds): Work<Course | undefined> {
  let courses = yield* portion(coursesIn(live, 'any'), 0, 0.5);
  // The ships of a gun's stream, or of a pattern that never settles, show as ships when they are cut out.
  const seen = crop(live.cells, area);
  if (courses.length === 0 && seen.population < live.cells.population) {
    courses = yield* portion(coursesIn({ ...live, cells: seen }, 'any'), 0.5, 1);
  }
  const distance = ({ x, y }: Course): number =>
    Math.hypot(Number(x - area.x - area.width / 2n), Number(y - area.y - area.height / 2n));
  return courses.sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * Finds the course of a ship, rake or puffer, for a camera to follow. Given an area, it also picks out of any other
 * pattern the ship that is nearest to the area's middle. The result is undefined if nothing flies.
 */
export function* findingCourse(pattern: Pattern, near?: Area): Work<Course | undefined> {
  const live = withoutMarks(runnable(pattern));
  return near ? yield* nearestCourse(live, areaBounds(near)) : (yield* coursesIn(live, 'whole'))[0];
}

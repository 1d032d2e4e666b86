// Proof that a pattern is a gun: one part comes back in place, having made ships that nothing can ever stop.
import { clustersOf, keepClear } from './ash';
import { type Course, courseOf, isParallel, mayMeet, pathsMayCross } from './courses';
import { type Cycle, cycleFrom, isMoving } from './cycle';
import type { Probe } from './probe';
import { type Box, boxOf, cornersOf, isSame, type Shape, without } from './shape';

/** Most guns fire ships of period 4. Slower ships, which may come in several pieces, are dear to look for. */
const SHIP_PERIODS: number[] = [4, 20, 192];
/** A population may repeat sooner than the gun does, as when two barrels fire in turn, or later. */
const MOST_MULTIPLES = 8;
const MOST_SHOTS = 200;

export interface Gun {
  period: number;
  /** Around the gun itself, in all its phases. */
  box: Box;
  /** The ships of one period. */
  shot: Cycle[];
}

function still(box: Box): Course {
  return { ...box, vx: 0, vy: 0 };
}

/** The ships that are leaving the box around all the rest. */
function leavingShips(shape: Shape, maxPeriod: number, probe: Probe): Cycle[] {
  const clusters = clustersOf(shape, maxPeriod, probe);
  const cycles = clusters.map((cluster) => probe.cycle(cluster, maxPeriod));
  const rest = still(boxOf(clusters.filter((_, index) => !cycles[index] || !isMoving(cycles[index])).flat()));
  return cycles.filter(
    (cycle): cycle is Cycle =>
      cycle !== undefined && isMoving(cycle) && !mayMeet(courseOf(cycle), rest, probe.influence),
  );
}

/** Looks for the core again, with nothing but ships beside it. */
function findShot(core: Shape, populationPeriod: number, maxPeriod: number, probe: Probe): Gun | undefined {
  let period = 0;
  let box = boxOf(core);
  for (const next of probe.run(core, MOST_MULTIPLES * populationPeriod)) {
    box = boxOf([...cornersOf(box), ...cornersOf(boxOf(next))]);
    period++;
    if (period % probe.rule.backgroundPeriod !== 0) continue;
    const holdsCoreAndMore = next.length > core.length && without(core, next).length === 0;
    if (!holdsCoreAndMore) continue;
    const made = without(next, core);
    const shot = clustersOf(made, maxPeriod, probe).map((cluster) => probe.cycle(cluster, maxPeriod));
    if (shot.every((ship): ship is Cycle => ship !== undefined && isMoving(ship))) return { period, box, shot };
  }
  return undefined;
}

/** The shots of the last `count` periods, the newest first. */
function volley({ period, shot }: Gun, count: number): Cycle[] {
  return Array.from({ length: count }, (_, age) => shot.map((ship) => cycleFrom(ship, age * period))).flat();
}

function proveGun(shape: Shape, populationPeriod: number, maxPeriod: number, probe: Probe): Gun | undefined {
  const leaving = leavingShips(shape, maxPeriod, probe);
  const core = without(
    shape,
    leaving.flatMap(({ phases }) => phases[0]),
  );
  const gun = core.length > 0 && leaving.length > 0 ? findShot(core, populationPeriod, maxPeriod, probe) : undefined;
  if (!gun) return undefined;

  // Watch the whole pattern until a shot has left the gun behind, and a period more: every later shot fares the same.
  const { influence } = probe;
  const oldestShot = (count: number): Course[] => volley(gun, count).slice(-gun.shot.length).map(courseOf);
  let count = 1;
  while (oldestShot(count).some((course) => mayMeet(course, still(gun.box), influence))) {
    count++;
    if (count > MOST_SHOTS) return undefined;
  }
  const generations = (count + 1) * gun.period;
  const older = leaving.map((ship) => cycleFrom(ship, generations));
  const ships = [...volley(gun, count + 1), ...older];
  let last = shape;
  for (const next of probe.run(shape, generations)) last = next;
  if (!isSame(last, [...core, ...ships.flatMap(({ phases }) => phases[0])])) return undefined;

  const streams = oldestShot(count);
  const others = [...streams, ...older.map(courseOf)];
  const streamsCross = streams.some((stream) =>
    others.some((other) => !isParallel(stream, other) && pathsMayCross(stream, other, influence)),
  );
  probe.work += ships.length ** 2;
  return streamsCross || !keepClear(ships, Number.POSITIVE_INFINITY, influence) ? undefined : gun;
}

/** The gun in a shape whose population grows alike in every `populationPeriod`, if it can be proved one. */
export function findGun(shape: Shape, populationPeriod: number, probe: Probe): Gun | undefined {
  for (const maxPeriod of SHIP_PERIODS) {
    const gun = maxPeriod <= 4 * populationPeriod ? proveGun(shape, populationPeriod, maxPeriod, probe) : undefined;
    if (gun) return gun;
  }
  return undefined;
}

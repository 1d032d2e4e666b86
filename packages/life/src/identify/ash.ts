// Proof that a pattern has settled: it falls into parts that each repeat, and no two of them can ever touch.
import { type Course, courseOf, isParallel, mayMeet } from './courses';
import { type Cycle, cycleAt, isMoving } from './cycle';
import type { Probe } from './probe';
import { clusterNumbers, keyOf, nearbyKeys, partition, type Shape } from './shape';

/** The work of looking at every place within `distance` of a cell, in tile steps. */
export function lookAroundCost(distance: number): number {
  return 0.8 * (2 * distance + 1) ** 2;
}

/** Parts a shape into the clusters that keep out of each other's reach for some generations. */
export function clustersOf(shape: Shape, generations: number, probe: Probe): Shape[] {
  const visited = new Set(shape.map(keyOf));
  for (const next of probe.run(shape, generations)) for (const cell of next) visited.add(keyOf(cell));
  probe.spend(visited.size * lookAroundCost(probe.influence));
  return partition(shape, clusterNumbers(visited, probe.influence));
}

/** Whether ships keep clear of each other and of all else. Those in convoy must have been watched side by side. */
export function keepClear(cycles: Cycle[], watched: number, influence: number): boolean {
  const courses: Course[] = cycles.map(courseOf);
  const isSafeConvoy = (one: number, other: number): boolean => {
    const periods = [cycles[one].phases.length, cycles[other].phases.length];
    const longer = Math.max(...periods);
    return isParallel(courses[one], courses[other]) && longer % Math.min(...periods) === 0 && longer <= watched;
  };
  const keepsClearOf = (ship: number, other: number): boolean =>
    ship === other || !mayMeet(courses[ship], courses[other], influence) || isSafeConvoy(ship, other);
  return cycles.every((cycle, ship) => !isMoving(cycle) || cycles.every((_, other) => keepsClearOf(ship, other)));
}

/** Whether the parts that stay in place keep out of each other's reach in all their phases. */
function standApart(cycles: Cycle[], influence: number): boolean {
  const owners = new Map<number, Cycle>();
  for (const cycle of cycles) {
    for (const cell of cycle.phases.flat()) owners.set(keyOf(cell), cycle);
  }
  const steps = nearbyKeys(influence);
  return cycles.every((cycle) => {
    const places = new Set(cycle.phases.flat().map(keyOf));
    return [...places].every((key) => steps.every((step) => (owners.get(key + step) ?? cycle) === cycle));
  });
}

/** The parts of a settled shape, or undefined if watching it for `generations` does not prove it settled. */
export function settledParts(shape: Shape, generations: number, probe: Probe): Cycle[] | undefined {
  const parts: Cycle[] = [];
  for (const cluster of clustersOf(shape, generations, probe)) {
    const cycle = probe.cycle(cluster, generations);
    if (!cycle) return undefined;
    parts.push(cycle);
  }
  const ships = parts.filter(isMoving).length;
  probe.work += ships * parts.length;
  const standing = parts.filter((part) => !isMoving(part));
  return keepClear(parts, generations, probe.influence) && standApart(standing, probe.influence) ? parts : undefined;
}

/** Splits a part into the objects that would do just the same alone, such as a traffic light into four blinkers. */
export function objectsOf(part: Cycle, probe: Probe): Cycle[] {
  const period = part.phases.length;
  const whole = Array.from({ length: period + 1 }, (_, generation) => cycleAt(part, generation));
  const numbers = clusterNumbers(whole.flat().map(keyOf), probe.rule.range);
  let pieces = partition(whole[0], numbers);
  if (pieces.length === 1) return [part];

  const states = whole.map((phase) => new Map(phase.map((cell) => [keyOf(cell), cell[2]])));
  const alone = (piece: Shape): Cycle | undefined => {
    const cycle = probe.cycle(piece, period);
    const fits = (generation: number): boolean =>
      cycleAt(cycle as Cycle, generation).every((cell) => states[generation].get(keyOf(cell)) === cell[2]);
    return cycle && whole.every((_, generation) => fits(generation)) ? cycle : undefined;
  };

  // A piece that does not run the same alone is joined to the pieces in its reach that do not either. If there
  // are none, it is joined to all the pieces in its reach. This goes on until every piece stands alone.
  for (;;) {
    const cycles = pieces.map(alone);
    const needy = pieces.filter((_, index) => !cycles[index]);
    if (needy.length === 0) {
      const accounted = (generation: number): number =>
        cycles.reduce((sum, cycle) => sum + cycleAt(cycle as Cycle, generation).length, 0);
      return whole.every((phase, generation) => phase.length === accounted(generation)) ? (cycles as Cycle[]) : [part];
    }
    const near = inReachOf(needy[0], numbers, probe.influence);
    const isNear = (piece: Shape): boolean => piece.some((cell) => near.has(numbers.get(keyOf(cell))));
    const joining = [needy.filter(isNear), pieces.filter(isNear)].find((group) => group.length > 1);
    if (!joining) return [part];
    pieces = [joining.flat(), ...pieces.filter((piece) => !joining.includes(piece))];
  }
}

/** The numbers of the clusters within reach of those that a piece belongs to. */
function inReachOf(piece: Shape, numbers: Map<number, number>, influence: number): Set<number | undefined> {
  const own = new Set(piece.map((cell) => numbers.get(keyOf(cell))));
  const steps = nearbyKeys(influence);
  return new Set(
    [...numbers].flatMap(([key, number]) => (own.has(number) ? steps.map((step) => numbers.get(key + step)) : [])),
  );
}

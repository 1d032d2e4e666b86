// Proof that a pattern has settled: it falls into parts that each repeat, and no two of them can ever touch.
import type { Work } from '@lab/core';
import { type Course, courseOf, isParallel, mayMeet } from './courses';
import { type Cycle, cycleAt, isMoving, populationAt } from './cycle';
import type { Probe } from './probe';
import { clusterNumbers, keyOf, nearbyKeys, partition, type Shape, statesByKey } from './shape';

/** The work of looking at every place within `distance` of a cell, in tile steps. */
export function lookAroundCost(distance: number): number {
  return 0.8 * (2 * distance + 1) ** 2;
}

/** Parts a shape into the clusters that keep out of each other's reach for some generations. */
function clustersOf(shape: Shape, generations: number, probe: Probe): Shape[] {
  const visited = probe.envelope(shape, generations).map(keyOf);
  probe.spend(visited.length * lookAroundCost(probe.influence));
  return partition(shape, clusterNumbers(visited, probe.influence));
}

/** Whether ships keep clear of each other and of all else. Those in convoy must have been watched side by side. */
function keepClear(cycles: Cycle[], watched: number, influence: number): boolean {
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
export function* settledParts(shape: Shape, generations: number, probe: Probe): Work<Cycle[] | undefined> {
  const parts: Cycle[] = [];
  for (const cluster of clustersOf(shape, generations, probe)) {
    const cycle = probe.cycle(cluster, generations);
    if (!cycle) return undefined;
    parts.push(cycle);
    yield 0;
  }
  const ships = parts.filter(isMoving).length;
  probe.work += ships * parts.length;
  const standing = parts.filter((part) => !isMoving(part));
  return keepClear(parts, generations, probe.influence) && standApart(standing, probe.influence) ? parts : undefined;
}

/**
 * Splits cells into the objects that would do just the same alone. `whole` holds some generations in a row, a period
 * and one more. Only the objects that `isWanted` picks are given, and they must all stand alone.
 */
export function splitIntoObjects(
  whole: Shape[],
  probe: Probe,
  isWanted: (piece: Shape) => boolean,
): Cycle[] | undefined {
  const numbers = clusterNumbers(whole.flat().map(keyOf), probe.rule.range);
  probe.spend(numbers.size * lookAroundCost(probe.rule.range));
  const states = whole.map(statesByKey);
  const known = new Map<Shape, Cycle | undefined>();
  const alone = (piece: Shape): Cycle | undefined => {
    if (known.has(piece)) return known.get(piece);
    const cycle = probe.cycle(piece, whole.length - 1);
    const fits = (generation: number): boolean =>
      cycleAt(cycle as Cycle, generation).every((cell) => states[generation].get(keyOf(cell)) === cell[2]);
    known.set(piece, cycle && whole.every((_, generation) => fits(generation)) ? cycle : undefined);
    return known.get(piece);
  };

  // A piece that does not run the same alone is joined to the pieces in its reach that do not either. If there
  // are none, it is joined to all the pieces in its reach. This goes on until every piece stands alone.
  let pieces = partition(whole[0], numbers);
  for (;;) {
    const wanted = pieces.filter(isWanted);
    const needy = wanted.find((piece) => !alone(piece));
    if (!needy) return wanted.map(alone) as Cycle[];
    probe.spend(numbers.size);
    const near = inReachOf(needy, numbers, probe.influence);
    const neighbours = pieces.filter((piece) => piece.some((cell) => near.has(numbers.get(keyOf(cell)))));
    const joining = [neighbours.filter((piece) => !alone(piece)), neighbours].find((group) => group.length > 1);
    if (!joining) return undefined;
    pieces = [joining.flat(), ...pieces.filter((piece) => !joining.includes(piece))];
  }
}

/** Splits a part into the objects that would do just the same alone, such as a traffic light into four blinkers. */
export function objectsOf(part: Cycle, probe: Probe): Cycle[] {
  const whole = Array.from({ length: part.phases.length + 1 }, (_, generation) => cycleAt(part, generation));
  const objects = splitIntoObjects(whole, probe, () => true) ?? [part];
  return whole.every((phase, generation) => phase.length === populationAt(objects, generation)) ? objects : [part];
}

/** The numbers of the clusters within reach of those that a piece belongs to. */
function inReachOf(piece: Shape, numbers: Map<number, number>, influence: number): Set<number | undefined> {
  const own = new Set(piece.map((cell) => numbers.get(keyOf(cell))));
  const steps = nearbyKeys(influence);
  return new Set(
    [...numbers].flatMap(([key, number]) => (own.has(number) ? steps.map((step) => numbers.get(key + step)) : [])),
  );
}

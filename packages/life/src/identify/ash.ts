// Proof that a pattern has settled: it falls into parts that each repeat, and no two of them can ever touch.
import { type Course, courseOf, isParallel, mayMeet } from './courses';
import { type Cycle, cycleAt, isMoving, type Probe } from './probe';
import { clusterNumbers, INFLUENCE, keyOf, nearbyKeys, partition, type Shape } from './shape';

/** Parts a shape into the clusters that keep out of each other's reach for some generations. */
export function clustersOf(shape: Shape, generations: number, probe: Probe): Shape[] {
  const visited = new Set(shape.map(keyOf));
  for (const next of probe.run(shape, generations)) for (const cell of next) visited.add(keyOf(cell));
  probe.work += 20 * visited.size;
  return partition(shape, clusterNumbers(visited, INFLUENCE));
}

/** Whether ships keep clear of each other and of all else. Those in convoy must have been watched side by side. */
export function keepClear(cycles: Cycle[], watched: number): boolean {
  const courses: Course[] = cycles.map(courseOf);
  const isSafeConvoy = (a: Cycle, b: Cycle): boolean => {
    const [shorter, longer] = [a.phases.length, b.phases.length].sort((one, other) => one - other);
    return longer % shorter === 0 && longer <= watched;
  };
  return cycles.every(
    (ship, index) =>
      !isMoving(ship) ||
      courses.every(
        (other, at) =>
          at === index ||
          !mayMeet(courses[index], other) ||
          (isParallel(courses[index], other) && isSafeConvoy(ship, cycles[at])),
      ),
  );
}

/** Whether the parts that stay in place keep out of each other's reach in all their phases. */
function standApart(cycles: Cycle[]): boolean {
  const owners = new Map<number, Cycle>();
  for (const cycle of cycles)
    for (const phase of cycle.phases) for (const cell of phase) owners.set(keyOf(cell), cycle);
  const steps = nearbyKeys(INFLUENCE);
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
  return keepClear(parts, generations) && standApart(parts.filter((part) => !isMoving(part))) ? parts : undefined;
}

/** Splits a part into the objects that would do just the same alone, such as a traffic light into four blinkers. */
export function objectsOf(part: Cycle, probe: Probe): Cycle[] {
  const period = part.phases.length;
  const whole = Array.from({ length: period + 1 }, (_, generation) => cycleAt(part, generation));
  const numbers = clusterNumbers(whole.flat().map(keyOf), 1);
  let pieces = partition(whole[0], numbers);
  if (pieces.length === 1) return [part];

  const states = whole.map((phase) => new Map(phase.map((cell) => [keyOf(cell), cell[2]])));
  const alone = (piece: Shape): Cycle | undefined => {
    const cycle = probe.cycle(piece, period);
    const fits = (generation: number): boolean =>
      cycleAt(cycle as Cycle, generation).every((cell) => states[generation].get(keyOf(cell)) === cell[2]);
    return cycle && whole.every((_, generation) => fits(generation)) ? cycle : undefined;
  };

  // A piece that needs help joins those in reach that need help too, or else all in reach.
  for (;;) {
    const cycles = pieces.map(alone);
    const needy = pieces.filter((_, index) => !cycles[index]);
    if (needy.length === 0) {
      const accounted = (generation: number): number =>
        cycles.reduce((sum, cycle) => sum + cycleAt(cycle as Cycle, generation).length, 0);
      return whole.every((phase, generation) => phase.length === accounted(generation)) ? (cycles as Cycle[]) : [part];
    }
    const near = inReachOf(needy[0], numbers);
    const isNear = (piece: Shape): boolean => piece.some((cell) => near.has(numbers.get(keyOf(cell))));
    const joining = [needy.filter(isNear), pieces.filter(isNear)].find((group) => group.length > 1);
    if (!joining) return [part];
    pieces = [joining.flat(), ...pieces.filter((piece) => !joining.includes(piece))];
  }
}

/** The numbers of the clusters within reach of those that a piece belongs to. */
function inReachOf(piece: Shape, numbers: Map<number, number>): Set<number | undefined> {
  const own = new Set(piece.map((cell) => numbers.get(keyOf(cell))));
  const steps = nearbyKeys(INFLUENCE);
  return new Set(
    [...numbers].flatMap(([key, number]) => (own.has(number) ? steps.map((step) => numbers.get(key + step)) : [])),
  );
}

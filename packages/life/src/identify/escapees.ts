// Ships that are flying away from the rest of a pattern. Nothing is proved here: something faster may yet catch them.
import type { Cycle } from './cycle';
import { BudgetSpent, type Probe } from './probe';
import { type Box, boxOf, type Cell, cornersOf, keyOf, nearbyKeys, type Shape } from './shape';

/** Larger or slower ships than these are not recognised. Sizes are in plots, which are as wide as the rule's range. */
const LARGEST_SHIP = 400;
const WIDEST_SHIP = 40;
const LONGEST_PERIOD = 48;
/** Cells may feel each other if their plots are no further apart than this. */
const NEARBY_PLOTS: number[] = nearbyKeys(2);

/** Negative within the box. */
function distanceFrom({ left, top, right, bottom }: Box, [x, y]: Cell): number {
  return Math.max(left - x, x - right, top - y, y - bottom);
}

function isLeaving({ phases, dx, dy }: Cycle, home: Box): boolean {
  const { left, top, right, bottom } = boxOf(phases[0]);
  const leavesSideways = (dx < 0 && left < home.left) || (dx > 0 && right > home.right);
  return leavesSideways || (dy < 0 && top < home.top) || (dy > 0 && bottom > home.bottom);
}

function cycleOf(cluster: Shape, probe: Probe): Cycle | undefined {
  try {
    return probe.cycle(cluster, LONGEST_PERIOD);
  } catch (error) {
    if (error instanceof BudgetSpent) return undefined;
    throw error;
  }
}

/** A shape without the ships that lie outside all else and are flying away from `home`. It is of an even generation. */
export function withoutEscapees(shape: Shape, home: Box, probe: Probe): Shape {
  const { range } = probe.rule;
  const plotOf = ([x, y]: Cell): number => keyOf([Math.floor(x / range), Math.floor(y / range), 0]);
  /** By their distance from home. */
  const outside: Record<number, Shape> = {};
  const plots = new Map<number, Shape>();
  for (const cell of shape) {
    const distance = distanceFrom(home, cell);
    if (distance < -WIDEST_SHIP * range) continue;
    if (distance > 0) {
      outside[distance] ??= [];
      outside[distance].push(cell);
    }
    const plot = plots.get(plotOf(cell));
    if (plot) plot.push(cell);
    else plots.set(plotOf(cell), [cell]);
  }

  const escaped = new Set<Cell>();
  let staying = home;
  // The outermost go first, so that few clusters need to be run.
  for (const cell of Object.values(outside).reverse().flat()) {
    if (distanceFrom(staying, cell) <= 0 || escaped.has(cell)) continue;
    const keys = new Set([plotOf(cell)]);
    for (const key of keys) {
      for (const step of NEARBY_PLOTS) if (keys.size <= LARGEST_SHIP && plots.has(key + step)) keys.add(key + step);
    }
    const cluster = [...keys].flatMap((key) => plots.get(key) as Shape);
    const cycle = keys.size <= LARGEST_SHIP && cycleOf(cluster, probe);
    if (cycle && isLeaving(cycle, home)) for (const each of cluster) escaped.add(each);
    else staying = boxOf([...cornersOf(staying), ...cluster]);
  }
  return escaped.size > 0 ? shape.filter((cell) => !escaped.has(cell)) : shape;
}

// The counts at which cells live, as the kernel finds them. The kernel gives state 0 no weight, may count the cell
// itself differently from the rule, and under a B0 rule works on the cells that differ from the background.
import { complement, includes, mirrored, shifted } from '../../rules/intervals';
import type { Interval, RangedTransition } from '../../rules/parsed-rule';

/** A cell in `state` is alive in the next generation if its count lies in the interval. */
export interface Band extends Interval {
  state: number;
}

export interface Banding {
  /** For even generations and for odd ones. */
  bands: [even: Band[], odd: Band[]];
  /** Whether the counts need more than 16 bits. */
  needsWideLanes: boolean;
  /** How many columns and rows outside the box around the live cells a cell can be born. */
  birthReachX: number;
  birthReachY: number;
  /** No cell is born with fewer live cells in sight than this. It is 0 if states have weights of their own. */
  fewestParents: number;
}

/** For a cell in state 0 and for one in state 1. */
type Fates = [birth: readonly Interval[], survival: readonly Interval[]];

/** How far outside the live cells a cell can be, and still have this much weight in the lines of it that reach them. */
function reachOf(lines: Float64Array, leastWeight: number): number {
  const reach = lines.length >> 1;
  let fromStart = 0;
  let fromEnd = 0;
  for (let distance = reach; distance > 0; distance--) {
    fromStart += lines[reach - distance];
    fromEnd += lines[reach + distance];
    if (Math.max(fromStart, fromEnd) >= leastWeight) return distance;
  }
  return 0;
}

export function bandingOf(transition: RangedTransition, centreExcess: number): Banding {
  const { weights, stateWeights, reachX, reachY } = transition;
  // The sizes of the weights, whatever their signs, added up in each column and each row.
  const byColumn = new Float64Array(2 * reachX + 1);
  const byRow = new Float64Array(2 * reachY + 1);
  let total = 0;
  let heaviest = 0;
  for (let row = 0, place = 0; row < byRow.length; row++) {
    for (let column = 0; column < byColumn.length; column++, place++) {
      total += weights[place];
      heaviest = Math.max(heaviest, Math.abs(weights[place]));
      byColumn[column] += Math.abs(weights[place]);
      byRow[row] += Math.abs(weights[place]);
    }
  }
  const magnitude = byRow.reduce((sum, size) => sum + size, Math.abs(centreExcess));
  const largest = magnitude * Math.max(...stateWeights);
  const possible = { low: -largest, high: largest };
  const liveWeight = stateWeights[1] - stateWeights[0];
  const fullCount = total * liveWeight;
  const birth = shifted(transition.birth, -total * stateWeights[0]);
  const survival = shifted(transition.survival, -total * stateWeights[0]);

  const onDeadBackground: Fates = [birth, survival];
  // On a live background, stored cells are the dead ones, and the true count is what they leave of the full count.
  const onLiveBackground: Fates = [mirrored(survival, fullCount), mirrored(birth, fullCount)];
  const ontoLiveBackground = ([born, surviving]: Fates): Fates => [
    complement(born, possible),
    complement(surviving, possible),
  ];
  const asBands = ([born, surviving]: Fates): Band[] => [
    ...born.map((counts) => ({ ...counts, state: 0 })),
    ...shifted(surviving, centreExcess * liveWeight).map((counts) => ({ ...counts, state: 1 })),
  ];

  let even = onDeadBackground;
  let odd = onDeadBackground;
  if (includes(birth, 0)) {
    const staysAlive = includes(survival, fullCount);
    odd = staysAlive ? ontoLiveBackground(onLiveBackground) : onLiveBackground;
    even = staysAlive ? odd : ontoLiveBackground(onDeadBackground);
  }
  const bands: Banding['bands'] = [asBands(even), asBands(odd)];

  // Lanes wrap round, so they must tell apart every count that can occur and every count in a band.
  const isSigned = stateWeights[0] > 0 || weights.some((weight) => weight < 0);
  const edges = [isSigned ? -largest : 0, largest, ...bands.flat().flatMap(({ low, high }) => [low, high])];
  const births = bands.flat().filter(({ state }) => state === 0);
  const leastBirth = Math.min(...births.map(({ low, high }) => Math.max(low, -high)));
  const leastWeight = leastBirth / Math.max(...stateWeights);
  return {
    bands,
    needsWideLanes: Math.max(...edges) - Math.min(...edges) >= 2 ** 16,
    fewestParents: stateWeights.every((weight, state) => weight === Number(state === 1)) ? leastBirth / heaviest : 0,
    birthReachX: reachOf(byColumn, leastWeight),
    birthReachY: reachOf(byRow, leastWeight),
  };
}

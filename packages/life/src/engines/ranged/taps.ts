// How to count a neighbourhood with few look-ups. After running sums along a direction, a stretch of equal weights in
// that direction is the difference of two sums. So a square takes 4 look-ups and a diamond 8, whatever their size.
import type { RangedTransition } from '../../rules/parsed-rule';

export interface Direction {
  dx: number;
  dy: number;
}

/** A look-up at a distance from the cell, and the weight of what it finds. */
export interface Tap extends Direction {
  weight: number;
}

export interface CountingPlan {
  /** The directions to sum along, one after the other. */
  sums: Direction[];
  /** Whether those are along the rows and down the columns. The kernel has a quicker way to make such sums. */
  sumsBoxes: boolean;
  taps: Tap[];
  /** For triangles, the taps of those that are upside down. There are as many as `taps`. */
  upsideDownTaps: Tap[] | undefined;
  /** The weight that the plan gives the cell itself, less the rule's. */
  centreExcess: number;
}

const ROW: Direction = { dx: 1, dy: 0 };
const COLUMN: Direction = { dx: 0, dy: 1 };
const FALLING: Direction = { dx: 1, dy: 1 };
const RISING: Direction = { dx: -1, dy: 1 };
const BOXES: Direction[] = [ROW, COLUMN];

/** Between them, these suit the edges of squares, diamonds, triangles, hexagons, stars, pyramids and loose cells. */
const CANDIDATES: Direction[][] = [
  BOXES,
  [FALLING, RISING],
  [ROW, FALLING, RISING],
  [ROW, COLUMN, FALLING],
  [ROW, COLUMN, FALLING, RISING],
  [ROW, ROW, COLUMN, COLUMN],
  [COLUMN],
  [FALLING],
  [],
];
/** No tap lies more than this many rows or columns outside the neighbourhood. The kernel's window has as much room. */
const MOST_SUMS = 4;
/** A pass of running sums costs about as much as this many taps. */
const SUM_COST = 2;
/** That of a square. Nothing but a handful of loose cells costs less, so the search stops here. */
const GOOD_COST = 8;

/** Weights in a rectangle with a margin around it, as one long row. */
class Stencil {
  readonly #width: number;
  readonly #centre: number;
  readonly #values: Int32Array;

  constructor({ reachX, reachY, weights }: RangedTransition, centreWeight: number, isUpsideDown: boolean) {
    const side = 2 * reachX + 1;
    this.#width = side + 2 * MOST_SUMS;
    this.#centre = (MOST_SUMS + reachY) * this.#width + MOST_SUMS + reachX;
    this.#values = new Int32Array(2 * this.#centre + 1);
    for (let y = -reachY; y <= reachY; y++) {
      const row = reachY + (isUpsideDown ? -y : y);
      this.#values.set(weights.subarray(row * side, (row + 1) * side), this.#centre + y * this.#width - reachX);
    }
    this.#values[this.#centre] = centreWeight;
  }

  /** The weights to use on cells that have been summed along these directions. */
  #after(sums: Direction[]): Int32Array {
    const values = this.#values.slice();
    for (const { dx, dy } of sums) {
      const step = dy * this.#width + dx;
      for (let at = 0; at + step < values.length; at++) values[at] -= values[at + step];
    }
    return values;
  }

  /** The taps after these sums, or undefined if there would be more than `most`. */
  tapsAfter(sums: Direction[], most: number): Tap[] | undefined {
    const values = this.#after(sums);
    const taps: Tap[] = [];
    for (let at = 0; at < values.length && taps.length <= most; at++) {
      if (values[at] === 0) continue;
      const dy = Math.round((at - this.#centre) / this.#width);
      taps.push({ dx: at - this.#centre - dy * this.#width, dy, weight: values[at] });
    }
    return taps.length <= most ? taps : undefined;
  }
}

/** The kernel takes taps in fours. */
function padded(taps: Tap[], length: number): Tap[] {
  const idle: Tap = { dx: 0, dy: 0, weight: 0 };
  return Array.from({ length: 4 * Math.max(1, Math.ceil(length / 4)) }, (_, index) => taps[index] ?? idle);
}

function search(transition: RangedTransition): CountingPlan {
  const { weights, isTriangular } = transition;
  // A hole in the middle of a neighbourhood would cost taps. A cell's own state is known, so the hole is filled.
  const ownWeight = weights[weights.length >> 1];
  const centreWeight = ownWeight === 0 ? weights[(weights.length >> 1) + 1] : ownWeight;
  const stencil = new Stencil(transition, centreWeight, false);
  let best = { sums: [] as Direction[], taps: [] as Tap[], cost: Number.POSITIVE_INFINITY };
  for (const sums of CANDIDATES) {
    const taps = stencil.tapsAfter(sums, best.cost - SUM_COST * sums.length - 1);
    if (taps) best = { sums, taps, cost: taps.length + SUM_COST * sums.length };
    if (best.cost <= GOOD_COST) break;
  }

  const turnedOver = isTriangular
    ? new Stencil(transition, centreWeight, true).tapsAfter(best.sums, Number.POSITIVE_INFINITY)
    : undefined;
  const length = Math.max(best.taps.length, turnedOver?.length ?? 0);
  return {
    sums: best.sums,
    sumsBoxes: best.sums === BOXES,
    taps: padded(best.taps, length),
    upsideDownTaps: turnedOver && padded(turnedOver, length),
    centreExcess: centreWeight - ownWeight,
  };
}

const plans: WeakMap<RangedTransition, CountingPlan> = new WeakMap();

export function countingPlan(transition: RangedTransition): CountingPlan {
  const plan = plans.get(transition) ?? search(transition);
  plans.set(transition, plan);
  return plan;
}

// Sets of counts, as intervals in ascending order.
import type { Interval } from './parsed-rule';

export function includes(intervals: readonly Interval[], count: number): boolean {
  return intervals.some(({ low, high }) => count >= low && count <= high);
}

/** The same counts as intervals that are in order and do not touch. */
export function merged(intervals: readonly Interval[]): Interval[] {
  const result: Interval[] = [];
  for (const next of intervals.toSorted((a, b) => a.low - b.low)) {
    const last = result.at(-1);
    if (last && next.low <= last.high + 1)
      result[result.length - 1] = { low: last.low, high: Math.max(last.high, next.high) };
    else result.push(next);
  }
  return result;
}

/** The counts within `all` that the intervals leave out. */
export function complement(intervals: readonly Interval[], all: Interval): Interval[] {
  const gaps: Interval[] = [];
  let low = all.low;
  for (const next of merged(intervals)) {
    gaps.push({ low, high: Math.min(all.high, next.low - 1) });
    low = Math.max(low, next.high + 1);
  }
  return [...gaps, { low, high: all.high }].filter((gap) => gap.low <= gap.high);
}

export function shifted(intervals: readonly Interval[], by: number): Interval[] {
  return intervals.map(({ low, high }) => ({ low: low + by, high: high + by }));
}

/** Each count taken from `total`. */
export function mirrored(intervals: readonly Interval[], total: number): Interval[] {
  return merged(intervals.map(({ low, high }) => ({ low: total - high, high: total - low })));
}

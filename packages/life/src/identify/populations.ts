/** However short the period, this many generations must agree with it. */
const LEAST_EVIDENCE = 40;

export interface Rhythm {
  period: number;
  /** Cells gained in each period. */
  growth: number;
}

/** The shortest period in which the latest populations repeat or grow alike. It is a hint of what to try to prove. */
export function findRhythm(populations: number[], stride: number): Rhythm | undefined {
  const last = populations.length - 1;
  for (let period = stride; period + Math.max(2 * period, LEAST_EVIDENCE) <= last; period += stride) {
    const growth = populations[last] - populations[last - period];
    const first = last - Math.max(2 * period, LEAST_EVIDENCE);
    let at = last;
    while (at > first && populations[at] - populations[at - period] === growth) at--;
    if (at === first && growth >= 0) return { period, growth };
  }
  return undefined;
}

/** Whether the population has lately kept, on average, to where it was before. */
export function isLevel(populations: number[]): boolean {
  const third = Math.floor(populations.length / 3);
  const sum = (start: number): number =>
    populations.slice(start, start + third).reduce((total, each) => total + each, 0);
  return Math.abs(sum(2 * third) - sum(third)) <= sum(third) / 500;
}

export interface Job {
  /** A file of Golly's collection, or a random square. */
  pattern: string | { side: number; rule: string };
  generations: number;
  /** The one with which bgolly is faster on this job. */
  algorithm: 'QuickLife' | 'HashLife' | 'Generations';
}

export const JOBS: Job[] = [
  { pattern: { side: 2048, rule: 'B3/S23' }, generations: 2000, algorithm: 'QuickLife' },
  { pattern: { side: 2048, rule: 'B3678/S34678' }, generations: 3000, algorithm: 'QuickLife' },
  { pattern: { side: 1024, rule: 'B3/S23:T1024,1024' }, generations: 3000, algorithm: 'QuickLife' },
  { pattern: { side: 1024, rule: 'B3/S23:P1024,1024' }, generations: 3000, algorithm: 'QuickLife' },
];

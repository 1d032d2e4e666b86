/** Those of bgolly. */
export const ALGORITHMS = [
  'QuickLife',
  'HashLife',
  'Generations',
  'Larger than Life',
  'JvN',
  'Super',
  'RuleLoader',
] as const;

export interface Job {
  /** A file of Golly's collection, or a random square. */
  pattern: string | { side: number; rule: string };
  generations: number;
  /** The one with which bgolly is faster on this job. */
  algorithm: (typeof ALGORITHMS)[number];
}

export const JOBS: Job[] = [
  { pattern: { side: 2048, rule: 'B3/S23' }, generations: 2000, algorithm: 'QuickLife' },
  { pattern: { side: 2048, rule: 'B3678/S34678' }, generations: 3000, algorithm: 'QuickLife' },
  { pattern: { side: 4096, rule: 'B3/S23' }, generations: 4000, algorithm: 'QuickLife' },
  { pattern: { side: 1024, rule: 'B3/S23:T1024,1024' }, generations: 3000, algorithm: 'QuickLife' },
  { pattern: { side: 1024, rule: 'B3/S23:P1024,1024' }, generations: 3000, algorithm: 'QuickLife' },
  { pattern: { side: 2048, rule: 'B3/S23:T2048,2048' }, generations: 10_000, algorithm: 'QuickLife' },
  { pattern: { side: 1024, rule: 'B2-a3/S12-k3' }, generations: 2000, algorithm: 'QuickLife' },
  { pattern: { side: 512, rule: '345/2/4' }, generations: 512, algorithm: 'Generations' },
  { pattern: 'Life/Oscillators/DRH-oscillators.rle', generations: 2 ** 14, algorithm: 'HashLife' },
  { pattern: 'Life/Puffers/line-puffer-unstable.rle', generations: 2 ** 16, algorithm: 'QuickLife' },
  { pattern: 'Life/Signal-Circuitry/Turing-Machine-3-state.rle', generations: 2 ** 24, algorithm: 'HashLife' },
  { pattern: 'Life/Miscellaneous/twinprimes.rle', generations: 2 ** 18, algorithm: 'HashLife' },
  { pattern: 'HashLife/metapixel-galaxy.mc.gz', generations: 2 ** 22, algorithm: 'HashLife' },
  { pattern: 'HashLife/metacatacryst.mc', generations: 2 ** 28, algorithm: 'HashLife' },
  { pattern: 'WireWorld/primes.mc', generations: 2 ** 20, algorithm: 'RuleLoader' },
  { pattern: 'Loops/Evoloop.rle', generations: 10_240, algorithm: 'RuleLoader' },
  { pattern: 'Self-Rep/Devore/Devore-rep.rle', generations: 2 ** 23, algorithm: 'RuleLoader' },
  { pattern: 'Turmites/AlienCounter.rle', generations: 1_572_864, algorithm: 'RuleLoader' },
  { pattern: { side: 256, rule: 'LifeHistory:T256,256' }, generations: 2000, algorithm: 'RuleLoader' },
  { pattern: 'Larger-than-Life/GunCollection.rle', generations: 3000, algorithm: 'Larger than Life' },
  { pattern: 'Larger-than-Life/R100-alien-bug.rle', generations: 5000, algorithm: 'Larger than Life' },
  {
    pattern: { side: 512, rule: 'R7,C0,M1,S33..70,B35..50,NN:T512,512' },
    generations: 1000,
    algorithm: 'Larger than Life',
  },
];

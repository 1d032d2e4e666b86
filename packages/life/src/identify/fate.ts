import type { Cycle } from './cycle';
import type { Gun } from './gun';

/** What has been proved of a pattern. Generations count from the pattern's own. */
export type Fate =
  | { kind: 'repeats'; period: number; dx: number; dy: number }
  | { kind: 'dies out'; lifespan: number }
  /** `parts` start at generation `at`. A bounded grid may have none. */
  | { kind: 'settles'; lifespan: number; period?: number; at: number; parts?: Cycle[] }
  | { kind: 'gun'; gun: Gun; at: number }
  | { kind: 'unknown'; at: number };

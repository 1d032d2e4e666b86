import type { Cycle } from './cycle';
import type { Growth } from './growth/growth';

export interface Budget {
  generations: number;
  /** In tile steps, of which some twenty million take a second. */
  work: number;
  /** For proving growth, which has a budget of its own so that a false hint costs the search nothing. */
  growthWork?: number;
  /** Asked now and then, with the populations and the work so far, whether to give up sooner. */
  isHopeless?(populations: number[], work: number): boolean;
}

/** What has been proved of a pattern. Generations count from the pattern's own. */
export type Fate =
  | { kind: 'repeats'; period: number; dx: number; dy: number }
  | { kind: 'dies out'; lifespan: number }
  /** `parts` start at generation `at`. A bounded grid may have none. */
  | { kind: 'settles'; lifespan: number; period?: number; at: number; parts?: Cycle[] }
  | Growth
  /** `grows` if it is proved to grow steadily for ever, in a way that has no name here. */
  | { kind: 'unknown'; at: number; grows?: boolean };

import type { WorkOptions } from '@lab/core';
import type { CensusEntry } from './census';
import type { Stats } from './infobox/stats';

/** What `classify` says of a pattern. A field is there when it applies and is proved. */
export interface Classification {
  kind: CensusEntry['kind'] | 'gun' | 'rake' | 'puffer' | 'dies out' | 'settles' | 'unknown';
  /** Of the whole, output included. For a pattern that settles, the period of all that is left. */
  period?: number;
  /** How far it moves in a period. */
  dx?: number;
  dy?: number;
  /** Such as `c/4`, `2c/5` or `(2,1)c/6`. */
  speed?: string;
  apgcode?: string;
  name?: string;
  /** Generations until it has settled or died out. */
  lifespan?: number;
  /** Cells at that moment. */
  population?: number;
  /** What is left, or what is put out in a period; the commonest first. */
  census?: CensusEntry[];
  /** How many generations were examined in vain. */
  examined?: number;
  /** The period of the output alone, if it is shorter than that of the whole. */
  outputPeriod?: number;
  /** An unknown pattern that grows steadily for ever, such as a puffer with a fuse burning behind it. */
  grows?: boolean;
  /** For a still life, an oscillator or a spaceship. */
  stats?: Stats;
}

/** How far `classify` looks, and how it is followed and stopped. */
export interface ClassifyOptions extends WorkOptions {
  /** The budget: 100,000 by default. A large pattern is followed for fewer, since its generations cost more. */
  generations?: number;
}

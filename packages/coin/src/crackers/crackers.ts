import { COIN_STYLE } from './coins';
import type { Cracker } from './cracker';
import { SPACED_STYLE } from './spaced';
import { substitutionCracker } from './substitution/cracker';
import { UNSPACED_STYLE } from './unspaced';

/** Every cracker. `crack` runs those that accept a text, and keeps the findings that beat chance by most. */
export const CRACKERS: readonly Cracker[] = [
  substitutionCracker(COIN_STYLE),
  substitutionCracker(SPACED_STYLE),
  substitutionCracker(UNSPACED_STYLE),
];

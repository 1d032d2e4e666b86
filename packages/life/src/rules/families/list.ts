import type { RuleFamily } from '../family';
import { lifeLike } from './life-like';

/** The first family that recognises a spelling reads it. */
export const FAMILIES: readonly RuleFamily[] = [lifeLike];

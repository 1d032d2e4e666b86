import type { Automaton } from './parsed-rule';

/** One way of writing rules. The spellings that it is given have no blanks and no grid, and keep their case. */
export interface RuleFamily {
  /** Whether a spelling is meant to be of this family, even if it has mistakes. */
  recognises(spelling: string): boolean;
  /** Throws a `RuleMistake` if the spelling is wrong. */
  read(spelling: string): Automaton;
}

/** Why a spelling is not a rule, as the end of a sentence. The caller adds the spelling and its place in a file. */
export class RuleMistake extends Error {}

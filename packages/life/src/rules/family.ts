import type { Automaton, Transition } from './parsed-rule';

/** One way of writing rules. The spellings that it is given have no blanks and no grid, and keep their case. */
export interface RuleFamily<Kind extends Transition = Transition> {
  /** Whether a spelling is meant to be of this family, even if it has mistakes. */
  recognises(spelling: string): boolean;
  /** Whether a spelling is only a name that we know the rule by. A rule file of that name then comes first. */
  isNickname?(spelling: string): boolean;
  /** Throws a `RuleMistake` if the spelling is wrong. */
  read(spelling: string): Automaton<Kind>;
}

/** Why a spelling is not a rule, as the end of a sentence. The caller adds the spelling and its place in a file. */
export class RuleMistake extends Error {}

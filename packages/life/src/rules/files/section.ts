import { LabError } from '@lab/core';
import type { LookupTransition } from '../parsed-rule';
import { MAX_STATES } from '../parsed-rule';

/** A line of a rule file, trimmed and without its comment. */
export interface RuleLine {
  text: string;
  number: number;
}

/** What follows a line such as `@TABLE`, up to the next line that starts with `@`. Empty lines are left out. */
export interface Section {
  heading: RuleLine;
  lines: RuleLine[];
}

/** What a @TABLE or a @TREE comes to. */
export interface Definition extends Omit<LookupTransition, 'kind'> {
  states: number;
  isIsotropic: boolean;
}

export function mistakeAt({ number }: RuleLine, message: string): LabError {
  return new LabError('invalid-rule-file', message, { line: number });
}

export function readStateCount(text: string, line: RuleLine): number {
  const states = /^\d+$/.test(text) ? Number(text) : 0;
  if (states < 2 || states > MAX_STATES) throw mistakeAt(line, `a rule has 2 to ${MAX_STATES} states`);
  return states;
}

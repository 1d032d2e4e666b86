import { LabError } from '@lab/core';

const MOST_LISTED = 40;

/** A zip holds several patterns, and none has been picked. */
export class SeveralPatternsError extends LabError {
  /** Their paths, each of which can be given as the option `entry`. */
  readonly entries: readonly string[];

  constructor(problem: string, entries: readonly string[]) {
    const more = entries.length > MOST_LISTED ? ` and ${entries.length - MOST_LISTED} more` : '';
    super('several-patterns', `${problem}: ${entries.slice(0, MOST_LISTED).join(', ')}${more}`);
    this.entries = entries;
  }
}

import { LabError } from '@lab/core';

/** A command line that is wrong whatever the input holds. It ends the command with exit code 2. */
export class UsageError extends Error {}

/**
 * Runs a library call whose arguments all come from flags, and turns its complaint into wrong usage. A call that
 * also looks at a file's content does not belong here, since bad content is exit code 1.
 */
export function blamingFlags<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw error instanceof LabError ? new UsageError(error.message, { cause: error }) : error;
  }
}

import { LabError } from '@lab/core';

/** Runs a call whose only input is the value of one option, so that an error of that call names the option. */
export function blaming<Result>(option: string, call: () => Result): Result {
  try {
    return call();
  } catch (error) {
    // An error with a line or a cause is about a file that the option only led to.
    if (error instanceof LabError && error.line === undefined && !error.cause) Object.assign(error, { option });
    throw error;
  }
}

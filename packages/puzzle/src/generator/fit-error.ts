import { LabError } from '@lab/core';
import type { Size } from './shapes';

/** A list that was not fitted into its grid. The code is `does-not-fit`. */
export class FitError extends LabError {
  override name: string = 'FitError';
  readonly leftOver: string[];
  /** A size at which the list did fit, unless none within the limit was found. */
  readonly sizeThatFits: Size | undefined;

  constructor(message: string, leftOver: string[], sizeThatFits: Size | undefined) {
    super('does-not-fit', message);
    this.leftOver = leftOver;
    this.sizeThatFits = sizeThatFits;
  }
}

/** An error with another message, and the same code, option and fields. */
export function reworded(error: LabError, message: string): LabError {
  if (error instanceof FitError) return new FitError(message, error.leftOver, error.sizeThatFits);
  return new LabError(error.code, message, { option: error.option, cause: error });
}

import { LabError } from '@lab/core';
import type { DecryptOptions } from './cipher';
import { UNKNOWN_CHARACTER } from './key';

const MAX_NOTICES = 10;

export type ReportFault = (code: string, message: string, line: number) => void;

/**
 * What a decryptor does about a symbol that it cannot read: it throws or, if lenient, gives notice of
 * the first few.
 */
export function faultReporter({ lenient, onNotice }: DecryptOptions): ReportFault {
  let faults = 0;
  return (code: string, message: string, line: number): void => {
    if (!lenient) throw new LabError(code, message, { line });
    faults++;
    if (faults <= MAX_NOTICES) onNotice?.(`line ${line}: ${message}`);
    else if (faults === MAX_NOTICES + 1) onNotice?.(`more could not be read; each is shown as ${UNKNOWN_CHARACTER}`);
  };
}

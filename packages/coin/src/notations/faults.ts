import { LabError } from '@lab/core';
import { type DecryptOptions, type Decryptor, UNKNOWN_CHARACTER } from './notation';

const MAX_NOTICES = 10;

type ReportFault = (code: string, message: string, line?: number) => void;

/**
 * What a decryptor does about a symbol that it cannot read: it throws or, if lenient, gives notice of
 * the first few.
 */
export function faultReporter({ lenient, onNotice, firstLine = 1 }: DecryptOptions): ReportFault {
  let faults = 0;
  return (code: string, message: string, lineOfText?: number): void => {
    const line = lineOfText && firstLine - 1 + lineOfText;
    if (!lenient) throw new LabError(code, message, { line });
    faults++;
    if (faults <= MAX_NOTICES) onNotice?.(line ? `line ${line}: ${message}` : message);
    else if (faults === MAX_NOTICES + 1) onNotice?.(`more could not be read; each is shown as ${UNKNOWN_CHARACTER}`);
  };
}

/** A decryptor that throws at the end if the text has letters and, as `hasSymbols` tells, none of the key's symbols. */
export function refusingPlainText(
  { write, end }: Decryptor,
  hasSymbols: () => boolean,
  name: string,
  { lenient }: DecryptOptions,
): Decryptor {
  let hasLetters = false;
  return {
    write(piece: string): string {
      hasLetters ||= /[a-z]/i.test(piece);
      return write(piece);
    },
    end(): string {
      const rest = end();
      if (hasSymbols() || !hasLetters || lenient) return rest;
      throw new LabError('wrong-cipher', `the key is for ${name}, and this text holds none of them`);
    },
  };
}

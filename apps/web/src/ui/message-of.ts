import { capitalize, LabError } from '@lab/core';

/** An error's message as a sentence. The packages write theirs to follow a command's name, in small letters. */
export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return capitalize(message) + (/[.?!]$/.test(message) ? '' : '.');
}

/** What a step gives, or else the package's complaint about it. */
export function attempt<Value>(step: () => Value): { value?: Value; fault?: string } {
  try {
    return { value: step() };
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    return { fault: messageOf(error) };
  }
}

// Checks on the arguments of public functions. A caller in plain JavaScript has no types to catch a slip.
import { ValueError } from '@lab/core';

export function checkText(text: string): void {
  if (typeof text !== 'string') throw new TypeError(`the text must be a string, not ${typeof text}`);
}

export function checkChoice(name: string, value: string, choices: readonly string[]): void {
  if (choices.includes(value)) return;
  throw new ValueError(`the ${name} must be one of ${choices.join(', ')}, not ${String(value)}`);
}

export function checkCount(name: string, value: number, least: number): void {
  if (Number.isSafeInteger(value) && value >= least) return;
  throw new ValueError(`the number of ${name} must be a whole number from ${least} up, not ${String(value)}`);
}

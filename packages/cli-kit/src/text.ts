import { groupDigits } from '@lab/core';

/** An escape sequence such as a colour, or any control character but a line break and a tab. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it is there to find.
const CONTROLS = /\x1b\[[0-?]*[ -/]*[@-~]|[^\P{Cc}\n\t]/gu;

/** Users' text made safe for a terminal. Line breaks and tabs stay. */
export function stripControls(text: string): string {
  return text.replace(CONTROLS, '');
}

/** "1 cell", "2,048 cells". */
export function plural(count: number | bigint, noun: string): string {
  const digits = groupDigits(count);
  return `${digits} ${noun}${digits === '1' ? '' : 's'}`;
}

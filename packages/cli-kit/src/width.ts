// These libraries take a while to load. Use this file from a command's action, never from its definition.
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

/** How many columns of a terminal the text takes. Wide characters take two; colours and combining marks take none. */
export function displayWidth(text: string): number {
  return stringWidth(text);
}

/** The text broken at spaces into lines of at most `columns`, joined by `\n`. A longer word is cut. */
export function wrap(text: string, columns: number): string {
  return wrapAnsi(text, columns, { hard: true });
}

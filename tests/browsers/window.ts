import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** What a test can do in every browser. Clicks and keys are real ones, so the page may use the clipboard. */
export interface BrowserWindow {
  /** Loads a file, or a page of a server on this computer. */
  goto(url: string): Promise<void>;
  /** The value of an expression, or of the promise that it gives, as plain data. */
  evaluate<Value>(expression: string): Promise<Value>;
  /** These two wait for the first element at an XPath. `type` replaces what the field holds. */
  click(xpath: string): Promise<void>;
  type(xpath: string, text: string): Promise<void>;
  /** Holds Ctrl and presses a letter. */
  pressControl(letter: string): Promise<void>;
  /** As a PNG. */
  screenshot(): Promise<Buffer>;
  /** Ends the browser. */
  close(): Promise<void>;
}

export const PATIENCE_MS = 60_000;
export const DESKTOP = { width: 1280, height: 800 };

/** The program that an environment variable names, or else the one of this name on the PATH. */
export function findProgram(name: string, variable: string): string {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`put ${name} on the PATH, or name it in ${variable}`);
  return path;
}

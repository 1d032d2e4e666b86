import { statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { checkOutput, note, refuseToReplace, stripControls, UsageError, writeOutput } from '@lab/cli-kit';
import { formatKey, type Key } from '@lab/coin';
import { writeFileAtomic } from '@lab/core/node';
import type { Source, SourceFlags } from './source';

export function keyBeside(ciphertext: string): string {
  return `${ciphertext}.key.json`;
}

export function notice(message: string): void {
  note(`Note: ${message}.`);
}

/** Where the result goes: `-o`, else the input's name with the suffix, if there is one, else stdout. */
export function chooseOutput({ path }: Source, { output, force }: SourceFlags, suffix?: string): string {
  if (output !== undefined) {
    checkOutput(output, path, force);
    return output;
  }
  if (path === undefined || suffix === undefined) return '-';
  const derived = `${path.slice(0, path.length - extname(path).length)}${suffix}${extname(path)}`;
  refuseToReplace(derived, force);
  checkOutput(derived, path, force);
  return derived;
}

export function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((path) => statSync(path, { throwIfNoEntry: false }));
  return a && b ? a.ino === b.ino && a.dev === b.dev && a.isFile() : resolve(first) === resolve(second);
}

/** Checks where a key is to go before any work is done, and returns the function that puts it there. */
export function keySaver(path: string, source: Source, output: string, force: boolean | undefined): (key: Key) => void {
  if (path === '-') throw new UsageError('a key goes to a file, not to -');
  checkOutput(path, undefined, force);
  if ([source.path, output].some((other) => other !== undefined && isSameFile(path, other))) {
    throw new UsageError(`the key needs a file of its own, and ${path} is also the input or the output`);
  }
  refuseToReplace(path, force);
  return (key: Key): void => writeFileAtomic(path, formatKey(key), { mode: 0o600 });
}

async function* forTerminal(pieces: AsyncIterable<string | Uint8Array>): AsyncGenerator<string> {
  let last = '\n';
  for await (const piece of pieces) {
    const text = stripControls(typeof piece === 'string' ? piece : Buffer.from(piece).toString());
    last = text.at(-1) ?? last;
    yield text;
  }
  if (last !== '\n') yield '\n';
}

export function isTerminal(output: string): boolean {
  return output === '-' && process.stdout.isTTY;
}

/** Writes a text exactly, except that a terminal gets no control sequences and does get a final line break. */
export function writeText(output: string, pieces: AsyncIterable<string | Uint8Array>): Promise<void> {
  return writeOutput(output, isTerminal(output) ? forTerminal(pieces) : pieces);
}

/** A label for a progress bar, unless the result is about to scroll over it. */
export function progressLabel(label: string, output: string): string | undefined {
  return isTerminal(output) ? undefined : label;
}

/** A character as a list shows it, with blanks made visible. */
export function showCharacter(character: string): string {
  return /[\s\p{C}]/u.test(character) ? JSON.stringify(character) : character;
}

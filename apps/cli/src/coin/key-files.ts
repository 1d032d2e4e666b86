import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { checkOutput, refuseToReplace, UsageError } from '@lab/cli-kit';
import { formatKey, type Key } from '@lab/coin';
import { decodeText, LabError } from '@lab/core';
import { writeFileAtomic } from '@lab/core/node';
import type { Source } from './source';

export function keyBeside(ciphertext: string): string {
  return `${ciphertext}.key.json`;
}

export function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((path) => statSync(path, { throwIfNoEntry: false }));
  return a && b ? a.ino === b.ino && a.dev === b.dev && a.isFile() : resolve(first) === resolve(second);
}

/** The start of an ordinary file, or nothing if there is none to be read. */
function startOf(path: string): string {
  let descriptor: number | undefined;
  try {
    if (!statSync(path).isFile()) return '';
    descriptor = openSync(path, 'r');
    const bytes = new Uint8Array(4096);
    return decodeText(bytes.subarray(0, readSync(descriptor, bytes)));
  } catch {
    return '';
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** `-o` replaces any other file, but a key cannot be made again. */
export function refuseToReplaceKey(path: string): void {
  if (!/^\s*\{.*"format"\s*:\s*"lab-coin-key"/s.test(startOf(path))) return;
  throw new LabError('file-exists', `${path} is a key; add --force to replace it`);
}

/** Checks where a key is to go before any work is done, and returns the function that puts it there. */
export function keySaver(path: string, source: Source, output: string, force: boolean | undefined): (key: Key) => void {
  if (path === '-' || path === '') throw new UsageError(`a key goes to a file, not to "${path}"`);
  const refuseToShare = (): void => {
    if (![source.path, output].some((other) => other !== undefined && isSameFile(path, other))) return;
    throw new UsageError(`the key needs a file of its own, and ${path} is also the input or the output`);
  };
  checkOutput(path, undefined, force);
  refuseToShare();
  refuseToReplace(path, force);
  let isOurs = false;
  return (key: Key): void => {
    // Another run may have put its key there meanwhile.
    if (!isOurs) refuseToReplace(path, force);
    writeFileAtomic(path, formatKey(key), { mode: 0o600 });
    isOurs = true;
    // Through a link, or on a disk that ignores case, two names show as one file only once it exists.
    refuseToShare();
  };
}

import { closeSync, openSync, readSync, statSync } from 'node:fs';
import {
  checkFormat,
  checkOutput,
  escapeControlsInJson,
  isSameFile,
  isTerminal,
  refuseToReplace,
  UsageError,
} from '@lab/cli-kit';
import { namingInput, readBytes } from '@lab/cli-kit/input';
import { type CipherKey, formatKey, looksLikeKeyFile, parseCipherKey } from '@lab/coin';
import { LabError } from '@lab/core';
import { decodeText } from '@lab/core/decoding';
import { writeFileAtomic } from '@lab/core/node';
import type { Source } from './source';

const MAX_KEY_MEGABYTES = 64;

/** Reads a key file. `input` is the command's own argument, which may have taken standard input already. */
export async function readKey(path: string, input: string | undefined): Promise<CipherKey> {
  if (input === '-' && path === '-') throw new UsageError('the text and the key cannot both be standard input');
  const file = await readBytes(path, MAX_KEY_MEGABYTES);
  return namingInput(path, () => parseCipherKey(file));
}

export function keyBeside(ciphertext: string): string {
  return `${ciphertext}.key.json`;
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

/** Throws if a file is a key. `-o` replaces other files without asking, but a lost key cannot be made again. */
export function refuseToReplaceKey(path: string): void {
  if (!looksLikeKeyFile(startOf(path))) return;
  throw new LabError('file-exists', `${path} is a key; add --force to replace it`);
}

/** Checks where a key is to go before any work is done, and returns the function that puts it there. */
export function keySaver(
  path: string,
  source: Source,
  output: string,
  force: boolean | undefined,
): (key: CipherKey) => void {
  if (path === '-' || path === '') throw new UsageError(`a key goes to a file, not to "${path}"`);
  const refuseToShare = (): void => {
    if (![source.path, output].some((other) => other !== undefined && isSameFile(path, other))) return;
    throw new UsageError(`the key needs a file of its own, and ${path} is also the input or the output`);
  };
  checkOutput(path, undefined, force);
  refuseToShare();
  checkFormat(path, 'json');
  refuseToReplace(path, force);
  let hasSaved = false;
  return (key: CipherKey): void => {
    // Another run may have put its key there meanwhile.
    if (!hasSaved) refuseToReplace(path, force);
    const text = formatKey(key);
    writeFileAtomic(path, isTerminal(path) ? escapeControlsInJson(text) : text, { mode: 0o600 });
    hasSaved = true;
    // Two names may be one file, through a link or on a disk that ignores case. That shows only once the file exists.
    refuseToShare();
  };
}

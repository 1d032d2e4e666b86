import {
  checkFormat,
  checkOutput,
  escapeControlsInJson,
  isSameFile,
  isTerminal,
  type Output,
  refuseToReplace,
  UsageError,
} from '@lab/cli-kit';
import { namingInput, readBytes } from '@lab/cli-kit/input';
import { formatKey, parseCipherKey, type StoredKey } from '@lab/coin';
import type { Source } from './source';

const MAX_KEY_MEGABYTES = 64;

/** Reads a key file. `input` is the command's own argument, which may have taken standard input already. */
export async function readKey(path: string, input: string | undefined): Promise<StoredKey> {
  if (input === '-' && path === '-') throw new UsageError('the text and the key cannot both be standard input');
  const file = await readBytes(path, MAX_KEY_MEGABYTES);
  return namingInput(path, () => parseCipherKey(file));
}

export function keyBeside(ciphertext: string): string {
  return `${ciphertext}.key.json`;
}

/** Checks where a key is to go before any work is done, and returns the function that makes an output of the key. */
export function keyOutputFor(
  path: string,
  source: Source,
  output: string,
  force: boolean | undefined,
): (key: StoredKey) => Output {
  if (path === '-' || path === '') throw new UsageError(`a key goes to a file, not to "${path}"`);
  checkOutput(path, undefined, true);
  if ([source.path, output].some((other) => other !== undefined && isSameFile(path, other))) {
    throw new UsageError(`the key needs a file of its own, and ${path} is also the input or the output`);
  }
  checkFormat(path, 'json');
  refuseToReplace(path, force);
  let isOurs = false;
  // A key may grow while its text is written, so it is spelt out only when its own turn comes.
  function* content(key: StoredKey): Generator<string> {
    const text = formatKey(key);
    yield isTerminal(path) ? escapeControlsInJson(text) : text;
    // Another run may have put its key there meanwhile.
    if (!isOurs) refuseToReplace(path, force);
    isOurs = true;
  }
  return (key: StoredKey): Output => ({ path, content: content(key), mode: 0o600 });
}

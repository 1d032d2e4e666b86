import { existsSync } from 'node:fs';
import {
  checkSeparateOutputs,
  chooseSeed,
  isSameFile,
  isStandardOutput,
  isStream,
  note,
  printJson,
  UsageError,
  writeOutputs,
} from '@lab/cli-kit';
import { createEncipherer, describeSettings, formatKey, keyFromSettings, Random } from '@lab/coin';
import { checkKey, partsIn, symbolsOf } from '@lab/coin/ui';
import { LabError, randomSeed } from '@lab/core';
import { keyBeside, keyOutputFor, readKey } from './key-files';
import { type KeyFlags, settingsFrom } from './key-flags';
import { chooseOutput, notice, progressLabel, writeText } from './outputs';
import { Source, type SourceFlags } from './source';

export interface EncryptFlags extends SourceFlags, KeyFlags {
  key?: string;
  useKey?: string;
  letters?: boolean;
  groups?: number;
  keepCase?: boolean;
  seed?: number;
  json?: boolean;
}

/** Where the key goes. A key that the user knows already needs no file when the ciphertext is printed. */
function chooseKeyPath({ key }: EncryptFlags, output: string, isKnown: boolean): string | undefined {
  if (key !== undefined) return key;
  if (!isStream(output)) return keyBeside(output);
  if (isKnown) return undefined;
  throw new UsageError('the key cannot go beside a ciphertext that is printed; add --key FILE');
}

function report(output: string, keyPath: string | undefined): void {
  if (keyPath === undefined) return;
  note(isStandardOutput(output) ? `Wrote the key to ${keyPath}` : `Wrote ${output} and its key, ${keyPath}`);
}

export async function encrypt(file: string | undefined, flags: EncryptFlags): Promise<void> {
  const source = new Source(file, flags.text);
  // A file is opened first, so that a mistyped name is the error reported. Standard input is not, so that wrong usage
  // is reported before anyone types a text.
  if (source.path !== undefined) await source.peek(1);
  const earlierKey = flags.useKey === undefined ? undefined : checkKey(await readKey(flags.useKey, file));
  const settings = settingsFrom(flags, flags.letters ? 'letters' : undefined);
  const knownKey = earlierKey ?? keyFromSettings(settings, flags.language);
  const seed = flags.seed ?? randomSeed();
  // Notices wait until the end, so that they do not break into a printed ciphertext.
  const notices: string[] = [];
  const options = {
    ...(earlierKey ? { key: earlierKey } : settings),
    language: flags.language,
    groups: flags.groups,
    keepCase: flags.keepCase,
    onNotice: (message: string): void => void notices.push(message),
  };
  const encipherer = createEncipherer(options, new Random(seed));
  const { key, write, end } = encipherer;
  const parts = partsIn(encipherer);
  const isKeyKnown = (): boolean => knownKey !== undefined && formatKey(key) === formatKey(knownKey);

  const output = chooseOutput(source, flags, 'txt', '_encrypted');
  const keyPath = chooseKeyPath(flags, output, knownKey !== undefined);
  const keyOutput = keyPath === undefined ? undefined : keyOutputFor(keyPath, source, output, flags.force);
  checkSeparateOutputs(['the ciphertext', output], ['the key', keyPath], ['--json', flags.json ? '-' : undefined]);
  if ((await source.peek(1)).includes('\0')) {
    throw new LabError('not-text', `${source.path ?? 'the input'} is not plain text; save it as a .txt file in UTF-8`);
  }
  if (!knownKey) chooseSeed(seed);
  const lastPart = Object.keys(parts).at(-1);
  if (!knownKey && lastPart) {
    note(`Key: ${describeSettings(encipherer)}`);
    // A bare word or number was probably meant as the key itself.
    if (/^-?[\p{L}\d]+$/u.test(flags.key ?? '')) {
      notice(`--key names a file, so this key is random; choose one with --${lastPart}`);
    }
  }

  // No ciphertext may exist without its key. A file is written together with it. A printed piece is out at once, so there
  // the key is saved before each piece that has made it grow, unless the key is printed too, and so cannot be replaced.
  const isPrinted = isStream(output);
  const isKeySavedEarly = isPrinted && (keyPath === undefined || !isStream(keyPath));
  async function* ciphertext(): AsyncGenerator<Uint8Array> {
    let savedSize: number | undefined;
    const keepKeySafe = async (): Promise<void> => {
      if (symbolsOf(key).size === savedSize) return;
      savedSize = symbolsOf(key).size;
      if (keyOutput) return writeOutputs([keyOutput(key)]);
      if (isKeyKnown()) return;
      throw new LabError('key-too-small', `${flags.useKey} does not cover this text; add --key FILE for a fuller key`);
    };
    for await (const piece of source.pieces(progressLabel('Encrypting', output))) {
      const bytes = source.naming(() => write(piece));
      if (isKeySavedEarly) await keepKeySafe();
      yield bytes;
    }
    const rest = source.naming(end);
    if (isPrinted) await keepKeySafe();
    yield rest;
  }

  await writeText(source, output, ciphertext(), isPrinted ? undefined : keyOutput?.(key));
  if (earlierKey && !isKeyKnown()) {
    chooseSeed(seed);
    notice(`${flags.useKey} does not cover this text, so decrypt needs the fuller key ${keyPath}`);
  }
  for (const message of notices) notice(message);
  if (flags.key && !isStream(output) && existsSync(keyBeside(output)) && !isSameFile(flags.key, keyBeside(output))) {
    notice(`${keyBeside(output)} is an earlier key, so decrypt needs --key ${keyPath}`);
  }
  if (flags.json) printJson({ output, key: keyPath, seed: isKeyKnown() ? null : seed, ...parts });
  else report(output, keyPath);
}

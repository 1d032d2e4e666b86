import { existsSync } from 'node:fs';
import {
  checkSeparateOutputs,
  isSameFile,
  isStandardOutput,
  namingInput,
  note,
  printJson,
  readBytes,
  UsageError,
} from '@lab/cli-kit';
import { createDecryptor, parseKey } from '@lab/coin';
import { LabError } from '@lab/core';
import { keyBeside } from './key-files';
import { chooseOutput, notice, progressLabel, writeText } from './outputs';
import { Source, type SourceFlags } from './source';

const MAX_KEY_MEGABYTES = 64;

export interface DecryptFlags extends SourceFlags {
  key?: string;
  lenient?: boolean;
  json?: boolean;
}

function findKey({ path }: Source): string {
  if (path === undefined) throw new UsageError('there is no file to find the key beside; add --key FILE');
  if (existsSync(keyBeside(path))) return keyBeside(path);
  throw new LabError('no-key', `there is no key at ${keyBeside(path)}; name one with --key, or try lab coin crack`);
}

export async function decrypt(file: string | undefined, flags: DecryptFlags): Promise<void> {
  const source = new Source(file, flags.text);
  if (file === '-' && flags.key === '-') throw new UsageError('the text and the key cannot both be standard input');
  // The input is opened first, so that a mistyped name is reported as a missing file and not as a missing key.
  if (source.path !== undefined) await source.peek(1);
  const keyPath = flags.key ?? findKey(source);
  const keyFile = await readBytes(keyPath, MAX_KEY_MEGABYTES);
  const key = namingInput(keyPath, () => parseKey(keyFile));
  const output = chooseOutput(source, flags, 'any-text', '_decrypted');
  if (keyPath !== '-' && isSameFile(output, keyPath)) {
    throw new UsageError(`${output} is the key; choose another output`);
  }
  checkSeparateOutputs(['the text', output], ['--json', flags.json ? '-' : undefined]);
  const notices: string[] = [];
  const onNotice = (message: string): void => {
    notices.push(message);
    notice(message);
  };
  const decryptor = createDecryptor(key, { lenient: flags.lenient, onNotice });
  await writeText(source, output, source.decrypted(decryptor, progressLabel('Decrypting', output)));
  if (flags.json) printJson({ output, key: keyPath, notices });
  else if (!isStandardOutput(output)) note(`Wrote ${output}`);
}

import { existsSync } from 'node:fs';
import { checkSeparateOutputs, isSameFile, isStandardOutput, note, printJson, UsageError } from '@lab/cli-kit';
import { type CipherKey, createDecryptor, keyFromSettings } from '@lab/coin';
import { LabError } from '@lab/core';
import { keyBeside, readKey } from './key-files';
import { KEY_FLAGS, type KeyFlags, settingsFrom } from './key-flags';
import { chooseOutput, notice, progressLabel, writeText } from './outputs';
import { Source, type SourceFlags } from './source';

export interface DecryptFlags extends SourceFlags, KeyFlags {
  key?: string;
  lenient?: boolean;
  json?: boolean;
}

function findKey({ path }: Source): string {
  if (path === undefined) throw new UsageError('there is no file to find the key beside; add --key FILE');
  if (existsSync(keyBeside(path))) return keyBeside(path);
  throw new LabError('no-key', `there is no key at ${keyBeside(path)}; name one with --key, or try lab coin crack`);
}

function keyFromFlags(flags: KeyFlags): CipherKey {
  const key = keyFromSettings(settingsFrom(flags), flags.language);
  if (key) return key;
  throw new UsageError(`the flags do not give the whole key of ${flags.cipher}; add the rest, or use --key FILE alone`);
}

export async function decrypt(file: string | undefined, flags: DecryptFlags): Promise<void> {
  const source = new Source(file, flags.text);
  // The input is opened first, so that a mistyped name is reported as a missing file and not as a missing key.
  if (source.path !== undefined) await source.peek(1);
  const keyPath = KEY_FLAGS.some((name) => flags[name] !== undefined) ? null : (flags.key ?? findKey(source));
  const key = keyPath === null ? keyFromFlags(flags) : await readKey(keyPath, file);
  const output = chooseOutput(source, flags, 'any-text', '_decrypted');
  if (keyPath !== null && keyPath !== '-' && isSameFile(output, keyPath)) {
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

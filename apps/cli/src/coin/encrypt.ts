import { existsSync, statSync } from 'node:fs';
import { chooseSeed, note, printJson, UsageError } from '@lab/cli-kit';
import { createEncryptor, Random } from '@lab/coin';
import { LabError } from '@lab/core';
import { isSameFile, keyBeside, keySaver } from './key-files';
import { checkJson, chooseOutput, notice, progressLabel, writeText } from './outputs';
import { Source, type SourceFlags } from './source';

export interface EncryptFlags extends SourceFlags {
  key?: string;
  letters?: boolean;
  keepCase?: boolean;
  seed?: number;
  json?: boolean;
}

export async function encrypt(file: string | undefined, flags: EncryptFlags): Promise<void> {
  const source = new Source(file, flags.text);
  // A missing file is blamed before its output is, and wrong usage before anything is typed.
  if (source.path !== undefined) await source.peek(1);
  const output = chooseOutput(source, flags, '_encrypted');
  checkJson(output, flags.json);
  const target = output === '-' ? undefined : statSync(output, { throwIfNoEntry: false });
  const isPrinted = output === '-' || (target !== undefined && !target.isFile() && !target.isDirectory());
  if (isPrinted && flags.key === undefined) {
    throw new UsageError('the key cannot go beside a ciphertext that is printed; add --key FILE');
  }
  const keyPath = flags.key ?? keyBeside(output);
  const saveKey = keySaver(keyPath, source, output, flags.force);
  if ((await source.peek(1)).includes('\0')) {
    throw new LabError('not-text', `${source.path ?? 'the input'} is not plain text; save it as a .txt file first`);
  }
  const seed = chooseSeed(flags.seed);
  const options = { cipher: flags.letters ? 'letters' : 'coins', keepCase: flags.keepCase } as const;
  const { key, write } = createEncryptor(options, new Random(seed));
  let untouched: string | undefined;

  // A file appears only after the last piece, so its key is saved once, just before. What is printed is gone at
  // once, so then the key is saved whenever it has grown.
  async function* ciphertext(): AsyncGenerator<Uint8Array> {
    let savedSize: number | undefined;
    const keepKeySafe = (): void => {
      if (key.symbols.size !== savedSize) saveKey(key);
      savedSize = key.symbols.size;
    };
    for await (const piece of source.pieces(progressLabel('Encrypting', output))) {
      const bytes = write(piece);
      if (flags.letters) untouched ??= /(?![a-zA-Z])\p{L}/u.exec(piece)?.[0];
      if (isPrinted) keepKeySafe();
      yield bytes;
    }
    keepKeySafe();
  }

  await writeText(source, output, ciphertext());
  if (untouched) notice(`a cryptogram changes only A to Z, so letters such as ${untouched} are left as they are`);
  if (!isPrinted && existsSync(keyBeside(output)) && !isSameFile(keyPath, keyBeside(output))) {
    notice(`${keyBeside(output)} is an earlier key, so decrypt needs --key ${keyPath}`);
  }
  if (flags.json) printJson({ output, key: keyPath, seed });
  else note(output === '-' ? `Wrote the key to ${keyPath}` : `Wrote ${output} and its key, ${keyPath}`);
}

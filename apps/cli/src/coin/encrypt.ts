import { statSync } from 'node:fs';
import { chooseSeed, note, UsageError } from '@lab/cli-kit';
import { createEncryptor, Random } from '@lab/coin';
import { LabError } from '@lab/core';
import { chooseOutput, keyBeside, keySaver, notice, progressLabel, writeText } from './outputs';
import { Source, type SourceFlags } from './source';

export interface EncryptFlags extends SourceFlags {
  key?: string;
  letters?: boolean;
  keepCase?: boolean;
  seed?: number;
}

export async function encrypt(file: string | undefined, flags: EncryptFlags): Promise<void> {
  const source = new Source(file, flags.text);
  if (flags.key === undefined && (flags.output ?? (source.path ? '' : '-')) === '-') {
    throw new UsageError('the key cannot go beside a ciphertext that is printed; add --key FILE');
  }
  if ((await source.peek(1)).includes('\0')) {
    throw new LabError('not-text', `${source.path ?? 'the input'} is not plain text; save it as a .txt file first`);
  }
  const output = chooseOutput(source, flags, '_encrypted');
  const keyPath = flags.key ?? keyBeside(output);
  const saveKey = keySaver(keyPath, source, output, flags.force);
  const options = { cipher: flags.letters ? 'letters' : 'coins', keepCase: flags.keepCase } as const;
  const { key, write } = createEncryptor(options, new Random(chooseSeed(flags.seed)));
  const isPrinted = output === '-' || statSync(output, { throwIfNoEntry: false })?.isFile() === false;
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

  await writeText(output, ciphertext());
  if (untouched) notice(`a cryptogram changes only A to Z, so letters such as ${untouched} are left as they are`);
  note(output === '-' ? `Wrote the key to ${keyPath}` : `Wrote ${output} and its key, ${keyPath}`);
}

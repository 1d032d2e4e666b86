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
} from '@lab/cli-kit';
import { createEncryptor, type EncryptOptions, Random } from '@lab/coin';
import { LabError } from '@lab/core';
import { keyBeside, keySaver } from './key-files';
import { chooseOutput, notice, progressLabel, writeText } from './outputs';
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
  // A file is opened first, so that a mistyped name is the error reported. Standard input is not, so that wrong usage
  // is reported before anyone types a text.
  if (source.path !== undefined) await source.peek(1);
  const output = chooseOutput(source, flags, 'txt', '_encrypted');
  const isPrinted = isStream(output);
  if (isPrinted && flags.key === undefined) {
    throw new UsageError('the key cannot go beside a ciphertext that is printed; add --key FILE');
  }
  const keyPath = flags.key ?? keyBeside(output);
  const saveKey = keySaver(keyPath, source, output, flags.force);
  checkSeparateOutputs(['the ciphertext', output], ['the key', keyPath], ['--json', flags.json ? '-' : undefined]);
  if ((await source.peek(1)).includes('\0')) {
    throw new LabError('not-text', `${source.path ?? 'the input'} is not plain text; save it as a .txt file in UTF-8`);
  }
  const seed = chooseSeed(flags.seed);
  // Notices wait until the end, so that they do not break into a printed ciphertext.
  const notices: string[] = [];
  const options: EncryptOptions = {
    cipher: flags.letters ? 'letters' : 'coins',
    keepCase: flags.keepCase,
    onNotice: (message: string): void => void notices.push(message),
  };
  const { key, write } = createEncryptor(options, new Random(seed));

  // No ciphertext may exist without its key. A file appears only after its last piece, so the key is saved once, just
  // before that. A printed piece is out at once, so there the key is saved before each piece that has made it grow,
  // unless the key is printed too, and so cannot be replaced.
  const isKeySavedEarly = isPrinted && !isStream(keyPath);
  async function* ciphertext(): AsyncGenerator<Uint8Array> {
    let savedSize: number | undefined;
    const keepKeySafe = (): void => {
      if (key.symbols.size !== savedSize) saveKey(key);
      savedSize = key.symbols.size;
    };
    for await (const piece of source.pieces(progressLabel('Encrypting', output))) {
      const bytes = write(piece);
      if (isKeySavedEarly) keepKeySafe();
      yield bytes;
    }
    keepKeySafe();
  }

  await writeText(source, output, ciphertext());
  for (const message of notices) notice(message);
  if (!isPrinted && existsSync(keyBeside(output)) && !isSameFile(keyPath, keyBeside(output))) {
    notice(`${keyBeside(output)} is an earlier key, so decrypt needs --key ${keyPath}`);
  }
  if (flags.json) printJson({ output, key: keyPath, seed });
  else note(isStandardOutput(output) ? `Wrote the key to ${keyPath}` : `Wrote ${output} and its key, ${keyPath}`);
}

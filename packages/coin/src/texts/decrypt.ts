import { checkString } from '@lab/core';
import { callback, flag, optionsParser, wholeNumber } from '@lab/core/options';
import { checkKey } from '../keys/key-file';
import { type CipherKey, cipherNamed } from '../keys/table';
import type { DecryptOptions, Decryptor } from '../notations/notation';

const parseOptions = optionsParser<DecryptOptions>({ lenient: flag, onNotice: callback(), firstLine: wholeNumber(1) });

/** Decrypts a text of any length, which comes in pieces. */
export function createDecryptor(key: CipherKey, options: DecryptOptions = {}): Decryptor {
  const checked = checkKey(key);
  const { write, end } = cipherNamed(checked.cipher).decryptor(checked, parseOptions(options));
  return {
    write(piece: string): string {
      checkString('the text', piece);
      return write(piece);
    },
    end,
  };
}

/** Reads a text with its key. Coins may be wrapped over lines or stand among prose. A cryptogram keeps its case and layout. */
export function decrypt(text: string, key: CipherKey, options?: DecryptOptions): string {
  const decryptor = createDecryptor(key, options);
  return decryptor.write(text) + decryptor.end();
}

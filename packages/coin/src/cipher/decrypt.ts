import { checkText } from '../arguments';
import type { DecryptOptions, Decryptor } from './cipher';
import { CIPHERS } from './ciphers';
import type { Key } from './key';
import { checkKey } from './key-file';

export function createDecryptor(key: Key, options: DecryptOptions = {}): Decryptor {
  const checkedKey = checkKey(key);
  const { write, end } = CIPHERS[checkedKey.cipher].decryptor(checkedKey, options);
  return {
    write(piece: string): string {
      checkText(piece);
      return write(piece);
    },
    end,
  };
}

/** Coins may be wrapped over lines or stand among prose. A cryptogram keeps its case and layout. */
export function decrypt(text: string, key: Key, options?: DecryptOptions): string {
  const decryptor = createDecryptor(key, options);
  return decryptor.write(text) + decryptor.end();
}

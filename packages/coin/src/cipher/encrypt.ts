import { groupDigits, LabError, Random, type RandomSource } from '@lab/core';
import { checkChoice, checkText } from '../arguments';
import type { Encryptor } from './cipher';
import { CIPHERS } from './ciphers';
import type { Key } from './key';

export interface EncryptOptions {
  /** `coins` if absent. `letters` makes an ordinary cryptogram, in which no letter stands for itself. */
  cipher?: Key['cipher'];
  /** The text is put in lower case unless this is set. */
  keepCase?: boolean;
  /** Is told, once, if the text holds letters that the cipher leaves readable. */
  onNotice?: (message: string) => void;
}

export function createEncryptor(
  { cipher = 'coins', keepCase, onNotice }: EncryptOptions = {},
  random: RandomSource = new Random(),
): Encryptor {
  checkChoice('cipher', cipher, Object.keys(CIPHERS));
  const { key, write } = CIPHERS[cipher].encryptor(random, onNotice);
  return {
    key,
    write(piece: string): Uint8Array {
      checkText(piece);
      return write(keepCase ? piece : piece.toLowerCase());
    },
  };
}

/** Any character gets a coin. A cryptogram changes the letters from a to z and leaves all else. */
export function encrypt(
  text: string,
  options?: EncryptOptions,
  random?: RandomSource,
): { ciphertext: string; key: Key } {
  const { key, write } = createEncryptor(options, random);
  checkText(text);
  const { maxTextLength } = CIPHERS[key.cipher];
  if (text.length > maxTextLength) {
    throw new LabError('too-large', `the limit is ${groupDigits(maxTextLength)} characters; use createEncryptor`);
  }
  return { ciphertext: new TextDecoder('utf-8', { ignoreBOM: true }).decode(write(text)), key };
}

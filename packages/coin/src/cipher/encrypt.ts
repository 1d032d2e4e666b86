import { groupDigits, LabError, Random, type RandomSource } from '@lab/core';
import { checkChoice, checkText } from '../arguments';
import { COIN_LENGTH, drawCoin } from './coin';
import type { Key } from './key';
import { LETTERS, letterReplacer } from './letter-table';

/** A dash and a coin. */
const STRIDE = COIN_LENGTH + 1;
/** The coins of a longer text would not fit in one string. */
export const MAX_TEXT_LENGTH: number = 48_000_000;

export interface EncryptOptions {
  /** `coins` if absent. `letters` makes an ordinary cryptogram, in which no letter stands for itself. */
  cipher?: Key['cipher'];
  /** The text is put in lower case unless this is set. */
  keepCase?: boolean;
}

/** Encrypts a text that comes in pieces, cut between characters. */
export interface Encryptor {
  /** Covers all that has been written so far. */
  readonly key: Key;
  /** The next part of the ciphertext, in UTF-8. */
  write(piece: string): Uint8Array;
}

function coinEncryptor(random: RandomSource): Encryptor {
  const key: Key = { cipher: 'coins', symbols: new Map() };
  // The eight digits of each code point's coin, as two words; zero until it has one.
  let digits = new Int32Array(2 * 256);
  const digitBytes = new DataView(new ArrayBuffer(8));
  const assign = (point: number): void => {
    if (2 * point >= digits.length) {
      const full = digits;
      digits = new Int32Array(4 * point);
      digits.set(full);
    }
    let coin = drawCoin(random);
    while (key.symbols.has(coin)) coin = drawCoin(random);
    key.symbols.set(coin, String.fromCodePoint(point));
    for (let digit = 0; digit < 8; digit++) digitBytes.setUint8(digit, coin.charCodeAt(2 + digit));
    digits[2 * point] = digitBytes.getInt32(0, true);
    digits[2 * point + 1] = digitBytes.getInt32(4, true);
  };
  const write = (piece: string): Uint8Array => {
    const start = key.symbols.size === 0 ? 1 : 0;
    const view = new DataView(new ArrayBuffer(piece.length * STRIDE));
    let end = 0;
    for (let at = 0; at < piece.length; at++, end += STRIDE) {
      const point = piece.codePointAt(at) as number;
      if (point > 0xffff) at++;
      if (2 * point >= digits.length || digits[2 * point] === 0) assign(point);
      view.setInt32(end, 0x63302d, true); // "-0c"
      view.setInt32(end + 3, digits[2 * point], true);
      view.setInt32(end + 7, digits[2 * point + 1], true);
    }
    return new Uint8Array(view.buffer).subarray(start, end);
  };
  return { key, write };
}

function letterEncryptor(random: RandomSource): Encryptor {
  const shuffled = [...LETTERS];
  while (shuffled.some((letter, index) => letter === LETTERS[index])) random.shuffle(shuffled);
  const symbols = new Map(shuffled.map((letter, index) => [letter.toUpperCase(), LETTERS[index]]));
  const replace = letterReplacer(shuffled.map((letter, index) => [LETTERS[index], letter]));
  return {
    key: { cipher: 'letters', symbols },
    write: (piece): Uint8Array => new TextEncoder().encode(replace(piece)),
  };
}

export function createEncryptor(
  { cipher = 'coins', keepCase }: EncryptOptions = {},
  random: RandomSource = new Random(),
): Encryptor {
  checkChoice('cipher', cipher, ['coins', 'letters']);
  const { key, write } = cipher === 'letters' ? letterEncryptor(random) : coinEncryptor(random);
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
  if (key.cipher === 'coins' && text?.length > MAX_TEXT_LENGTH) {
    throw new LabError('too-large', `the limit is ${groupDigits(MAX_TEXT_LENGTH)} characters; use createEncryptor`);
  }
  return { ciphertext: new TextDecoder('utf-8', { ignoreBOM: true }).decode(write(text)), key };
}

import type { RandomSource } from '@lab/core';
import type { Encryptor } from '../cipher';
import type { Key } from '../key';
import { COIN_LENGTH, drawCoin } from './coin';

/** Each character takes a dash and a coin. */
const BYTES_PER_CHARACTER = 1 + COIN_LENGTH;

/** Gives each character a random coin when it first appears. For speed, a coin is written as three 32-bit words. */
export function coinEncryptor(random: RandomSource): Encryptor {
  const key: Key = { cipher: 'coins', symbols: new Map() };
  // For each code point, two words hold the eight digits of its coin. They are zero until it has one.
  let digitWords = new Int32Array(2 * 256);

  const assignCoin = (point: number): void => {
    if (2 * point >= digitWords.length) {
      const outgrown = digitWords;
      digitWords = new Int32Array(4 * point);
      digitWords.set(outgrown);
    }
    let coin = drawCoin(random);
    while (key.symbols.has(coin)) coin = drawCoin(random);
    key.symbols.set(coin, String.fromCodePoint(point));
    const digits = new DataView(new TextEncoder().encode(coin.slice(2)).buffer);
    digitWords[2 * point] = digits.getInt32(0, true);
    digitWords[2 * point + 1] = digits.getInt32(4, true);
  };

  const write = (piece: string): Uint8Array => {
    // The very first coin has no dash before it.
    const start = key.symbols.size === 0 ? 1 : 0;
    const output = new DataView(new ArrayBuffer(piece.length * BYTES_PER_CHARACTER));
    let end = 0;
    for (let at = 0; at < piece.length; at++) {
      const point = piece.codePointAt(at) as number;
      if (point > 0xffff) at++;
      if (2 * point >= digitWords.length || digitWords[2 * point] === 0) assignCoin(point);
      // These are the three bytes "-0c". The word's fourth byte is overwritten by the first digit.
      output.setInt32(end, 0x63302d, true);
      output.setInt32(end + 3, digitWords[2 * point], true);
      output.setInt32(end + 7, digitWords[2 * point + 1], true);
      end += BYTES_PER_CHARACTER;
    }
    return new Uint8Array(output.buffer).subarray(start, end);
  };

  return { key, write };
}

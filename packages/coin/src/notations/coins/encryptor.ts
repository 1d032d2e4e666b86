import type { Encryptor, SymbolTable, Writing } from '../notation';
import { COIN_LENGTH, drawCoin } from './coin';

/** Each character takes a dash and a coin. */
const BYTES_PER_CHARACTER = 1 + COIN_LENGTH;

/** A character that the key lacks gets a coin when it first appears. For speed, a coin is written as three words. */
export function coinEncryptor({ symbols }: SymbolTable, { random }: Writing): Encryptor {
  // For each code point, two 32-bit words hold the eight digits of its coin. They are zero until it has one.
  let digitWords = new Int32Array(2 * 256);
  let isAtStart = true;

  const useCoin = (coin: string, point: number): void => {
    if (2 * point >= digitWords.length) {
      const outgrown = digitWords;
      digitWords = new Int32Array(4 * point);
      digitWords.set(outgrown);
    }
    const digits = new DataView(new TextEncoder().encode(coin.slice(2)).buffer);
    digitWords[2 * point] = digits.getInt32(0, true);
    digitWords[2 * point + 1] = digits.getInt32(4, true);
  };

  const assignCoin = (point: number): void => {
    let coin = drawCoin(random);
    while (symbols.has(coin)) coin = drawCoin(random);
    symbols.set(coin, String.fromCodePoint(point));
    useCoin(coin, point);
  };

  for (const [coin, character] of symbols) useCoin(coin, character.codePointAt(0) as number);
  const write = (piece: string): Uint8Array => {
    // The very first coin has no dash before it.
    const start = isAtStart ? 1 : 0;
    isAtStart &&= piece === '';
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
  return { write };
}

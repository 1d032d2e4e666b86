import { type Notation, UNKNOWN_CHARACTER } from '../notation';
import { formatCoin, parseCoin } from './coin';
import { coinDecryptor } from './decryptor';
import { coinEncryptor } from './encryptor';
import { CoinScanner, looksLikeCoins } from './scanner';

/** A text is scanned this many characters at a time, so that the scan can stop when it has enough coins. */
const PIECE_LENGTH = 100_000;

/** The coins at the start of a text, in their usual spelling. A damaged one becomes the unknown character. */
function splitCoins(text: string, limit: number): string[] {
  const coins: string[] = [];
  // All uses of a coin share one string, which saves both time and memory.
  const spellings = new Map<number, string>();
  const scanner = new CoinScanner({
    coin(value: number): void {
      if (!spellings.has(value)) spellings.set(value, formatCoin(value));
      coins.push(spellings.get(value) as string);
    },
    damaged(): void {
      coins.push(UNKNOWN_CHARACTER);
    },
  });
  for (let at = 0; at < text.length; at += PIECE_LENGTH) {
    if (coins.length >= limit) return coins;
    scanner.write(text.slice(at, at + PIECE_LENGTH));
  }
  scanner.end();
  return coins;
}

/** COMP202COIN: every character, blanks and marks included, becomes a coin. */
export const COINS: Notation = {
  name: 'coins',
  terms: { symbol: 'coin', validSymbol: 'coin', meaning: 'character' },
  hidesOnlyLetters: false,
  keepsCase: true,
  maxTextLength: 48_000_000,
  recognises: looksLikeCoins,
  encryptor: coinEncryptor,
  decryptor: coinDecryptor,
  split: splitCoins,

  parseSymbol(written: string): string | undefined {
    const value = parseCoin(written);
    return value === undefined ? undefined : formatCoin(value);
  },

  parseMeaning(written: string): string | undefined {
    return /^.$/su.test(written) ? written : undefined;
  },

  // A coin may stand for a blank or a capital, so the text is taken exactly as it was typed.
  splitMeanings: (text: string): string[] => [...text],
};

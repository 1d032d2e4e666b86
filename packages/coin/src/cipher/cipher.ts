import type { RandomSource } from '@lab/core';
import type { Key } from './key';

/** Encrypts a text that comes in pieces, cut between characters. */
export interface Encryptor {
  /** Covers all that has been written so far. */
  readonly key: Key;
  /** The next part of the ciphertext, in UTF-8. */
  write(piece: string): Uint8Array;
}

export interface DecryptOptions {
  /** Reads a damaged coin, or a symbol that the key lacks, as U+FFFD with a notice, instead of throwing. */
  lenient?: boolean;
  /** Is told of each such symbol, and of text among the coins that was passed over. */
  onNotice?: (message: string) => void;
}

/** Decrypts a text that comes in pieces, which may be cut anywhere. */
export interface Decryptor {
  write(piece: string): string;
  /** Gives the end of the text, which `write` held back in case a coin went on in the next piece. */
  end(): string;
}

/** How messages speak of a cipher's parts. */
export interface CipherTerms {
  /** A symbol, in one word: "letter". */
  symbol: string;
  /** What may be a symbol: "letter from A to Z". */
  validSymbol: string;
  /** What a symbol may stand for: "letter" or "character". */
  meaning: string;
}

/** All that the rest of the package knows about one cipher. `ciphers.ts` lists them. */
export interface Cipher {
  readonly name: Key['cipher'];
  readonly terms: CipherTerms;
  /** Whether its symbols stand for letters alone. If not, they stand for capitals, blanks and marks too. */
  readonly hidesOnlyLetters: boolean;
  /** The longest text whose ciphertext fits in one string. */
  readonly maxTextLength: number;

  /** Draws a new key, and encrypts with it. */
  encryptor(random: RandomSource, onNotice?: (message: string) => void): Encryptor;
  decryptor(key: Key, options: DecryptOptions): Decryptor;

  /** A symbol as keys spell it, or `undefined` if what is written is not one symbol of this cipher. */
  parseSymbol(written: string): string | undefined;
  /** A character as keys spell it, or `undefined` if no symbol of this cipher can stand for it. */
  parseMeaning(written: string): string | undefined;

  /** Takes up to about `limit` items from the start of a ciphertext: its symbols, and whatever else is to be read. */
  split(text: string, limit: number): string[];
  /** Reads the first `length` items of a ciphertext with a key. `items` is what `split` gave for the text. */
  preview(text: string, items: string[], key: Key, length: number): string;
  /** The characters on the right of a hint such as `QXZ=the`, one for each item on its left. */
  splitMeanings(text: string): string[];
}

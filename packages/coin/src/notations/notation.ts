import type { RandomSource } from '@lab/core';

/** Stands where a symbol could not be read. */
export const UNKNOWN_CHARACTER: string = '\ufffd';

/** How a text is laid out, where its notation allows several ways. */
export interface Layout {
  /**
   * For numbers that are not written as `8-5 23-15`: what stands between two numbers of one word. With it, a slash or
   * a bar between two numbers is read as a space.
   */
  joiner?: string;
}

/** What some symbols stand for. */
export interface SymbolTable extends Layout {
  /** Each symbol, a cipher letter being a capital, and its character. Several symbols may have the same one. */
  symbols: Map<string, string>;
}

/** What an encryptor is given besides its key. */
export interface Writing {
  random: RandomSource;
  /** The letters that a key which is drawn must cover. */
  alphabet: string;
  /** The size of the groups, for a cipher that makes them itself. */
  groups?: number;
  /** Is told of what the cipher leaves readable, or cannot keep. */
  onNotice?: (message: string) => void;
}

/** Encrypts a text that comes in pieces, cut between characters. Bytes are in UTF-8. */
export interface Encryptor {
  write(piece: string): string | Uint8Array;
  /** Gives what `write` held back, for a cipher that works on blocks or on the whole text. */
  end?(): string;
}

/** How to deal with the parts of a ciphertext that cannot be read. */
export interface DecryptOptions {
  /** Reads a damaged coin, or a symbol that the key lacks, as U+FFFD with a notice, instead of throwing. */
  lenient?: boolean;
  /** Is told of each such symbol, and of text among the coins that was passed over. */
  onNotice?: (message: string) => void;
  /** The number that errors and notices give to the first line of the text; 1 if absent. */
  firstLine?: number;
}

/** Decrypts a text that comes in pieces, which may be cut anywhere. */
export interface Decryptor {
  /** The next part of the plaintext. */
  write(piece: string): string;
  /** Gives the end of the text, which `write` held back in case a symbol went on in the next piece. */
  end(): string;
}

/** One way to write symbols, which is apart from how a cipher mixes them. `list.ts` lists them. */
export interface Notation {
  /** It is also the name of the cipher that does no more than write each letter as such a symbol. */
  readonly name: string;
  /** How messages speak of a symbol ("letter"), of what may be one ("letter from A to Z") and of its meaning. */
  readonly terms: { symbol: string; validSymbol: string; meaning: string };
  /** Whether its symbols stand for letters alone. If not, they stand for capitals, blanks and marks too. */
  readonly hidesOnlyLetters: boolean;
  readonly keepsCase: boolean;
  /** The longest text whose ciphertext fits in one string. */
  readonly maxTextLength: number;

  /** Whether a text that opens like this is written in it. */
  recognises(opening: string): boolean;
  /** Writes by a table, which may be empty. The symbols that it lacks are drawn at random and added to it. */
  encryptor(table: SymbolTable, writing: Writing): Encryptor;
  decryptor(table: SymbolTable, options: DecryptOptions): Decryptor;

  /** A symbol as keys spell it, or `undefined` if what is written is not one symbol. */
  parseSymbol(written: string): string | undefined;
  /** As `parseSymbol`, if a key may have symbols that a text by itself would not show to be symbols. */
  parseKeySymbol?(written: string): string | undefined;
  /** A character as keys spell it, or `undefined` if no symbol can stand for it. */
  parseMeaning(written: string): string | undefined;
  /** If its symbols have an order: the place in the alphabet that one counts as, from 0, or -1 if it has none. */
  placeOf?(symbol: string): number;

  /** Takes up to about `limit` items from the start of a ciphertext: its symbols, and whatever else is to be read. */
  split(text: string, limit: number, table: SymbolTable): string[];
  /** If it has several layouts: that of a text which opens like this. */
  layoutOf?(opening: string): Layout;
  /** If an item's looks do not tell whether it is a symbol: those of a text's items that are. */
  symbolsAmong?(items: string[]): Set<string>;
  /** If `split` disguises an item that is no symbol: that item as the text has it. */
  showMark?(item: string): string;
  /** If the items lose something of the text, as capitals: the first `length` characters under a table. */
  preview?(text: string, table: SymbolTable, length: number): string;
  /** The characters on the right of a hint such as `QXZ=the`, one for each item on its left. */
  splitMeanings(text: string): string[];
}

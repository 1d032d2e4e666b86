// The table that each cipher fills in. Flags, forms, key files, sheets and the cracker's plan are all made from it.
import type { RandomSource } from '@lab/core';
import type { GenericSchema } from 'valibot';
import type { Ciphertext } from '../../notations/ciphertext';
import type { DecryptOptions, Decryptor, Encryptor, Notation, Writing } from '../../notations/notation';

/** One place in a ciphertext, as a page or a worksheet draws it. */
export interface Cell {
  /** What the ciphertext has there. A cipher letter is a capital. */
  text: string;
  /**
   * What a hint calls it, as in `${symbol}=e`. A blank or a mark has none. Where a symbol has no one meaning, as under
   * Vigenère, it is the symbol's number in the text, such as `#17`.
   */
  symbol?: string;
  /** What the reading has in this place, if anything. */
  letter?: string;
  /** Whether that is only a guess. */
  isUnsure?: boolean;
}

/** A cell, and the part of the key that decides its letter, as `partsOf` names it. */
export interface Link extends Cell {
  part?: string;
}

/** A part of a key that a person can choose. It is an option, a flag and a field of a form, all under its own name. */
export interface KeyField<Value = number | string> {
  /** How it is typed. */
  type: 'number' | 'word';
  /** What it does, in a few words for `--help`. */
  help: string;
  /** Checks a value, and gives its usual form. */
  schema(alphabet: string): GenericSchema<unknown, Value>;
  /** Draws a value that hides the text, given the fields before it. A field without this may be left out. */
  draw?(random: RandomSource, alphabet: string, earlier: { keyword?: string }): Value;
}

/** One line of boxes on a worksheet. Lines that belong together make a table, a square or a set of rails. */
export interface BoxLine {
  label: string;
  /** `null` is a place with no box. */
  entries: (string | null)[];
  isFaint?: boolean;
  /** Whether the entries are symbols, whose counts a sheet may show beneath them. */
  isCounted?: boolean;
}

/** A cipher alphabet, which lists the place of each letter's symbol, and the settings that give it. */
export interface ListedAlphabet<Settings> {
  settings: Settings;
  alphabet: number[];
}

/** Names a search of `crackers/`, and gives it what it needs to know of the cipher. */
export type CrackerPlan<Settings = object> = {
  /** By how many nats the cipher is less likely to be met than the commonest ones. */
  rarity: number;
  /** Whether it runs only if its cipher is named, because another search covers it. */
  isOnRequest?: boolean;
} & (
  | { search: 'any-substitution' | 'keyword-alphabet' | 'periodic' }
  /** Each family is as likely as the others, and so are the alphabets within one. */
  | { search: 'listed-alphabets'; families(): ListedAlphabet<Settings>[][] }
);

export interface Printed<Key> {
  key: Key;
  ciphertext: string;
}

/** All that can be done with the keys of one shape. Ciphers that differ only in how they choose a key share it. */
export interface Method<Key extends { cipher: string } = { cipher: string }> {
  readonly notation: Notation;
  /** Checks a key from a caller or a file, and gives a copy in its usual spelling. A message is a whole sentence. */
  readonly keySchema: GenericSchema<unknown, Key>;
  /** What a person guesses to solve it by hand: symbols with a `HandSolver`, or a keyword with a `KeywordSolver`. */
  readonly solvedBy?: 'symbols' | 'keyword';
  /** Whether a letter is meant to have several symbols, so that two symbols with one letter are no clash. */
  readonly hasHomophones?: boolean;
  /** If the letters of a keyword take turns: for each of them, a row with the plain place for each cipher place. */
  readonly tableau?: Uint8Array;
  /** What the names of its parts refer to, if they are not symbols: "in the keyword". */
  readonly partsAre?: string;
  /** If groups cannot simply be made before it: whether it makes them itself, from `Writing`, or allows none. */
  readonly grouping?: 'itself' | 'never';

  /** It may add to the key, which is its own. */
  encryptor(key: Key, writing: Writing): Encryptor;
  decryptor(key: Key, options: DecryptOptions): Decryptor;
  /** The first `length` characters of the reading. It is asked of many keys, so it reads no more than it must. */
  preview(ciphertext: Ciphertext, key: Key, length: number): string;
  /**
   * Lines the reading up with about `length` items of its ciphertext. A cell may take several items and give several
   * letters or none, but in order the cells' letters and marks spell the reading.
   */
  lineUp(ciphertext: Ciphertext, key: Key, length: number): Link[];
  /** The parts of a key that a cracker may be sure or unsure of, by name. */
  partsOf(key: Key): ReadonlyMap<string, string>;
  /** What a test tells a solver of the key. A worksheet does so too, if the cipher has no `solvedBy`. */
  told?(key: Key): string;
  /** The boxes under a puzzle. They must give no more of the key away than the solver `isTold`. */
  workingSpace(puzzle: Printed<Key> & { revealed: ReadonlyMap<string, string>; isTold: boolean }): BoxLine[][];
  /** The boxes under an answer. */
  workedAnswer?(puzzle: Printed<Key>): BoxLine[][];
}

export interface Cipher<Name extends string, Settings extends object, Key extends { cipher: string }>
  extends Method<Key> {
  readonly name: Name;
  /** As a person reads it. */
  readonly title: string;
  /** What else setters call it. */
  readonly otherNames?: readonly string[];
  /** A sentence for the setter, and one for the solver that gives no key away. */
  readonly summary: string;
  readonly instruction: string;
  /** In the order in which they are drawn and shown. */
  readonly fields: { readonly [Field in keyof Settings]-?: KeyField<NonNullable<Settings[Field]>> };
  /** Whether `keyOf` gives only an empty key, which the encryptor fills in at random. */
  readonly isDrawn?: boolean;
  readonly crackers: readonly CrackerPlan<Settings>[];
  /** The key's `cipher` names the cipher whose method it is for, which need not be this one. */
  keyOf(settings: Settings, alphabet?: string): Key;
}

/** The settings of a cipher that has no fields. */
export type NoSettings = Record<never, never>;

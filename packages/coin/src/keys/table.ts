// The list of ciphers, as the rest of the package sees it.
import { checkArgument } from '@lab/core';
import * as LIST from '../ciphers/list';
import type { Cipher, KeyField } from '../ciphers/parts/cipher';
import type { Ciphertext } from '../notations/ciphertext';
import type { SymbolTable } from '../notations/notation';
import { storableKey } from './storable';

type Listed = (typeof LIST)[keyof typeof LIST];
/** Inferring one parameter from every cipher's function gives the fields of them all. */
type Fields = Listed['keyOf'] extends (settings: infer All) => unknown ? All : never;

/** The name of a cipher. */
export type CipherName = Listed['name'];
/** The key of any cipher. Caesar, Atbash, affine and keyword keys are `letters` keys. */
export type CipherKey = ReturnType<Listed['keyOf']>;
/** A key in which each symbol stands for one character. */
export type SubstitutionKey = Extract<CipherKey, SymbolTable>;
/** The name of a part of a key that a person can choose. */
export type KeyPart = keyof Fields;

/** A cipher, and the parts of its key that a person can be told, such as `shift` or `keyword`. */
export interface KeySettings extends Partial<Fields> {
  /** Which cipher it is. */
  cipher: CipherName;
}

export type AnyCipher = Omit<Cipher<CipherName, Partial<Fields>, CipherKey>, 'fields'> & {
  readonly fields: Readonly<Partial<Record<KeyPart, KeyField>>>;
};

export const CIPHERS: readonly AnyCipher[] = Object.values<AnyCipher>(LIST)
  .map((cipher): AnyCipher => ({ ...cipher, keyOf: (...given) => storableKey(cipher.keyOf(...given)) }))
  .sort((a, b) => (a.name < b.name ? -1 : 1));
/** The names of the ciphers, in alphabetical order. */
export const CIPHER_NAMES: readonly CipherName[] = CIPHERS.map(({ name }) => name);
/** Every part that some cipher's key has. */
export const KEY_PARTS: readonly KeyPart[] = [...new Set(CIPHER_NAMES.flatMap(keyPartsOf))];
/** The cipher that is meant where none is named. */
export const USUAL_CIPHERS: Readonly<Record<'message' | 'worksheet' | 'keyword', CipherName>> = {
  message: LIST.coins.name,
  worksheet: LIST.letters.name,
  keyword: LIST.vigenere.name,
};

export function cipherNamed(name: string): AnyCipher {
  const cipher = CIPHERS.find((each) => each.name === name);
  checkArgument(cipher !== undefined, 'the cipher', `one of ${CIPHER_NAMES.join(', ')}`, name);
  return cipher;
}

/** The parts of a cipher's key that a person can choose. */
export function keyPartsOf(cipher: CipherName): KeyPart[] {
  return Object.keys(cipherNamed(cipher).fields) as KeyPart[];
}

/** What each symbol of a key stands for. That is nothing, under a cipher in which no symbol has one meaning. */
export function symbolsOf(key: { cipher: string; symbols?: Map<string, string> }): Map<string, string> {
  return key.symbols ?? new Map();
}

/** The key that reads a text by a table. Its cipher is that of the text's notation, unless another is named. */
export function substitutionKey(
  { notation, layout }: Ciphertext,
  symbols: Map<string, string>,
  cipher: string = notation.name,
): SubstitutionKey {
  return storableKey({ cipher, symbols, ...layout } as SubstitutionKey);
}

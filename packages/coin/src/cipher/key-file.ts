import { LabError, quote } from '@lab/core';
import { normalizeText } from '@lab/core/decoding';
import type { Cipher } from './cipher';
import { CIPHERS } from './ciphers';
import type { CipherKey, Key, SubstitutionKey, VigenereKey } from './key';
import { JOINERS } from './numbers/notation';

const FORMAT = 'lab-coin-key';
const VERSION = 1;

function badKey(message: string): LabError {
  return new LabError('invalid-key', message);
}

/** The fields of a key, as a caller or a file may have spoilt them. */
interface KeyFields {
  cipher?: unknown;
  keyword?: unknown;
  joiner?: unknown;
}

function cipherNamed(name: unknown): Cipher {
  const cipher = Object.values(CIPHERS).find((each) => each.name === name);
  if (cipher) return cipher;
  throw badKey(`the key's "cipher" must be ${Object.keys(CIPHERS).join(', ')} or vigenere`);
}

function vigenereKeyFrom({ keyword }: KeyFields): VigenereKey {
  if (typeof keyword !== 'string' || !/^[a-z]+$/i.test(keyword)) {
    throw badKey('the key needs a "keyword" of letters from A to Z');
  }
  return { cipher: 'vigenere', keyword: keyword.toLowerCase() };
}

/** The key with its entries in their usual spelling. Throws if an entry makes no sense for the cipher. */
function substitutionKeyFrom(fields: KeyFields, entries: Iterable<[string, unknown]>): SubstitutionKey {
  const cipher = cipherNamed(fields.cipher);
  const { terms } = cipher;
  const symbols = new Map<string, string>();
  for (const [writtenSymbol, writtenMeaning] of entries) {
    const symbol = (cipher.parseKeySymbol ?? cipher.parseSymbol)(String(writtenSymbol));
    if (symbol === undefined) throw badKey(`${quote(writtenSymbol)} in the key is not a ${terms.validSymbol}`);
    const meaning = typeof writtenMeaning === 'string' ? cipher.parseMeaning(writtenMeaning) : undefined;
    if (meaning === undefined) throw badKey(`${writtenSymbol} in the key must stand for one ${terms.meaning}`);
    if (symbols.has(symbol)) throw badKey(`${symbol} is in the key twice`);
    symbols.set(symbol, meaning);
  }
  if (cipher.name !== 'numbers' || fields.joiner === undefined) return { cipher: cipher.name, symbols };
  const joiner = JOINERS.find((each) => each === fields.joiner);
  if (joiner === undefined) throw badKey(`the key's "joiner" must be one of ${JSON.stringify(JOINERS)}`);
  return { cipher: cipher.name, symbols, joiner };
}

/** Refuses the keys that do not fit the type `Key`. */
export function asCoinOrLetterKey(key: CipherKey): Key {
  if (key.cipher === 'coins' || key.cipher === 'letters') return { cipher: key.cipher, symbols: key.symbols };
  throw badKey(`the key is for ${key.cipher}, and this function takes only keys for coins and letters`);
}

/** A copy of a caller's key, checked and in its usual spelling. */
export function checkCipherKey(key: CipherKey): CipherKey {
  if (key?.cipher === 'vigenere') return vigenereKeyFrom(key);
  if (key?.symbols instanceof Map) return substitutionKeyFrom(key, key.symbols);
  throw badKey('a key must be { cipher, symbols }, with the symbols in a Map');
}

/** A key file: versioned JSON. */
export function formatKey(key: CipherKey): string {
  const checked = checkCipherKey(key);
  const fields = checked.cipher === 'vigenere' ? checked : { ...checked, symbols: Object.fromEntries(checked.symbols) };
  const file = { format: FORMAT, version: VERSION, ...fields };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Reads the key file of any cipher. */
export function parseCipherKey(input: string | Uint8Array): CipherKey {
  let file: (KeyFields & { format?: unknown; version?: unknown; symbols?: unknown }) | null;
  try {
    file = JSON.parse(normalizeText(input));
  } catch (error) {
    throw badKey(`this is not a key file, or it is damaged: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
  if (file?.format !== FORMAT) throw badKey(`this is not a key file: its "format" is not "${FORMAT}"`);
  if (file.version !== VERSION) {
    const version = JSON.stringify(file.version) ?? 'missing';
    throw new LabError('unsupported-version', `the key's version is ${version}, and only ${VERSION} can be read`);
  }
  if (file.cipher === 'vigenere') return vigenereKeyFrom(file);
  if (typeof file.symbols !== 'object' || file.symbols === null) throw badKey('the key has no "symbols"');
  return substitutionKeyFrom(file, Object.entries(file.symbols));
}

/** Reads a key file for coins or letters. */
export function parseKey(input: string | Uint8Array): Key {
  return asCoinOrLetterKey(parseCipherKey(input));
}

/** Whether a text starts as a key file does, of any version. The rest of it may be missing or damaged. */
export function looksLikeKeyFile(start: string): boolean {
  return new RegExp(`^\\s*\\{.*"format"\\s*:\\s*"${FORMAT}"`, 's').test(start);
}

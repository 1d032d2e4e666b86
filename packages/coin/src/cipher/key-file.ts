import { LabError, normalizeText, quote } from '@lab/core';
import type { Cipher } from './cipher';
import { CIPHERS } from './ciphers';
import type { Key } from './key';

const FORMAT = 'lab-coin-key';
const VERSION = 1;

function badKey(message: string): LabError {
  return new LabError('invalid-key', message);
}

function cipherNamed(name: unknown): Cipher {
  const ciphers = Object.values(CIPHERS);
  const cipher = ciphers.find((each) => each.name === name);
  if (cipher) return cipher;
  throw badKey(`the key's "cipher" must be ${ciphers.map((each) => `"${each.name}"`).join(' or ')}`);
}

/** The key with its entries in their usual spelling. Throws if an entry makes no sense for the cipher. */
function keyFrom(cipherName: unknown, entries: Iterable<[string, unknown]>): Key {
  const cipher = cipherNamed(cipherName);
  const { terms } = cipher;
  const symbols = new Map<string, string>();
  for (const [writtenSymbol, writtenMeaning] of entries) {
    const symbol = cipher.parseSymbol(writtenSymbol);
    if (symbol === undefined) throw badKey(`${quote(writtenSymbol)} in the key is not a ${terms.validSymbol}`);
    const meaning = typeof writtenMeaning === 'string' ? cipher.parseMeaning(writtenMeaning) : undefined;
    if (meaning === undefined) throw badKey(`${writtenSymbol} in the key must stand for one ${terms.meaning}`);
    if (symbols.has(symbol)) throw badKey(`${symbol} is in the key twice`);
    symbols.set(symbol, meaning);
  }
  return { cipher: cipher.name, symbols };
}

/** A copy of a caller's key, checked and in its usual spelling. */
export function checkKey(key: Key): Key {
  if (key?.symbols instanceof Map) return keyFrom(key.cipher, key.symbols);
  throw badKey('a key must be { cipher, symbols }, with the symbols in a Map');
}

/** A key file: versioned JSON. */
export function formatKey(key: Key): string {
  const { cipher, symbols } = checkKey(key);
  const file = { format: FORMAT, version: VERSION, cipher, symbols: Object.fromEntries(symbols) };
  return `${JSON.stringify(file, null, 2)}\n`;
}

export function parseKey(input: string | Uint8Array): Key {
  let file: { format?: unknown; version?: unknown; cipher?: unknown; symbols?: unknown } | null;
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
  if (typeof file.symbols !== 'object' || file.symbols === null) throw badKey('the key has no "symbols"');
  return keyFrom(file.cipher, Object.entries(file.symbols));
}

/** Whether a text starts as a key file does, of any version. The rest of it may be missing or damaged. */
export function looksLikeKeyFile(start: string): boolean {
  return new RegExp(`^\\s*\\{.*"format"\\s*:\\s*"${FORMAT}"`, 's').test(start);
}

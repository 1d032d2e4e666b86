import { LabError, normalizeText, quote } from '@lab/core';
import { formatCoin, parseCoin } from './coin';

const FORMAT = 'lab-coin-key';
const VERSION = 1;

/** Stands where a symbol could not be read. */
export const UNKNOWN_CHARACTER: string = '\ufffd';

export interface Key {
  cipher: 'coins' | 'letters';
  /** Each coin, or each cipher letter in upper case, to the character that it stands for. */
  symbols: Map<string, string>;
}

function badKey(message: string): LabError {
  return new LabError('invalid-key', message);
}

/** The key with its symbols in their usual spelling. Throws if an entry makes no sense. */
function keyFrom(cipher: unknown, entries: Iterable<[string, unknown]>): Key {
  if (cipher !== 'coins' && cipher !== 'letters') throw badKey('the key\'s "cipher" must be "coins" or "letters"');
  const symbols = new Map<string, string>();
  for (const [written, meaning] of entries) {
    const value = parseCoin(written);
    if (cipher === 'coins' ? value === undefined : !/^[a-z]$/i.test(written)) {
      throw badKey(`${quote(written)} in the key is not a ${cipher === 'coins' ? 'coin' : 'letter from A to Z'}`);
    }
    if (typeof meaning !== 'string' || !(cipher === 'coins' ? /^.$/su : /^[a-zA-Z]$/).test(meaning)) {
      throw badKey(`${written} in the key must stand for one ${cipher === 'coins' ? 'character' : 'letter'}`);
    }
    const symbol = value === undefined ? written.toUpperCase() : formatCoin(value);
    if (symbols.has(symbol)) throw badKey(`${symbol} is in the key twice`);
    symbols.set(symbol, cipher === 'coins' ? meaning : meaning.toLowerCase());
  }
  return { cipher, symbols };
}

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

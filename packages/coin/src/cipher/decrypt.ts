import { LabError, quote } from '@lab/core';
import { checkText } from '../arguments';
import { detectKind } from './ciphertext';
import { fromCodeUnits } from './code-units';
import { COIN_LENGTH, coinAt, formatCoin } from './coin';
import { CoinScanner } from './coin-scanner';
import { checkKey, type Key, UNKNOWN_CHARACTER } from './key';
import { LETTERS, letterReplacer } from './letter-table';

const MAX_NOTICES = 10;
const RECENT_COINS = 4096;

export interface DecryptOptions {
  /** Reads a damaged coin, or a symbol that the key lacks, as U+FFFD with a notice, instead of throwing. */
  lenient?: boolean;
  /** Hears of those, and of text among the coins that was passed over. */
  onNotice?: (message: string) => void;
}

/** Decrypts a text that comes in pieces, which may be cut anywhere. */
export interface Decryptor {
  write(piece: string): string;
  /** Gives what was held back. */
  end(): string;
}

type Complain = (code: string, message: string, line: number) => void;

function complainer({ lenient, onNotice }: DecryptOptions): Complain {
  let notices = 0;
  return (code: string, message: string, line: number): void => {
    if (!lenient) throw new LabError(code, message, { line });
    if (++notices <= MAX_NOTICES) onNotice?.(`line ${line}: ${message}`);
    else if (notices === MAX_NOTICES + 1) onNotice?.(`more could not be read; each is shown as ${UNKNOWN_CHARACTER}`);
  };
}

/** From a coin's value to its code point, or to -1. Coins met lately skip the `Map`, which is slow for this. */
function coinLookup({ symbols }: Key): (value: number) => number {
  const points = new Map([...symbols].map(([coin, meaning]) => [coinAt(coin, 0), meaning.codePointAt(0)]));
  const recent = new Int32Array(2 * RECENT_COINS).fill(-1);
  return (value: number): number => {
    const slot = 2 * (value % RECENT_COINS);
    if (recent[slot] !== value) {
      recent[slot] = value;
      recent[slot + 1] = points.get(value) ?? -1;
    }
    return recent[slot + 1];
  };
}

function coinDecryptor(key: Key, options: DecryptOptions): Decryptor {
  const complain = complainer(options);
  const pointOf = coinLookup(key);
  let units = new Uint16Array(COIN_LENGTH);
  let length = 0;
  let proseWords = 0;
  let firstProse = '';
  const put = (unit: number): void => {
    if (length === units.length) {
      const full = units;
      units = new Uint16Array(2 * length);
      units.set(full);
    }
    units[length++] = unit;
  };
  const fault = (code: string, coin: string, what: string): void => {
    complain(code, `coin ${scanner.coinNumber}, ${coin} at column ${scanner.column}, ${what}`, scanner.line);
    put(UNKNOWN_CHARACTER.charCodeAt(0));
  };
  const scanner: CoinScanner = new CoinScanner({
    coin(value: number): void {
      const point = pointOf(value);
      if (point < 0) {
        const hint = scanner.coinNumber === 1 ? '; this may be the key of another text' : '';
        fault('not-in-key', formatCoin(value), `is not in the key${hint}`);
      } else if (point > 0xffff) {
        put(0xd7c0 + (point >> 10));
        put(0xdc00 + (point & 1023));
      } else put(point);
    },
    damaged: (text: string): void => fault('damaged-coin', quote(text), 'is damaged'),
    prose(word: string): void {
      if (proseWords++ === 0) firstProse = `${quote(word)} on line ${scanner.line}`;
    },
  });
  const take = (): string => {
    const text = fromCodeUnits(units.subarray(0, length));
    length = 0;
    return text;
  };
  return {
    write(piece: string): string {
      checkText(piece);
      scanner.write(piece);
      return take();
    },
    end(): string {
      scanner.end();
      if (proseWords > 0 && scanner.coinNumber === 0 && !options.lenient) {
        throw new LabError('wrong-cipher', 'the key is for coins, and this text holds none');
      }
      if (scanner.coinNumber === 0 && key.symbols.size > 0) options.onNotice?.('this text holds no coins');
      if (proseWords === 1) options.onNotice?.(`passed over ${firstProse}, which is no coin`);
      if (proseWords > 1) options.onNotice?.(`passed over ${proseWords} words that are no coins, from ${firstProse}`);
      return take();
    },
  };
}

function letterDecryptor({ symbols }: Key, options: DecryptOptions): Decryptor {
  const complain = complainer(options);
  const replace = letterReplacer(symbols);
  const missing = [...LETTERS].filter((letter) => !symbols.has(letter.toUpperCase())).join('');
  const landmarks = new RegExp(`[\\n${missing}]`, 'gi');
  let line = 1;
  let lineStart = 0;
  let isFirst = true;
  return {
    write(piece: string): string {
      checkText(piece);
      if (isFirst && !options.lenient && detectKind(piece) === 'coins') {
        throw new LabError('wrong-cipher', 'the key is for a letter cryptogram, and this text holds coins');
      }
      isFirst = false;
      for (const { 0: found, index } of missing ? piece.matchAll(landmarks) : []) {
        if (found === '\n') [line, lineStart] = [line + 1, index + 1];
        else complain('not-in-key', `the letter ${found} at column ${index - lineStart + 1} is not in the key`, line);
      }
      lineStart -= piece.length;
      return replace(piece);
    },
    end: (): string => '',
  };
}

export function createDecryptor(key: Key, options: DecryptOptions = {}): Decryptor {
  const checked = checkKey(key);
  return checked.cipher === 'coins' ? coinDecryptor(checked, options) : letterDecryptor(checked, options);
}

/** Coins may be wrapped over lines or stand among prose. A cryptogram keeps its case and layout. */
export function decrypt(text: string, key: Key, options?: DecryptOptions): string {
  const decryptor = createDecryptor(key, options);
  return decryptor.write(text) + decryptor.end();
}

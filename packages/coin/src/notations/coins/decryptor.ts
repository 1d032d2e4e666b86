import { LabError, quote } from '@lab/core';
import { fromCodeUnits } from '../code-units';
import { faultReporter } from '../faults';
import { type DecryptOptions, type Decryptor, type SymbolTable, UNKNOWN_CHARACTER } from '../notation';
import { coinAt, formatCoin } from './coin';
import { CoinScanner } from './scanner';

const CACHE_SLOTS = 4096;
const NOT_IN_KEY = -1;

/**
 * Finds the code point for a coin's value. A small cache stands before the `Map`, which is slow for
 * this many calls.
 */
function coinLookup({ symbols }: SymbolTable): (value: number) => number {
  const points = new Map([...symbols].map(([coin, meaning]) => [coinAt(coin, 0), meaning.codePointAt(0)]));
  // Each slot holds a coin's value and then its code point.
  const cache = new Int32Array(2 * CACHE_SLOTS).fill(-1);
  return (value: number): number => {
    const slot = 2 * (value % CACHE_SLOTS);
    if (cache[slot] !== value) {
      cache[slot] = value;
      cache[slot + 1] = points.get(value) ?? NOT_IN_KEY;
    }
    return cache[slot + 1];
  };
}

/** Collects a text by code points, which is much quicker than joining strings of one character. */
class TextBuilder {
  #units: Uint16Array = new Uint16Array(16);
  #length: number = 0;

  add(point: number): void {
    if (this.#length + 2 > this.#units.length) {
      const outgrown = this.#units;
      this.#units = new Uint16Array(2 * outgrown.length);
      this.#units.set(outgrown);
    }
    if (point <= 0xffff) {
      this.#units[this.#length++] = point;
    } else {
      // UTF-16 writes it as a pair of surrogates.
      this.#units[this.#length++] = 0xd800 + ((point - 0x10000) >> 10);
      this.#units[this.#length++] = 0xdc00 + (point & 1023);
    }
  }

  /** The text added since the last call. */
  take(): string {
    const text = fromCodeUnits(this.#units.subarray(0, this.#length));
    this.#length = 0;
    return text;
  }
}

export function coinDecryptor(key: SymbolTable, options: DecryptOptions): Decryptor {
  const { lenient, onNotice, firstLine = 1 } = options;
  const reportFault = faultReporter(options);
  const pointOf = coinLookup(key);
  const plaintext = new TextBuilder();
  let proseWords = 0;
  let firstProse = '';

  const markUnreadable = (code: string, coin: string, problem: string): void => {
    reportFault(code, `coin ${scanner.coinNumber}, ${coin} at column ${scanner.column}, ${problem}`, scanner.line);
    plaintext.add(UNKNOWN_CHARACTER.charCodeAt(0));
  };

  const scanner: CoinScanner = new CoinScanner({
    coin(value: number): void {
      const point = pointOf(value);
      if (point === NOT_IN_KEY) {
        const advice = scanner.coinNumber === 1 ? '; this may be the key of another text' : '';
        markUnreadable('not-in-key', formatCoin(value), `is not in the key${advice}`);
      } else {
        plaintext.add(point);
      }
    },
    damaged(text: string): void {
      markUnreadable('damaged-coin', quote(text), 'is damaged');
    },
    prose(word: string): void {
      if (proseWords === 0) firstProse = `${quote(word)} on line ${firstLine - 1 + scanner.line}`;
      proseWords++;
    },
  });

  return {
    write(piece: string): string {
      scanner.write(piece);
      return plaintext.take();
    },
    end(): string {
      scanner.end();
      const hasCoins = scanner.coinNumber > 0;
      if (!hasCoins && proseWords > 0 && !lenient) {
        throw new LabError('wrong-cipher', 'the key is for coins, and this text holds none');
      }
      if (!hasCoins && key.symbols.size > 0) onNotice?.('this text holds no coins');
      if (proseWords === 1) onNotice?.(`passed over ${firstProse}, which is no coin`);
      if (proseWords > 1) onNotice?.(`passed over ${proseWords} words that are no coins, from ${firstProse}`);
      return plaintext.take();
    },
  };
}

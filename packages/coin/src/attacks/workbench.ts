import { LabError, quote, ValueError } from '@lab/core';
import { type CipherKind, type Ciphertext, readWith } from '../cipher/ciphertext';
import { checkKey, type Key, UNKNOWN_CHARACTER } from '../cipher/key';
import { frequencyKey, readForAttack } from './guess-key';

export interface WorkbenchOptions {
  /** Where to start; the guess by frequency if absent. */
  key?: Key;
  /** Told from the text's looks if absent. */
  kind?: CipherKind;
}

export interface SymbolFrequency {
  symbol: string;
  /** What it stands for at present. */
  character: string;
  /** From 0 to 1. */
  share: number;
}

/** A ciphertext being solved by hand: swap two characters, look, undo. */
export class Workbench {
  readonly #ciphertext: Ciphertext;
  readonly #earlier: Key[] = [];
  #key: Key;

  constructor(text: string, { key, kind }: WorkbenchOptions = {}) {
    this.#ciphertext = readForAttack(text, kind);
    this.#key = key ? checkKey(key) : frequencyKey(this.#ciphertext);
    if ((this.#key.cipher === 'coins') !== (this.#ciphertext.kind === 'coins')) {
      throw new LabError('wrong-cipher', `the key is for ${this.#key.cipher}, and this text is not`);
    }
  }

  get key(): Key {
    return { ...this.#key, symbols: new Map(this.#key.symbols) };
  }

  /** The start of the text as it reads now. */
  preview(length: number = 2000): string {
    return readWith(this.#ciphertext, this.#key, length);
  }

  /** Commonest first. */
  frequencies(): SymbolFrequency[] {
    const counts = [...this.#ciphertext.counts];
    const total = counts.reduce((sum, [, count]) => sum + count, 0);
    return counts.map(([symbol, count]) => ({
      symbol,
      character: this.#key.symbols.get(symbol) ?? UNKNOWN_CHARACTER,
      share: count / total,
    }));
  }

  /** Exchanges two characters of the reading. Case matters only where the key has both cases. */
  swap(first: string, second: string): void {
    const [a, b] = [this.#resolve(first), this.#resolve(second)];
    const swapped = (character: string): string => (character === a ? b : character === b ? a : character);
    const symbols = new Map([...this.#key.symbols].map(([symbol, character]) => [symbol, swapped(character)]));
    this.#earlier.push(this.#key);
    this.#key = { ...this.#key, symbols };
  }

  /** Takes back the last swap, and tells whether there was one. */
  undo(): boolean {
    const earlier = this.#earlier.pop();
    if (earlier) this.#key = earlier;
    return earlier !== undefined;
  }

  #resolve(typed: string): string {
    const isLetters = this.#key.cipher === 'letters';
    if (!(isLetters ? /^[a-zA-Z]$/ : /^.$/su).test(typed)) {
      throw new ValueError(`${quote(typed)} is not one ${isLetters ? 'letter from A to Z' : 'character'}`);
    }
    const used = [...this.#key.symbols.values()].join('');
    if (isLetters || !/[A-Z]/.test(used)) return [...typed.toLowerCase()][0];
    return /[a-z]/.test(used) ? typed : [...typed.toUpperCase()][0];
  }
}

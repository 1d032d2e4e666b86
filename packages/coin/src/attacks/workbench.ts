import { LabError, quote, ValueError } from '@lab/core';
import { type Ciphertext, readSymbols, readWith } from '../cipher/ciphertext';
import { type Key, UNKNOWN_CHARACTER } from '../cipher/key';
import { checkKey } from '../cipher/key-file';
import type { CipherKind } from '../cipher/kind';
import type { Habits } from '../language/habits';
import { ENGLISH_HABITS } from '../languages/english/habits';
import { frequencyKey } from './frequency';
import { swapped } from './swap';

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
  readonly #habits: Habits = ENGLISH_HABITS;
  /** The keys before each swap, for `undo`. */
  readonly #earlier: Key[] = [];
  #key: Key;

  constructor(text: string, { key, kind }: WorkbenchOptions = {}) {
    this.#ciphertext = readSymbols(text, kind);
    this.#key = key ? checkKey(key) : frequencyKey(this.#ciphertext, this.#habits);
    if (this.#key.cipher !== this.#ciphertext.cipher.name) {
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

  /** The symbols of the text, commonest first. */
  frequencies(): SymbolFrequency[] {
    const counts = [...this.#ciphertext.counts];
    const total = counts.reduce((sum, [, count]) => sum + count, 0);
    return counts.map(([symbol, count]) => ({
      symbol,
      character: this.#key.symbols.get(symbol) ?? UNKNOWN_CHARACTER,
      share: count / total,
    }));
  }

  /** What to compare `frequencies` with: the language's own commonest characters, in order. */
  usualOrder(): { language: string; characters: string[] } {
    return { language: this.#habits.name, characters: [...this.#habits.textbookOrder] };
  }

  /** Exchanges two characters of the reading. Case matters only where the key has both cases. */
  swap(first: string, second: string): void {
    const a = this.#asInKey(first);
    const b = this.#asInKey(second);
    const symbols = new Map([...this.#key.symbols].map(([symbol, character]) => [symbol, swapped(character, a, b)]));
    this.#earlier.push(this.#key);
    this.#key = { ...this.#key, symbols };
  }

  /** Takes back the last swap, and tells whether there was one. */
  undo(): boolean {
    const earlier = this.#earlier.pop();
    if (earlier) this.#key = earlier;
    return earlier !== undefined;
  }

  /** A typed character in the case that the key uses. If the key has both cases, it stays as it was typed. */
  #asInKey(typed: string): string {
    const { cipher } = this.#ciphertext;
    const character = cipher.parseMeaning(typed);
    if (character === undefined) throw new ValueError(`${quote(typed)} is not one ${cipher.terms.meaning}`);
    const used = [...this.#key.symbols.values()].join('');
    // Changing a character's case can make two of it, as with ß.
    if (!/[A-Z]/.test(used)) return [...character.toLowerCase()][0];
    if (!/[a-z]/.test(used)) return [...character.toUpperCase()][0];
    return character;
  }
}

import { checkArgument, checkString, LabError, quote, ValueError } from '@lab/core';
import { oneOf, optionsParser, satisfying } from '@lab/core/options';
import type { Cell } from '../ciphers/parts/cipher';
import type { StoredKey } from '../keys/chain';
import { checkKey } from '../keys/key-file';
import {
  type AnyCipher,
  CIPHER_NAMES,
  type CipherKey,
  type CipherName,
  cipherNamed,
  type SubstitutionKey,
  substitutionKey,
  symbolsOf,
} from '../keys/table';
import { LANGUAGE_CODES, type LanguageCode } from '../language/model';
import { LETTERS_IN_POPULARITY_ORDER } from '../languages/english/habits';
import { type LetterFrequency, usualFrequencies } from '../languages/list';
import { type Ciphertext, KINDS, notationOf, readSymbols, readWith, splitTyped } from '../notations/ciphertext';
import { UNKNOWN_CHARACTER } from '../notations/notation';
import { cellsFrom } from '../texts/cells';
import { separateClues } from '../texts/clues';
import { frequencyKey } from './frequency';
import { swapped } from './swap';

/** Where a `HandSolver` starts, and what is known of its text. */
export interface HandSolverOptions {
  /** Symbols and the letters guessed for them, such as the `guesses` of an earlier session. */
  guesses?: ReadonlyMap<string, string> | Readonly<Record<string, string>>;
  /** A key whose symbols to take as the guesses, such as that of a cracked text. */
  key?: StoredKey;
  /** Where to start without either: with only the text's clues, which is the default, or by frequency. */
  start?: 'blank' | 'frequency';
  /** `en` if absent. */
  language?: LanguageCode;
  /** A cipher in which each symbol has one meaning. It is told from the text's looks if absent. */
  cipher?: CipherName;
  /** `spaced`, `unspaced`, or what the symbols are, such as `coins`. It too is told from the looks if absent. */
  kind?: string;
}

const parseOptions = optionsParser<HandSolverOptions>({
  guesses: satisfying((guesses) => typeof guesses === 'object', 'a Map or an object'),
  key: satisfying((key) => typeof key === 'object', 'a key'),
  start: oneOf(['blank', 'frequency']),
  language: oneOf(LANGUAGE_CODES),
  cipher: oneOf(CIPHER_NAMES),
  kind: oneOf(KINDS),
});

/** How often a symbol occurs in a text. */
export interface SymbolFrequency {
  symbol: string;
  /** What it stands for at present. */
  character: string;
  /** From 0 to 1. */
  share: number;
}

/** A letter that is guessed for several symbols. At most one of them can be right. */
export interface Clash {
  letter: string;
  symbols: string[];
}

/** Refuses a cipher under which no symbol has one meaning to be guessed. */
function substitutionNamed(name: string): AnyCipher {
  const cipher = cipherNamed(name);
  if (cipher.solvedBy === 'symbols') return cipher;
  throw new LabError(
    'wrong-cipher',
    `this is ${cipher.title}, in which a symbol has no one letter to guess; use crack`,
  );
}

/** A substitution that is being solved by hand: guess a letter, look, swap two, undo. */
export class HandSolver {
  readonly #cipher: AnyCipher;
  readonly #ciphertext: Ciphertext;
  readonly #language: LanguageCode;
  /** The guesses before each change, for `undo`. */
  readonly #earlier: Map<string, string>[] = [];
  #guesses: Map<string, string> = new Map();

  constructor(text: string, options: HandSolverOptions = {}) {
    checkString('the text', text);
    const { key, start = 'blank', language = 'en', kind, cipher, guesses } = parseOptions(options);
    const { ciphertext, clues } = separateClues(text);
    const name = key ? checkKey(key, 'key').cipher : (cipher ?? notationOf(ciphertext, { kind }).name);
    const { notation } = substitutionNamed(name);
    const first = checkKey(key ?? { cipher: name, symbols: guesses ?? {} }, 'guesses');
    const symbols = symbolsOf(first);
    this.#cipher = cipherNamed(first.cipher);
    this.#ciphertext = readSymbols(ciphertext, { kind, notation, symbols: symbols.keys() });
    this.#language = language;
    const letters = usualFrequencies(language).map(({ letter }) => letter.toUpperCase());
    if (key || guesses) {
      this.#guesses = symbols;
      return;
    }
    const order = language === 'en' ? LETTERS_IN_POPULARITY_ORDER : ` ${letters.join('')}`;
    if (start === 'frequency') this.#guesses = frequencyKey(this.#ciphertext, order).symbols;
    for (const clue of clues) this.#takeClue(clue);
    this.#earlier.length = 0;
  }

  /** Each symbol that has a guess, and its letter. */
  get guesses(): Map<string, string> {
    return new Map(this.#guesses);
  }

  /** The guesses as a key, for `decrypt` and `formatKey`. */
  get key(): SubstitutionKey {
    return substitutionKey(this.#ciphertext, this.guesses, this.#cipher.name);
  }

  /** Whether each symbol has a letter of its own. They may still be wrong. */
  get isComplete(): boolean {
    return this.#symbols().every((symbol) => this.#guesses.has(symbol)) && this.clashes().length === 0;
  }

  /** The start of the text with its guesses, cell by cell. */
  cells(length: number = 2000): Cell[] {
    return cellsFrom(this.#cipher.lineUp(this.#ciphertext, this.key, length));
  }

  /** The start of the text as it reads now, with U+FFFD for each symbol that has no guess. */
  preview(length: number = 2000): string {
    return readWith(this.#ciphertext, this.key, length);
  }

  /** The cells of some symbols, typed as the text has them. Throws if the text lacks one. */
  cellsFor(typed: string): Cell[] {
    checkString('the symbols', typed);
    const { notation, counts } = this.#ciphertext;
    const items = splitTyped(this.#ciphertext, typed);
    const isStranger = (item: string): boolean => !counts.has(item) && !/^['’´`\s-]$/.test(item);
    const stranger = items.length === 0 ? typed : items.find(isStranger);
    if (stranger !== undefined)
      throw new ValueError(`${quote(stranger)} is not a ${notation.terms.symbol} of this text`);
    return cellsFrom(this.#cipher.lineUp({ ...this.#ciphertext, items }, this.key, items.length));
  }

  /** Guesses a letter for a symbol, or as many letters for a run of symbols. Another symbol may have the same letter. */
  guess(symbols: string, letters: string): void {
    checkString('the letters', letters);
    const { notation } = this.#ciphertext;
    const cells = this.cellsFor(symbols);
    const typed = notation.splitMeanings(letters);
    if (typed.length !== cells.length) {
      throw new ValueError(`give one ${notation.terms.meaning} for each ${notation.terms.symbol}`);
    }
    const guesses = this.guesses;
    const inRun = new Map<string, string>();
    for (const [at, { symbol }] of cells.entries()) {
      if (symbol === undefined) continue;
      const letter = this.#asInKey(typed[at]);
      const other = inRun.get(symbol) ?? letter;
      if (other !== letter) throw new ValueError(`${symbol} cannot be both ${other} and ${letter}`);
      inRun.set(symbol, letter);
      // A key may give the letter to a symbol that the text lacks, which is no clash for anyone to mend.
      for (const [unused, meaning] of guesses) {
        if (meaning === letter && !this.#ciphertext.counts.has(unused)) guesses.delete(unused);
      }
      guesses.set(symbol, letter);
    }
    this.#change(guesses);
  }

  /** Rubs out the guess for a symbol, or for a run of them. */
  erase(symbols: string): void {
    const erased = this.cellsFor(symbols).map(({ symbol }) => symbol);
    this.#change(new Map([...this.#guesses].filter(([symbol]) => !erased.includes(symbol))));
  }

  /** Exchanges two characters of the reading. Case matters only where the guesses have both cases. */
  swap(first: string, second: string): void {
    const a = this.#asInKey(first);
    const b = this.#asInKey(second);
    this.#change(new Map([...this.#guesses].map(([symbol, character]) => [symbol, swapped(character, a, b)])));
  }

  /** Takes back the last change, and tells whether there was one. */
  undo(): boolean {
    const earlier = this.#earlier.pop();
    if (earlier) this.#guesses = earlier;
    return earlier !== undefined;
  }

  /** The letters that are guessed for more symbols than one. */
  clashes(): Clash[] {
    if (this.#cipher.hasHomophones) return [];
    const holders = new Map<string, string[]>();
    for (const symbol of this.#symbols()) {
      const letter = this.#guesses.get(symbol) ?? UNKNOWN_CHARACTER;
      if (letter !== UNKNOWN_CHARACTER) holders.set(letter, [...(holders.get(letter) ?? []), symbol]);
    }
    return [...holders].filter(([, symbols]) => symbols.length > 1).map(([letter, symbols]) => ({ letter, symbols }));
  }

  /** The symbols of the text, commonest first. */
  frequencies(): SymbolFrequency[] {
    const counts = [...this.#ciphertext.counts];
    const total = counts.reduce((sum, [, count]) => sum + count, 0);
    return counts.map(([symbol, count]) => ({
      symbol,
      character: this.#guesses.get(symbol) ?? UNKNOWN_CHARACTER,
      share: count / total,
    }));
  }

  /** What to compare `frequencies` with. */
  usualFrequencies(): LetterFrequency[] {
    return usualFrequencies(this.#language);
  }

  /**
   * Fills in one letter from a solution, and rubs it out wherever else it was guessed. A wrong guess is mended before a
   * blank is filled, and the letters that the solution is unsure of come last. Gives `undefined` if all agree already.
   */
  giveLetter({ key, unsure = [] }: { key: CipherKey; unsure?: readonly string[] }): Cell | undefined {
    const answers = symbolsOf(checkKey(key));
    substitutionNamed(key.cipher);
    checkArgument(Array.isArray(unsure), 'unsure', 'a list of symbols', unsure);
    const answerFor = (symbol: string): string => this.#asInKey(answers.get(symbol) as string);
    const wanting = this.#symbols().filter((each) => answers.has(each) && this.#guesses.get(each) !== answerFor(each));
    const rank = (symbol: string): number => (unsure.includes(symbol) ? 2 : 0) + (this.#guesses.has(symbol) ? 0 : 1);
    const [symbol] = wanting.sort((a, b) => rank(a) - rank(b));
    if (symbol === undefined) return undefined;
    const letter = answerFor(symbol);
    // Several coins can be right with one letter, since a capital has a coin of its own.
    const isRight = (each: string): boolean => answers.has(each) && answerFor(each) === letter;
    const others = [...this.#guesses].filter(([each, other]) => other !== letter || isRight(each));
    this.#change(new Map([...others, [symbol, letter]]));
    return { text: symbol, symbol, letter, isUnsure: unsure.includes(symbol) };
  }

  #symbols(): string[] {
    return [...this.#ciphertext.counts.keys()];
  }

  #change(guesses: Map<string, string>): void {
    this.#earlier.push(this.#guesses);
    this.#guesses = guesses;
  }

  /** A clue that names no symbol of the text is passed over. Where letters are given already, two change places. */
  #takeClue(clue: string): void {
    const [written, [...letters]] = clue.split('=');
    const symbols = splitTyped(this.#ciphertext, written);
    if (symbols.length !== letters.length || !symbols.every((symbol) => this.#ciphertext.counts.has(symbol))) return;
    for (const [at, symbol] of symbols.entries()) {
      const present = this.#guesses.get(symbol);
      if (present === undefined) this.guess(symbol, letters[at]);
      else if (present !== letters[at]) this.swap(present, letters[at]);
    }
  }

  /** A typed character in the case that the guesses use. If they have both cases, it stays as it was typed. */
  #asInKey(typed: string): string {
    const { notation } = this.#ciphertext;
    const character = notation.parseMeaning(typed);
    if (character === undefined) throw new ValueError(`${quote(typed)} is not one ${notation.terms.meaning}`);
    const used = [...this.#guesses.values()].join('');
    // Changing a character's case can make two of it, as with ß.
    if (!/[A-Z]/.test(used)) return [...character.toLowerCase()][0];
    if (!/[a-z]/.test(used)) return [...character.toUpperCase()][0];
    return character;
  }
}

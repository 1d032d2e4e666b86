import { LabError } from '@lab/core';
import { checkText, graphemes, graphemesBetween, withoutEscapes } from '@lab/sheet';

/** Spaces and punctuation: they stay in the word list and take no cell. */
const SILENT =
  /[\s\p{Cc}\p{Pd}\p{Pc}\p{Ps}\p{Pe}\p{Pi}\p{Pf}'"`´.,;:!?¡¿…·|\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069]+/gu;
const MAX_ALPHABET = 65_535;
/** The stress marks, breathings and the iota written underneath, which Greek capitals drop. */
const GREEK_ACCENTS = /[\u0300\u0301\u0313\u0314\u0342\u0345]/g;
/** The vowel signs of Hebrew and Arabic, which are written for learners and left out of a grid. */
const VOWEL_POINTS = /[\u0591-\u05c7\u064b-\u0652\u0670]/g;
/** The stroke that stretches an Arabic word. */
const TATWEEL = '\u0640';

/** How a language's letters differ from Unicode's own graphemes and cases. */
interface Orthography {
  /** Turns a word's graphemes into its cells. */
  join?: (graphemes: string[]) => string[];
  /** What is done to a cell before it is put in lower case, and before it is put in capitals. */
  beforeLower?: (cell: string) => string;
  beforeUpper?: (letter: string) => string;
}

const DOTTED_I: Orthography = {
  beforeLower: (cell: string): string => cell.replace('I', 'ı').replace(/İ|i\u0307/, 'i'),
  beforeUpper: (letter: string): string => letter.replace('i', 'İ'),
};
const UNPOINTED: Orthography = {
  join: (graphemes: string[]): string[] => graphemes.filter((letter) => !letter.startsWith(TATWEEL)),
  beforeLower: (cell: string): string => cell.replace(VOWEL_POINTS, '') || cell,
};
const DUTCH: Orthography = {
  join: (graphemes: string[]): string[] =>
    graphemes.flatMap((letter, at) => {
      if (at > 0 && isDigraph(graphemes[at - 1] + letter)) return [];
      const pair = /^[ĳĲ]$/.test(letter) ? letter.normalize('NFKC') : letter + (graphemes[at + 1] ?? '');
      return isDigraph(pair) ? pair : letter;
    }),
};
const ORTHOGRAPHIES: ReadonlyMap<string | undefined, Orthography> = new Map([
  ['ar', UNPOINTED],
  ['az', DOTTED_I],
  ['fa', UNPOINTED],
  ['he', UNPOINTED],
  ['nl', DUTCH],
  ['tr', DOTTED_I],
  ['ur', UNPOINTED],
]);

/** Whether a text is the Dutch `IJ`, the only cell that is two graphemes. */
export function isDigraph(text: string): boolean {
  return /^ij$/i.test(text);
}

/** The cells that a word takes in a grid, in the case it was typed. */
export function cellsOf(word: string, language?: string): string[] {
  checkText(word);
  const join = ORTHOGRAPHIES.get(language)?.join;
  if (join)
    return withoutEscapes(word)
      .normalize()
      .split(SILENT)
      .flatMap((part) => join(graphemes(part)));
  if (/^[a-z' -]*$/i.test(word)) return word.replace(/[' -]/g, '').split('');
  return graphemesBetween(withoutEscapes(word).normalize(), SILENT);
}

/** The form in which cells are compared: lower case, and Greek without its final sigma and accents. */
export function fold(cell: string, language?: string): string {
  checkText(cell);
  const lower = (ORTHOGRAPHIES.get(language)?.beforeLower?.(cell) ?? cell).toLowerCase().normalize();
  if (!/^[\u0370-\u03ff\u1f00-\u1fff]/.test(lower)) return lower;
  return lower.normalize('NFD').replace(GREEK_ACCENTS, '').replace('ς', 'σ').normalize();
}

/** A folded cell as a capital, if it has one that folds back to it. Georgian has capitals, but does not write in them. */
export function capital(letter: string, language?: string): string {
  if (/^[\u10d0-\u10ff]/.test(letter)) return letter;
  const prepared = ORTHOGRAPHIES.get(language)?.beforeUpper?.(letter) ?? letter;
  const upper = letter === 'ß' ? 'ẞ' : prepared.toUpperCase().normalize();
  return fold(upper, language) === letter ? upper : letter;
}

/** A Latin letter without its accents. In other scripts a mark makes another letter, or is a vowel. */
export function withoutAccents(cell: string): string {
  return cell
    .normalize('NFD')
    .replace(/^([a-z])\p{M}+$/iu, '$1')
    .normalize();
}

/** A word's cells, folded. */
export function lettersOf(word: string, language?: string): string[] {
  return cellsOf(word, language).map((cell) => fold(cell, language));
}

/** A key for comparing words: it is equal for two words that read the same in a grid. */
export function spelling(word: string, language?: string): string {
  return lettersOf(word, language).join(' ');
}

/** Numbers letters from 1, whatever their case. 0 is no letter. */
export class Alphabet {
  readonly language: string | undefined;
  /** The folded letter of each number. */
  readonly letters: string[] = [''];
  readonly #numbers: Map<string, number> = new Map([['', 0]]);
  /** A short cut for the cells of one UTF-16 unit, which are nearly all. */
  readonly #byCode: Uint16Array = new Uint16Array(2 ** 16);

  constructor(language?: string) {
    this.language = language;
  }

  numberOf(cell: string): number {
    const quick = cell.length === 1 ? this.#byCode[cell.charCodeAt(0)] : 0;
    return quick || (this.#numbers.get(cell) ?? this.#learn(cell));
  }

  spell(word: string): number[] {
    return cellsOf(word, this.language).map((cell) => this.numberOf(cell));
  }

  #learn(cell: string): number {
    const letter = fold(cell, this.language);
    const number = this.#numbers.get(letter) ?? this.letters.length;
    if (number === this.letters.length) this.letters.push(letter);
    if (number > MAX_ALPHABET) throw new LabError('too-large', 'the limit is 65,535 different letters');
    this.#numbers.set(letter, number).set(cell, number);
    if (cell.length === 1) this.#byCode[cell.charCodeAt(0)] = number;
    return number;
  }
}

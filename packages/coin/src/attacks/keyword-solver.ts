import { checkArgument, checkString, LabError, quote, ValueError } from '@lab/core';
import type { Cell } from '../ciphers/parts/cipher';
import { keyLetterFor } from '../ciphers/parts/periodic';
import { checkKey } from '../keys/key-file';
import { type AnyCipher, type CipherKey, type CipherName, cipherNamed, USUAL_CIPHERS } from '../keys/table';
import { lettersAt, placesOf } from '../notations/letters/letter-table';
import { cellsOf } from '../texts/cells';

/** Stands in the keyword for a letter that is not known yet. */
const OPEN = '?';

/** A Vigenère cipher that is being solved by hand. Its keyword has a `?` for each letter that is still open. */
export class KeywordSolver {
  readonly #cipher: AnyCipher;
  readonly #text: string;
  #keyword: string;

  /** The keyword is empty while its length is not known. */
  constructor(text: string, keyword: string = '', cipher: CipherName = USUAL_CIPHERS.keyword) {
    checkString('the text', text);
    checkString('the keyword', keyword);
    this.#cipher = cipherNamed(cipher);
    checkArgument(this.#cipher.solvedBy === 'keyword', 'the cipher', 'one whose keyword takes turns', cipher);
    if (!/^[a-z?]*$/i.test(keyword)) {
      throw new ValueError(`write the keyword with the letters from A to Z and ${OPEN}, not as ${quote(keyword)}`);
    }
    this.#text = text;
    this.#keyword = keyword.toLowerCase();
  }

  /** The keyword as far as it is guessed. */
  get keyword(): string {
    return this.#keyword;
  }

  /** Whether the keyword has all its letters. They may still be wrong. */
  get isComplete(): boolean {
    return this.#keyword !== '' && !this.#keyword.includes(OPEN);
  }

  /** The text cell by cell. Where the keyword is open, a cell has no letter. */
  cells(): Cell[] {
    const keyword = this.#keyword || OPEN;
    const cells = cellsOf(this.#text, { key: this.#cipher.keyOf({ keyword: keyword.replaceAll(OPEN, 'a') }) });
    for (const [index, cell] of cells.filter(({ symbol }) => symbol).entries()) {
      if (keyword[index % keyword.length] === OPEN) cell.letter = undefined;
    }
    return cells;
  }

  /** Sets the letter of the keyword under which a cell, such as `#17`, reads as this letter. */
  guess(symbol: string, letter: string): void {
    checkString('the letter', letter);
    if (!/^[a-z]$/i.test(letter)) throw new ValueError(`${quote(letter)} is not one letter from A to Z`);
    const { column, text } = this.#find(symbol);
    const [written, meant] = placesOf((text + letter).toLowerCase());
    const keyLetter = keyLetterFor(this.#cipher.tableau as Uint8Array, written, meant);
    if (keyLetter < 0) throw new ValueError(`${text} cannot stand for ${letter} under any keyword`);
    this.#set(column, lettersAt([keyLetter]));
  }

  /** Opens the letter of the keyword that a cell stands under. */
  erase(symbol: string): void {
    this.#set(this.#find(symbol).column, OPEN);
  }

  /** Takes from a solution first the keyword's length, and then one letter at a time. */
  giveLetter(solution: { key: CipherKey }): void {
    const key = checkKey(solution?.key);
    if (!('keyword' in key)) throw new LabError('wrong-cipher', 'this key has no keyword');
    const { keyword } = key;
    const wrong = [...keyword].findIndex((letter, column) => letter !== this.#keyword[column]);
    if (keyword.length !== this.#keyword.length) this.#keyword = OPEN.repeat(keyword.length);
    else if (wrong >= 0) this.#set(wrong, keyword[wrong]);
  }

  #find(symbol: string): { column: number; text: string } {
    checkString('the place', symbol);
    if (this.#keyword === '') {
      throw new ValueError(`choose the keyword's length first, by writing a ${OPEN} for each of its letters`);
    }
    const letters = this.cells().filter((cell) => cell.symbol);
    const index = letters.findIndex((cell) => cell.symbol === symbol);
    if (index < 0) throw new ValueError(`${quote(symbol)} is not a place in this text`);
    return { column: index % this.#keyword.length, text: letters[index].text };
  }

  #set(column: number, letter: string): void {
    this.#keyword = this.#keyword.slice(0, column) + letter + this.#keyword.slice(column + 1);
  }
}

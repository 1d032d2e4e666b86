import { LabError, type WorkOptions } from '@lab/core';
import { conform, type OptionSchemas, optionsParser, WORK_OPTIONS, wholeNumber } from '@lab/core/options';
import { GRID, LANGUAGE_OPTIONS, WORDS } from '../arguments';
import { AXES, DIRECTION_COUNT, DIRECTIONS, type Direction, flatSteps } from '../directions';
import { Alphabet, cellsOf, fold, withoutAccents } from '../letters';
import { checkGrid, checkWordCount, type Grid } from '../puzzle';
import { NONE, ROOT, Trie } from '../trie';

/** How a grid is searched. */
export interface SolveOptions extends WorkOptions {
  /** Ignores words of fewer letters, which are then neither found nor missing. */
  minLength?: number;
  /** The puzzle's language, for those with letters of their own, such as Turkish and Dutch. */
  language?: string;
}

export const SOLVE_OPTIONS: OptionSchemas<SolveOptions> = {
  ...WORK_OPTIONS,
  ...LANGUAGE_OPTIONS,
  minLength: wholeNumber(),
};
const parseOptions = optionsParser<SolveOptions>(SOLVE_OPTIONS);

/**
 * A walk ends within a few steps on any real grid. Only a very long word that the grid keeps on repeating makes the
 * work outgrow the grid, so each cell earns enough steps for walks of this length, and the search is refused once it
 * has overspent them by `SPARE_STEPS`.
 */
const MAX_MEAN_WALK = 64;
const SPARE_STEPS = 30_000_000;

/** A spot is a column and a direction, as one number. */
export function readSpot(spot: number): { column: number; direction: Direction } {
  return { column: Math.floor(spot / DIRECTION_COUNT), direction: DIRECTIONS[spot % DIRECTION_COUNT] };
}

/** Spells words as a grid does. Many leave accents off, so a letter that is nowhere in the grid loses its own. */
function spellerFor(grid: Grid, alphabet: Alphabet): (word: string) => number[] {
  const { language } = alphabet;
  let inGrid: Set<string> | undefined;
  function isInGrid(cell: string): boolean {
    if (!inGrid) {
      const own = new Alphabet(language);
      for (const cells of grid) for (const other of cells) own.numberOf(other);
      inGrid = new Set(own.letters);
    }
    return inGrid.has(fold(cell, language));
  }
  return (word: string): number[] =>
    /[\u00c0-\u036f\u1e00-\u1eff]/.test(word)
      ? cellsOf(word, language).map((cell) => alphabet.numberOf(isInGrid(cell) ? cell : withoutAccents(cell)))
      : alphabet.spell(word);
}

/** Walks a trie of the words from each cell in each direction, and hands over the finds a row at a time. */
export class Scanner {
  /** The words to look for, without repeats and without those under the least length. */
  readonly words: string[] = [];
  /** Each word's length in cells. */
  readonly lengths: number[] = [];
  readonly language: string | undefined;
  readonly #options: SolveOptions;
  readonly #trie: Trie;
  /** How many of `DIRECTIONS` count for each word. A palindrome counts in the first four, so it is found only once. */
  readonly #directionCounts: Uint8Array;
  readonly #isFound: Uint8Array;
  /** The grid's letters inside a border of zeros, at which every walk stops. */
  readonly #cells: Uint16Array;
  readonly #width: number;
  readonly #height: number;
  readonly #steps: Int32Array;
  #finds: Int32Array = new Int32Array(1024);
  #findsEnd: number = 0;
  #stepsLeft: number = SPARE_STEPS;

  constructor(grid: Grid, words: readonly string[], options: SolveOptions = {}) {
    conform('grid', GRID, grid);
    conform('words', WORDS, words);
    checkGrid(grid);
    checkWordCount(words.length);
    this.#options = parseOptions(options);
    this.language = this.#options.language;
    const alphabet = new Alphabet(this.language);
    this.#directionCounts = new Uint8Array(words.length);
    this.#isFound = new Uint8Array(words.length);
    this.#trie = new Trie(this.#spellAll(words, spellerFor(grid, alphabet)));

    this.#width = grid[0].length;
    this.#height = grid.length;
    this.#steps = flatSteps(this.#width + 1);
    this.#cells = new Uint16Array(this.#startOf(this.#height + 1) + 1);
    grid.forEach((cells, row) => {
      const start = this.#startOf(row);
      for (let column = 0; column < cells.length; column++) {
        this.#cells[start + column] = alphabet.numberOf(cells[column]);
      }
    });
  }

  /** The finds that start in each row, as pairs of a word's index and its spot in the row. The array is reused. */
  *rows(): Generator<[row: number, finds: Int32Array]> {
    for (let row = 0; row < this.#height; row++) {
      this.#options.signal?.throwIfAborted();
      this.#findsEnd = 0;
      this.#scanRow(row);
      yield [row, this.#finds.subarray(0, this.#findsEnd)];
      this.#options.onProgress?.((row + 1) / this.#height);
    }
  }

  /** The words that were in none of the rows scanned so far. */
  missing(): string[] {
    return this.words.filter((_, index) => !this.#isFound[index]);
  }

  #startOf(row: number): number {
    return (row + 1) * (this.#width + 1) + 1;
  }

  /** Lists the words that count, and returns their letters for the trie. */
  #spellAll(words: readonly string[], spell: (word: string) => number[]): Uint16Array {
    const text = new Uint16Array(words.reduce((length, word) => length + word.length + 1, 0));
    let end = 0;
    for (const word of new Set(words)) {
      const letters = spell(word);
      if (letters.length < (this.#options.minLength ?? 0)) continue;
      const isPalindrome = letters.every((letter, at) => letter === letters[letters.length - 1 - at]);
      this.#directionCounts[this.words.length] = isPalindrome ? AXES : DIRECTION_COUNT;
      this.words.push(word);
      this.lengths.push(letters.length);
      for (const letter of letters) text[end++] = letter;
      end++;
    }
    return text.subarray(0, end);
  }

  #scanRow(row: number): void {
    const trie = this.#trie;
    const cells = this.#cells;
    const steps = this.#steps;
    const start = this.#startOf(row);
    let stepsLeft = this.#stepsLeft + this.#width * DIRECTION_COUNT * MAX_MEAN_WALK;
    for (let column = 0; column < this.#width && stepsLeft >= 0; column++) {
      const first = trie.child(ROOT, cells[start + column]);
      if (first === NONE) continue;
      const firstSpot = column * DIRECTION_COUNT;
      // A word of one letter has no direction of its own, so it is reported once, as forward.
      this.#record(trie.wordAt(first), firstSpot, 0);
      for (let direction = 0; direction < steps.length; direction++) {
        let node = first;
        let at = start + column;
        for (;;) {
          at += steps[direction];
          node = trie.child(node, cells[at]);
          if (node === NONE) break;
          stepsLeft--;
          this.#record(trie.wordAt(node), firstSpot + direction, direction);
        }
      }
    }
    if (stepsLeft < 0) {
      const fault = 'the grid repeats the start of a very long word too often';
      throw new LabError('too-large', `${fault}; for such a grid the limit is words of ${MAX_MEAN_WALK} letters`);
    }
    this.#stepsLeft = Math.min(SPARE_STEPS, stepsLeft);
  }

  /** Records a find of a word, and of each other word with the same letters. `NONE` records nothing. */
  #record(firstTwin: number, spot: number, direction: number): void {
    const { twins } = this.#trie;
    for (let word = firstTwin; word !== NONE && direction < this.#directionCounts[word]; word = twins[word]) {
      if (this.#findsEnd === this.#finds.length) {
        const larger = new Int32Array(2 * this.#findsEnd);
        larger.set(this.#finds);
        this.#finds = larger;
      }
      this.#finds[this.#findsEnd++] = word;
      this.#finds[this.#findsEnd++] = spot;
      this.#isFound[word] = 1;
    }
  }
}

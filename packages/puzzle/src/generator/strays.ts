import { AXES } from '../directions';
import { NONE, ROOT, Trie } from '../trie';
import type { Board } from './board';

/** Finds strays: listed or forbidden words that a board spells other than wholly inside a word that was put there. */
export class Strays {
  /** Each word both ways round, so that one direction of each axis is enough. */
  readonly #trie: Trie;
  readonly #longest: number;

  constructor(words: readonly number[][]) {
    const text = words.flatMap((letters) => [...letters, 0, ...letters.toReversed(), 0]);
    this.#trie = new Trie(Uint16Array.from(text));
    this.#longest = words.reduce((most, letters) => Math.max(most, letters.length), 0);
  }

  /** Writes a letter in a spare cell unless that makes a stray, and says whether it did. */
  tryLetter(board: Board, cell: number, letter: number): boolean {
    board.letters[cell] = letter;
    if (this.crosses(board, cell)) board.letters[cell] = 0;
    return board.letters[cell] !== 0;
  }

  /** Whether a stray runs through a cell, in any of the eight directions. */
  crosses(board: Board, cell: number): boolean {
    const trie = this.#trie;
    const { letters, steps } = board;
    for (let axis = 0; axis < AXES; axis++) {
      const step = steps[axis];
      // A word through the cell starts at it or before it, with no empty cell between.
      for (let back = 0; back < this.#longest; back++) {
        const start = cell - back * step;
        if (letters[start] === 0) break;
        board.work++;
        let end = start;
        let node = trie.child(ROOT, letters[end]);
        while (node !== NONE) {
          if (end >= cell && trie.wordAt(node) !== NONE && !isInsideWord(board, start, end, axis)) return true;
          end += step;
          node = trie.child(node, letters[end]);
        }
      }
    }
    return false;
  }
}

function isInsideWord(board: Board, start: number, end: number, axis: number): boolean {
  if (start === end) return !board.isSpare(start);
  const owner = board.ownerOf(start, axis);
  return owner !== NONE && owner === board.ownerOf(end, axis);
}

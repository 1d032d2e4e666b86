import type { RandomSource } from '@lab/core';
import type { Board } from './board';
import type { Strays } from './strays';

export interface FillerRules {
  /** The letters to draw from. One that is listed twice comes twice as often. */
  pool: number[];
  /** The directions in which beginnings of the words are planted; none for no decoys. */
  decoyDirections: number[];
  strays: Strays;
}

const DRAWS_PER_CELL = 4;
const VISITS_PER_CELL = 40;
const DECOYS_PER_WORD = 2;
const TRIES_PER_DECOY = 30;

/** Fills a board's empty cells without making a stray. False if no way was found. */
export function fill(board: Board, rules: FillerRules, random: RandomSource): boolean {
  const free = new Set(board.cells.filter((cell) => board.letters[cell] === 0));
  if (rules.decoyDirections.length > 0) plantDecoys(board, rules, free, random);
  return scatter(board, rules, free, random);
}

function plantDecoys(board: Board, rules: FillerRules, free: Set<number>, random: RandomSource): void {
  function tryDecoy(letters: number[]): boolean {
    const start = random.choice(board.cells);
    const step = board.steps[random.choice(rules.decoyDirections)];
    const path = letters.map((_, index) => start + index * step);
    const agrees = (index: number): boolean => board.letters[path[index]] === letters[index];
    const fits = path.every((cell, index) => agrees(index) || (free.has(cell) && board.letters[cell] === 0));
    return fits && path.every((cell, index) => agrees(index) || rules.strays.tryLetter(board, cell, letters[index]));
  }

  for (let round = 0; round < DECOYS_PER_WORD; round++) {
    for (const letters of board.words.filter((word) => word.length > 2)) {
      for (let tries = 0; tries < TRIES_PER_DECOY; tries++) {
        if (tryDecoy(letters.slice(0, random.randint(Math.ceil(letters.length / 2), letters.length - 1)))) break;
      }
    }
  }
}

/** Gives each free cell a letter. Where none will do, it empties the cells around and comes back to them. */
function scatter(board: Board, rules: FillerRules, free: Set<number>, random: RandomSource): boolean {
  const alphabet = [...new Set(rules.pool)];
  const empty = [...free].filter((cell) => board.letters[cell] === 0);

  function fillCell(cell: number): boolean {
    for (let draws = 0; draws < DRAWS_PER_CELL; draws++) {
      if (rules.strays.tryLetter(board, cell, random.choice(rules.pool))) return true;
    }
    random.shuffle(alphabet);
    return alphabet.some((letter) => rules.strays.tryLetter(board, cell, letter));
  }

  for (let visits = VISITS_PER_CELL * free.size; empty.length > 0 && visits > 0; visits--) {
    const cell = empty.pop() as number;
    if (fillCell(cell)) continue;
    for (const step of board.steps) {
      if (!free.has(cell + step) || board.letters[cell + step] === 0) continue;
      board.letters[cell + step] = 0;
      empty.push(cell + step);
    }
    empty.push(cell);
  }
  return empty.length === 0;
}

import type { RandomSource, Work } from '@lab/core';
import type { Board } from './board';
import { type Spot, toSpot } from './spot';
import type { Strays } from './strays';

export interface MessageRules {
  message: number[];
  directions: number[];
  strays: Strays;
}

function isFree(board: Board, word: number, spot: Spot): boolean {
  if (spot < 0) return false;
  const blockers: number[] = [];
  const isInShape = board.findBlockers(word, spot, blockers);
  return isInShape && blockers.length === 0;
}

/** Moves a word to a free spot that covers a cell, and says whether there was one. */
function tryMoveOnto(board: Board, word: number, cell: number, directions: number[]): boolean {
  const earlier = board.spots[word];
  board.remove(word);
  const covering = directions.flatMap((direction) =>
    board.words[word].map((_, back) => toSpot(cell - back * board.steps[direction], direction)),
  );
  const spot = covering.find((candidate) => isFree(board, word, candidate));
  board.put(word, spot ?? earlier);
  return spot !== undefined;
}

/** Covers a cell with the first of the movable words that can go there, and takes that word off the list. */
function tryCover(board: Board, cell: number, movable: number[], directions: number[]): boolean {
  for (const [index, word] of movable.entries()) {
    if (!tryMoveOnto(board, word, cell, directions)) continue;
    movable.splice(index, 1);
    return true;
  }
  return false;
}

/** Writes the message into the first spare cells. If a letter makes a stray, it erases them and returns that cell. */
function writeOrFindClash(board: Board, { message, strays }: MessageRules): number | undefined {
  const cells = board.cells.filter((cell) => board.isSpare(cell)).slice(0, message.length);
  for (const [index, cell] of cells.entries()) {
    if (strays.tryLetter(board, cell, message[index])) continue;
    for (const written of cells) board.letters[written] = 0;
    return cell;
  }
  return undefined;
}

/**
 * Writes the message into the first spare cells, and says whether that worked. Where it would spell a listed or
 * forbidden word, as "hello" does, a word is moved into its way to break it up. Each word is moved once at most.
 */
export function* hideMessage(board: Board, rules: MessageRules, random: RandomSource): Work<boolean> {
  const { message, directions, strays } = rules;
  if (message.length === 0) return true;
  const movable = [...board.words.keys()];
  random.shuffle(movable);
  while (board.emptyCells >= message.length) {
    const clash = writeOrFindClash(board, rules);
    // A word that was moved may itself have made a stray, so the whole board is checked at the end.
    if (clash === undefined) return !board.cells.some((cell) => strays.crosses(board, cell));
    if (!tryCover(board, clash, movable, directions)) return false;
    yield 1 - movable.length / board.words.length;
  }
  return false;
}

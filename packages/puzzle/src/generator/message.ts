import type { RandomSource } from '@lab/core';
import type { Board } from './board';
import { toSpot } from './spot';
import type { Strays } from './strays';

export interface MessageRules {
  message: number[];
  directions: number[];
  strays: Strays;
}

/** Moves a word so that it covers a cell, if some free spot does. */
function moveOnto(board: Board, word: number, cell: number, directions: number[]): boolean {
  const earlier = board.spots[word];
  const blockers: number[] = [];
  board.remove(word);
  const spot = directions
    .flatMap((direction) => board.words[word].map((_, back) => toSpot(cell - back * board.steps[direction], direction)))
    .find((candidate) => candidate >= 0 && board.findBlockers(word, candidate, blockers) && blockers.length === 0);
  board.put(word, spot ?? earlier);
  return spot !== undefined;
}

/**
 * Writes the message into the first spare cells. Where it would spell a listed or forbidden word, as "hello" does, a
 * word is moved into its way to break it up. False if that did not work.
 */
export function hideMessage(
  board: Board,
  { message, directions, strays }: MessageRules,
  random: RandomSource,
): boolean {
  if (message.length === 0) return true;
  const movable = [...board.words.keys()];
  random.shuffle(movable);
  while (board.emptyCells >= message.length) {
    const cells = board.cells.filter((cell) => board.isSpare(cell)).slice(0, message.length);
    const blocked = cells.find((cell, index) => !strays.tryLetter(board, cell, message[index]));
    if (blocked === undefined) return !board.cells.some((cell) => strays.crosses(board, cell));
    for (const cell of cells) board.letters[cell] = 0;
    const moved = movable.findIndex((word) => moveOnto(board, word, blocked, directions));
    if (moved < 0) return false;
    movable.splice(moved, 1);
  }
  return false;
}

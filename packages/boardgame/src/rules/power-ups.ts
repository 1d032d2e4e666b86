import { LabError } from '@lab/core';
import { BLANK, type Board, checkBoard, checkSize, formatSize, type ReadonlyBoard, sizeOf } from './board';

/** Blanks the four corners in place. Nothing slides. */
export function cornerDestroyer(board: Board): void {
  checkBoard(board);
  for (const row of [board[0], board[board.length - 1]]) {
    row[0] = BLANK;
    row[row.length - 1] = BLANK;
  }
}

/** A new board with the columns of two equal-sized boards interleaved, `a`'s first. */
export function boardCombiner(a: ReadonlyBoard, b: ReadonlyBoard): Board {
  checkBoard(a, 'board a');
  checkBoard(b, 'board b');
  const sizeA = formatSize(sizeOf(a));
  const sizeB = formatSize(sizeOf(b));
  if (sizeA !== sizeB) {
    throw new LabError('size-mismatch', `only boards of one size can be combined, and these are ${sizeA} and ${sizeB}`);
  }
  const combined = a.map((pieces, row) => pieces.flatMap((piece, column) => [piece, b[row][column]]));
  checkSize(sizeOf(combined));
  return combined;
}

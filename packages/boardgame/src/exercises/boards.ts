// The boards that the exercises are tried on.
import fc, { type Arbitrary } from 'fast-check';
import type { Board } from '../rules/board';

const MAX_SIDE = 5;

export const side: Arbitrary<number> = fc.integer({ min: 2, max: MAX_SIDE });

/** A board from its rows, with spaces between them. */
export function boardOf(text: string): Board {
  return text.split(' ').map((row) => [...row]);
}

export function inRows(pieces: string[], height: number, width: number): Board {
  return Array.from({ length: height }, (_, row) => pieces.slice(row * width, (row + 1) * width));
}

/** Enough pieces for the largest board. */
export const pieces: Arbitrary<string[]> = fc.array(fc.constantFrom(...'ABCDEZ'), {
  minLength: MAX_SIDE ** 2,
  maxLength: MAX_SIDE ** 2,
});

export const anyBoard: Arbitrary<Board> = fc.tuple(pieces, side, side).map((parts) => inRows(...parts));

export function shuffled(letters: string, height: number, width: number): Arbitrary<Board> {
  return fc.shuffledSubarray([...letters], { minLength: letters.length }).map((order) => inRows(order, height, width));
}

/** A game never rests on a board that has a square. */
export function isAtRest(board: Board): boolean {
  const startsSquare = (piece: string, row: number, column: number): boolean =>
    piece !== 'Z' &&
    [board[row][column + 1], board[row + 1]?.[column], board[row + 1]?.[column + 1]].every((other) => other === piece);
  return !board.some((line, row) => line.some((piece, column) => startsSquare(piece, row, column)));
}

/** Boards in which each colour is a multiple of four. Some have blanks, in the corner where play leaves them. */
export const validBoard: Arbitrary<Board> = fc
  .oneof(
    shuffled('AAAABBBB', 2, 4),
    shuffled('AAAABBBB', 4, 2),
    shuffled('AAAAAAAABBBB', 3, 4),
    shuffled('AAAABBBBCCCC', 4, 3),
    shuffled('AAAAAAAABBBBBBBB', 4, 4),
    shuffled('AAAABBBBCCCCDDDD', 4, 4),
    shuffled('AAAAAAAAAAAABBBBBBBB', 4, 5),
    shuffled('AAAABBBB', 2, 4).map(([top, rest]) => [
      top,
      [...rest.slice(0, 2), 'Z', 'Z'],
      [...rest.slice(2), 'Z', 'Z'],
    ]),
  )
  .filter(isAtRest);

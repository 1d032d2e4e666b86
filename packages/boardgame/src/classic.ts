import { checkArgument, finish, LabError } from '@lab/core';
import {
  type Board,
  boardFault,
  type ClassicMove,
  checkBoard,
  type Direction,
  isDirection,
  isOnBoard,
  type Move,
  moveOf,
  type Position,
  type ReadonlyBoard,
  sizeOf,
} from './rules/board';
import { meetsGoal, sparePieces } from './rules/goals';
import { Grid } from './rules/grid';
import { applyMove, moveFault } from './rules/moves';
import { Budget } from './solver/budget';
import { DEFAULT_STEPS, search } from './solver/solve';

/** Whether no colour has more than three pieces. */
export function hasWon(board: ReadonlyBoard): boolean {
  checkBoard(board);
  return meetsGoal(Grid.of(board), 'three');
}

/** The board with its rows and columns numbered, and no final newline. */
export function prettyPrint(board: ReadonlyBoard): string {
  checkBoard(board);
  const spaced = (items: readonly string[]): string => items.map((item) => item.padEnd(3)).join('');
  return [
    `   ${spaced(board[0].map((_, column) => String(column)))}`,
    `   ${'---'.repeat(board[0].length)}`,
    ...board.map((pieces, row) => `${String(row).padStart(2)}|${spaced(pieces)}`),
  ].join('\n');
}

/**
 * Whether the board is a rectangle of capitals, at least 2×2, with each colour a multiple of four; the position is on
 * it; and the direction is one of the four. Never throws.
 */
export function validateInput(board: ReadonlyBoard, position: Position, direction: string): boolean {
  if (boardFault(board) || !Array.isArray(position) || position.length !== 2 || !isDirection(direction)) return false;
  const size = sizeOf(board);
  return size.width >= 2 && size.height >= 2 && isOnBoard(size, position) && sparePieces(Grid.of(board)) === 0;
}

function moveAt(place: Position | Move | ClassicMove, direction?: Direction): Move {
  const move = moveOf(Array.isArray(place) && !Array.isArray(place[0]) ? [place, direction] : place);
  checkArgument('direction' in Object(move), 'position', '[row, column], or a move', place);
  return move as Move;
}

/** Whether neither piece is blank and, after the swap, one of the two shares an edge with its own colour. */
export function legalMove(
  board: ReadonlyBoard,
  position: Position | Move | ClassicMove,
  direction?: Direction,
): boolean {
  checkBoard(board);
  return moveFault(Grid.of(board), moveAt(position, direction)) === undefined;
}

/**
 * The board after the swap and every clear and slide that follows. An illegal move throws `illegal-move`. Here and in
 * `legalMove`, a move from `aiPlayer`, `solve` or `deal` may stand for the position and the direction.
 */
export function makeMove(board: ReadonlyBoard, position: Position | Move | ClassicMove, direction?: Direction): Board {
  checkBoard(board);
  const grid = Grid.of(board);
  applyMove(grid, moveAt(position, direction));
  return grid.toBoard();
}

/** Moves that clear the board, or `null` if there are none. Throws `gave-up` if it can show neither. */
export function aiPlayer(board: ReadonlyBoard): ClassicMove[] | null {
  checkBoard(board);
  const { status, moves, reason } = finish(search(board, 'clear', new Budget(DEFAULT_STEPS)));
  if (status === 'unknown') throw new LabError('gave-up', reason as string);
  return status === 'unwinnable' ? null : moves.map(({ row, column, direction }) => [[row, column], direction]);
}

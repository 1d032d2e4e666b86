import { checkArgument, describeValue, LabError } from '@lab/core';

/** Rows of letters: `A` to `Y` are colours and `Z` is blank. */
export type Board = string[][];
/** A board that is only read. */
export type ReadonlyBoard = readonly (readonly string[])[];
/** Counted from 0 at the top left. */
export type Position = readonly [row: number, column: number];
/** Up, down, left or right. */
export type Direction = 'u' | 'd' | 'l' | 'r';

/** Swaps the piece at a position with its neighbour. */
export interface Move {
  row: number;
  column: number;
  direction: Direction;
}

/** A move as `aiPlayer` gives it. */
export type ClassicMove = [position: Position, direction: Direction];

/** The numbers of columns and rows. */
export interface Size {
  width: number;
  height: number;
}

export const BLANK = 'Z';
export const COLORS = 'ABCDEFGHIJKLMNOPQRSTUVWXY';
export const MAX_SIDE = 99;
export const STEPS: Record<Direction, Position> = { u: [-1, 0], d: [1, 0], l: [0, -1], r: [0, 1] };

export function isDirection(direction: unknown): direction is Direction {
  return typeof direction === 'string' && Object.hasOwn(STEPS, direction);
}

/** A move in either form as a `Move`. Anything else is left for the checks to refuse. */
export function moveOf<Other>(given: ClassicMove | Other): Move | Other {
  if (!Array.isArray(given) || !Array.isArray(given[0])) return given as Other;
  return { row: given[0][0], column: given[0][1], direction: given[1] };
}

/** Checks that a value has the form of a move. Whether it is legal depends on the board. */
export function checkMoveFields(move: Move, name: string): void {
  const isMove = Number.isInteger(move?.row) && Number.isInteger(move.column) && isDirection(move.direction);
  checkArgument(isMove, name, 'a move: a row, a column and a direction', move);
}

/** The cell that a move takes its piece to. It may be off the board. */
export function destinationOf(move: Move): Position {
  checkMoveFields(move, 'move');
  const [down, right] = STEPS[move.direction];
  return [move.row + down, move.column + right];
}

export function sizeOf(board: ReadonlyBoard): Size {
  return { width: board[0].length, height: board.length };
}

export function formatSize({ width, height }: Size): string {
  return `${width}x${height}`;
}

export function isOnBoard({ width, height }: Size, [row, column]: Position): boolean {
  return Number.isInteger(row) && Number.isInteger(column) && row >= 0 && row < height && column >= 0 && column < width;
}

export function copyBoard(board: ReadonlyBoard): Board {
  return board.map((row) => [...row]);
}

export function blankBoard({ width, height }: Size): Board {
  return Array.from({ length: height }, () => Array(width).fill(BLANK));
}

function isCapital(piece: unknown): boolean {
  return typeof piece === 'string' && piece.length === 1 && /[A-Z]/.test(piece);
}

/** Says why a value is not a rectangle of capital letters. Returns undefined for a sound board. */
export function boardFault(board: ReadonlyBoard): string | undefined {
  if (!Array.isArray(board) || !Array.from(board).every(Array.isArray)) {
    return 'a board is a list of rows, each a list of letters';
  }
  if (!board[0]?.length) return 'it is empty';
  for (const [index, row] of board.entries()) {
    if (row.length !== board[0].length) return `row ${index} is ${row.length} long, but row 0 is ${board[0].length}`;
    const stray = row.findIndex((piece: unknown) => !isCapital(piece));
    if (stray >= 0) return `${describeValue(row[stray])} at row ${index}, column ${stray} is not a capital letter`;
  }
  return undefined;
}

/** `option` is the option that holds the size, if one does. */
export function checkSize(size: Size, option?: string): void {
  if (Math.max(size.width, size.height) <= MAX_SIDE) return;
  const message = `a board of ${formatSize(size)} is past the limit of ${MAX_SIDE}x${MAX_SIDE}`;
  throw new LabError('too-large', message, { option });
}

/** `name` is the argument that holds the board. */
export function checkBoard(board: ReadonlyBoard, name: string = 'board'): void {
  const fault = boardFault(board);
  if (fault) throw new LabError('invalid-board', `${name}: ${fault}`);
  checkSize(sizeOf(board));
}

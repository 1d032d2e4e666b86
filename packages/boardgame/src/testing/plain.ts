// The rules and a solver as they read, on rows of letters: the reference for the tests and the benchmark.
import type { Board, Direction, Move, Position, ReadonlyBoard } from '../rules/board';
import type { Goal } from '../rules/goals';

const WAYS: Record<Direction, Position> = { u: [-1, 0], d: [1, 0], l: [0, -1], r: [0, 1] };

export function rows(text: string): Board {
  return text.split(' ').map((row) => [...row]);
}

function positions(board: ReadonlyBoard): Position[] {
  return board.flatMap((pieces, row) => pieces.map((_, column): Position => [row, column]));
}

function transpose(board: Board): Board {
  return board[0].map((_, column) => board.map((row) => row[column]));
}

function packLeft(board: Board): Board {
  return board.map((row) => [...row.filter((piece) => piece !== 'Z'), ...row.filter((piece) => piece === 'Z')]);
}

function findSquare(board: Board): Position[] | undefined {
  return positions(board)
    .map(([r, c]): Position[] => [
      [r, c],
      [r, c + 1],
      [r + 1, c],
      [r + 1, c + 1],
    ])
    .find(([[r, c], ...others]) => board[r][c] !== 'Z' && others.every(([i, j]) => board[i]?.[j] === board[r][c]));
}

/** The board after a move, or undefined if it is illegal. */
export function plainMove(before: ReadonlyBoard, { row, column, direction }: Move): Board | undefined {
  let board = before.map((pieces) => [...pieces]);
  const [toRow, toColumn] = [row + WAYS[direction][0], column + WAYS[direction][1]];
  const pair: Position[] = [
    [row, column],
    [toRow, toColumn],
  ];
  if (pair.some(([r, c]) => (board[r]?.[c] ?? 'Z') === 'Z')) return undefined;
  [board[row][column], board[toRow][toColumn]] = [board[toRow][toColumn], board[row][column]];
  if (!pair.some(([r, c]) => Object.values(WAYS).some(([i, j]) => board[r + i]?.[c + j] === board[r][c])))
    return undefined;
  for (let square = findSquare(board); square; square = findSquare(board)) {
    for (const [r, c] of square) board[r][c] = 'Z';
    board = packLeft(transpose(packLeft(transpose(board))));
  }
  return board;
}

function isWon(board: ReadonlyBoard, goal: Goal): boolean {
  const pieces = board.flat().filter((piece) => piece !== 'Z');
  return pieces.every((piece) => goal === 'three' && pieces.filter((other) => other === piece).length <= 3);
}

export function wins(start: ReadonlyBoard, moves: readonly Move[], goal: Goal = 'clear'): boolean {
  const end = moves.reduce<ReadonlyBoard | undefined>((board, move) => board && plainMove(board, move), start);
  return end !== undefined && isWon(end, goal);
}

/** The length of a shortest win, or undefined if there is none. */
export function plainShortest(start: ReadonlyBoard, goal: Goal = 'clear'): number | undefined {
  const moves = positions(start).flatMap(([row, column]) =>
    (['r', 'd'] as const).map((direction) => ({ row, column, direction })),
  );
  const seen = new Set([String(start)]);
  for (let length = 0, layer = [start]; layer.length > 0; length++) {
    if (layer.some((board) => isWon(board, goal))) return length;
    const next: ReadonlyBoard[] = [];
    for (const child of layer.flatMap((board) => moves.map((move) => plainMove(board, move)))) {
      if (!child || seen.has(String(child))) continue;
      seen.add(String(child));
      next.push(child);
    }
    layer = next;
  }
  return undefined;
}

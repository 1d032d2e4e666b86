import { checkObject, describeValue, LabError } from '@lab/core';
import { checkBoard, isDirection, isOnBoard, type Move, type ReadonlyBoard, STEPS } from './board';
import { Grid } from './grid';

/** The two cells that a move swaps. */
export function cellsOf(grid: Grid, { row, column, direction }: Move): [from: number, to: number] {
  const [down, right] = STEPS[direction];
  return [grid.index(row, column), grid.index(row + down, column + right)];
}

/** Says why a move is illegal. Returns undefined for a legal move, and leaves the grid as it was. */
export function moveFault(grid: Grid, move: Move): string | undefined {
  const { row, column, direction } = move;
  const place = `row ${describeValue(row)}, column ${describeValue(column)}`;
  if (!isDirection(direction)) return `${describeValue(direction)} is not a direction; use u, d, l or r`;
  if (!isOnBoard(grid, [row, column])) {
    return `${place} is off the board, which has rows 0 to ${grid.height - 1} and columns 0 to ${grid.width - 1}`;
  }
  const [from, to] = cellsOf(grid, move);
  const [down, right] = STEPS[direction];
  if (grid.cells[from] === 0) return `${place} is blank`;
  if (!isOnBoard(grid, [row + down, column + right])) return `the piece at ${place} would leave the board`;
  if (grid.cells[to] === 0) return `the piece at ${place} cannot swap with a blank`;
  if (!grid.maySwap(from, to)) return `after the swap at ${place}, neither piece would touch one of its own colour`;
  return undefined;
}

export function checkMove(grid: Grid, move: Move): void {
  checkObject('move', move);
  const fault = moveFault(grid, move);
  if (fault) throw new LabError('illegal-move', `illegal move: ${fault}`);
}

/** Plays a move in place, and returns how many squares went. */
export function applyMove(grid: Grid, move: Move): number {
  checkMove(grid, move);
  grid.swap(...cellsOf(grid, move));
  return grid.settle();
}

function* changingMoves(grid: Grid): Generator<Move> {
  // Swapping equal pieces changes nothing, unless it sets off a square that was already there.
  const hasSquare = grid.firstSquare() >= 0;
  for (let row = 0; row < grid.height; row++) {
    for (let column = 0; column < grid.width; column++) {
      for (const direction of ['r', 'd'] as const) {
        const [from, to] = cellsOf(grid, { row, column, direction });
        if (!grid.maySwap(from, to)) continue;
        if (hasSquare || grid.cells[from] !== grid.cells[to]) yield { row, column, direction };
      }
    }
  }
}

export function hasMove(grid: Grid): boolean {
  return !changingMoves(grid).next().done;
}

/** The legal moves that change the board, each swap named once: as a move right or down. */
export function availableMoves(board: ReadonlyBoard): Move[] {
  checkBoard(board);
  return [...changingMoves(Grid.of(board))];
}

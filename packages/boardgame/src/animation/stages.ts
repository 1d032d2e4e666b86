import { checkBoard, type Move, type Position, type ReadonlyBoard } from '../rules/board';
import { Grid } from '../rules/grid';
import { cellsOf, checkMove } from '../rules/moves';

/** One picture of a move being played. */
export interface Stage {
  /** `pick` and `swap`: before and after the swap. `square` and `clear`: before and after a square goes. */
  kind: 'pick' | 'swap' | 'square' | 'clear' | 'slide';
  board: ReadonlyBoard;
  /** The two pieces that swap, or the four of the square. */
  marked: Position[];
}

/** Moves each piece one cell nearer to where the slide will leave it. Says whether any moved. */
function nudge({ cells, width, height, first, stride }: Grid, isUp: boolean): boolean {
  const [lines, across, length, step] = isUp ? [width, 1, height, stride] : [height, stride, width, 1];
  let hasMoved = false;
  for (let line = 0; line < lines; line++) {
    const start = first + line * across;
    for (let at = start + step; at < start + length * step; at += step) {
      if (cells[at] === 0 || cells[at - step] !== 0) continue;
      [cells[at - step], cells[at]] = [cells[at], 0];
      hasMoved = true;
    }
  }
  return hasMoved;
}

/** A move in slow motion, with slides a cell at a time. The last stage holds the board that the move leaves. */
export function* moveStages(board: ReadonlyBoard, move: Move): Generator<Stage> {
  checkBoard(board);
  const grid = Grid.of(board);
  checkMove(grid, move);
  const stage = (kind: Stage['kind'], marked: number[] = []): Stage => ({
    kind,
    board: grid.toBoard(),
    marked: marked.map((at) => grid.position(at)),
  });
  const pair = cellsOf(grid, move);
  yield stage('pick', pair);
  grid.swap(...pair);
  yield stage('swap', pair);
  for (let corner = grid.firstSquare(); corner >= 0; corner = grid.firstSquare()) {
    yield stage('square', [corner, corner + 1, corner + grid.stride, corner + grid.stride + 1]);
    grid.removeSquare(corner);
    yield stage('clear');
    while (nudge(grid, true)) yield stage('slide');
    while (nudge(grid, false)) yield stage('slide');
  }
}

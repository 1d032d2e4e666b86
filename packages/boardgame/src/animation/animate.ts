import { checkArgument } from '@lab/core';
import {
  BLANK,
  type ClassicMove,
  COLORS,
  checkBoard,
  checkMoveFields,
  type Move,
  moveOf,
  type Position,
  type ReadonlyBoard,
  sizeOf,
} from '../rules/board';
import { PIECE_COLORS } from './colors';
import { moveStages, type Stage } from './stages';

const BACKGROUND = '#12161f';
const MARKED = '#ffffff';
const PICTURE_SIDE = 480;
const CELL_SIZE = { least: 12, most: 48 } as const;
const MILLISECONDS: Record<Stage['kind'] | 'start' | 'rest' | 'end', number> = {
  start: 1000,
  pick: 350,
  swap: 350,
  square: 300,
  clear: 150,
  slide: 70,
  rest: 300,
  end: 1500,
};

/** A picture as palette indices, row by row. It fits `Frame` of `@lab/render`. */
export interface BoardFrame {
  width: number;
  height: number;
  cells: Uint8Array;
  caption: string;
  milliseconds: number;
}

/** Frames and their style. */
export interface BoardAnimation {
  frames(): Generator<BoardFrame>;
  /** It fits `Style` of `@lab/render`. */
  style: { palette: string[]; letters: (string | undefined)[]; cellSize: number; gridColor: string };
}

function frameOf(board: ReadonlyBoard, marked: Position[], caption: string, milliseconds: number): BoardFrame {
  const { width, height } = sizeOf(board);
  const cells = Uint8Array.from(board.flat(), (piece) => (BLANK + COLORS).indexOf(piece));
  for (const [row, column] of marked) cells[row * width + column] += COLORS.length;
  return { width, height, cells, caption, milliseconds };
}

/** The moves as frames that show each swap, clear and slide. Pieces in play turn white and keep their letters. */
export function animateMoves(start: ReadonlyBoard, moves: readonly (Move | ClassicMove)[]): BoardAnimation {
  checkBoard(start, 'start');
  checkArgument(Array.isArray(moves), 'moves', 'an array', moves);
  for (const move of moves) checkMoveFields(moveOf(move), 'each of moves');
  const letters = [...COLORS];
  const fitting = Math.floor(PICTURE_SIDE / Math.max(start.length, start[0].length));
  return {
    *frames(): Generator<BoardFrame> {
      let board = start;
      yield frameOf(board, [], 'START', MILLISECONDS.start);
      for (const [index, move] of moves.entries()) {
        const caption = `MOVE ${index + 1}/${moves.length}`;
        for (const stage of moveStages(board, moveOf(move))) {
          board = stage.board;
          yield frameOf(board, stage.marked, caption, MILLISECONDS[stage.kind]);
        }
        yield frameOf(board, [], caption, index + 1 < moves.length ? MILLISECONDS.rest : MILLISECONDS.end);
      }
    },
    style: {
      palette: [BACKGROUND, ...letters.map((letter) => PIECE_COLORS[letter]), ...letters.map(() => MARKED)],
      letters: [undefined, ...letters, ...letters],
      cellSize: Math.max(CELL_SIZE.least, Math.min(CELL_SIZE.most, fitting)),
      gridColor: BACKGROUND,
    },
  };
}

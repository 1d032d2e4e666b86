import type { Position, ReadonlyBoard } from '@lab/boardgame';
import { wrap } from '@lab/cli-kit/width';
import { piecePainter, symbolOf } from '../picture';

const KEYS: string[] = [
  'arrows',
  'space pick up',
  'h hint',
  'u undo',
  'c corners',
  'm combine',
  'n new',
  '? help',
  'q quit',
];
const LABEL_WIDTH = 3;
/** Room is kept for so many lines of message, so that the board stays put when one appears. */
const MESSAGE_LINES = 2;
const LARGE_CELL = { width: 7, height: 3 } as const;
const SMALL_CELL = { width: 3, height: 1 } as const;
const NO_BREAK_SPACE = '\u00a0';

export interface View {
  title: string;
  board: ReadonlyBoard;
  cursor: Position;
  /** Whether the piece under the cursor has been picked up. */
  isHolding: boolean;
  /** Pieces to light up: a hint, a swap or a square. */
  lit: Position[];
  message: string;
}

/** The list of keys, broken only between one key and the next. */
function keyLines(columns: number): string[] {
  const unbroken = KEYS.map((key) => key.replaceAll(' ', NO_BREAK_SPACE));
  return wrap(unbroken.join('  '), columns).replaceAll(NO_BREAK_SPACE, ' ').split('\n');
}

function centered(text: string, width: number): string {
  return text.padStart((width + text.length + 1) >> 1).padEnd(width);
}

/** The `room` indices below `count` that are nearest to `focus`. */
function visible(count: number, room: number, focus: number): number[] {
  const length = Math.max(1, Math.min(count, room));
  const first = Math.max(0, Math.min(count - length, focus - (length >> 1)));
  return Array.from({ length }, (_, offset) => first + offset);
}

/** Brackets mark the cursor and stars a lit piece, so that the game can be played without colour. */
function cellText({ board, cursor, isHolding }: View, row: number, column: number, isLit: boolean): string {
  const symbol = symbolOf(board[row][column]);
  if (cursor[0] === row && cursor[1] === column) return isHolding ? `<${symbol}>` : `[${symbol}]`;
  return isLit ? `*${symbol}*` : symbol;
}

/** The board in large cells if they fit; else in small ones, scrolled to the cursor. */
function boardLines(view: View, columns: number, rows: number): string[] {
  const { board, cursor, lit } = view;
  const fitsLarge =
    LABEL_WIDTH + LARGE_CELL.width * board[0].length <= columns && 1 + LARGE_CELL.height * board.length <= rows;
  const cell = fitsLarge ? LARGE_CELL : SMALL_CELL;
  const shownColumns = visible(board[0].length, Math.floor((columns - LABEL_WIDTH) / cell.width), cursor[1]);
  const paint = piecePainter();
  const lines = [' '.repeat(LABEL_WIDTH) + shownColumns.map((column) => centered(String(column), cell.width)).join('')];
  for (const row of visible(board.length, Math.floor((rows - 1) / cell.height), cursor[0])) {
    for (let line = 0; line < cell.height; line++) {
      const isMiddle = line === cell.height >> 1;
      const cells = shownColumns.map((column) => {
        const isLit = lit.some((position) => position[0] === row && position[1] === column);
        const text = isMiddle ? cellText(view, row, column, isLit) : '';
        return paint(centered(text, cell.width), board[row][column], isLit);
      });
      lines.push((isMiddle ? `${row} ` : '').padStart(LABEL_WIDTH) + cells.join(''));
    }
  }
  return lines;
}

/** A page of text, for a terminal of this width. */
export function renderText(lines: string[], columns: number): string[] {
  return lines.flatMap((line) => wrap(line, columns).split('\n'));
}

/** The whole screen, for a terminal of this size. */
export function render(view: View, columns: number, rows: number): string[] {
  const title = wrap(view.title, columns).split('\n');
  const message = wrap(view.message, columns).split('\n');
  while (message.length < MESSAGE_LINES) message.push('');
  const footer = [...message, ...keyLines(columns)];
  return [...title, ...boardLines(view, columns, rows - title.length - footer.length), ...footer];
}

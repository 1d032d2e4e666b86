import type { Position, ReadonlyBoard } from '@lab/boardgame';
import { piecePainter, symbolOf } from '../picture';

const KEYS: string[] = ['arrows', 'space pick up', 'h hint', 'u undo', 'c corners', 'm combine', 'n new', 'q quit'];
const LABEL_WIDTH = 3;
/** Room is kept for so many lines of message, so that the board stays put when one appears. */
const MESSAGE_LINES = 2;
const CELL_SIZES = [
  { width: 7, height: 3 },
  { width: 3, height: 1 },
] as const;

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

function wrap(words: string[], gap: string, columns: number): string[] {
  const lines = [''];
  for (const word of words) {
    const last = lines.length - 1;
    if (lines[last] === '') lines[last] = word;
    else if (lines[last].length + gap.length + word.length <= columns) lines[last] += gap + word;
    else lines.push(word);
  }
  return lines;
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
  const cell =
    CELL_SIZES.find(
      ({ width, height }) => LABEL_WIDTH + width * board[0].length <= columns && 1 + height * board.length <= rows,
    ) ?? CELL_SIZES[1];
  const shownColumns = visible(board[0].length, Math.floor((columns - LABEL_WIDTH) / cell.width), cursor[1]);
  const paint = piecePainter();
  const lines = [' '.repeat(LABEL_WIDTH) + shownColumns.map((column) => centered(String(column), cell.width)).join('')];
  for (const row of visible(board.length, Math.floor((rows - 1) / cell.height), cursor[0])) {
    for (let line = 0; line < cell.height; line++) {
      const isMiddle = line === cell.height >> 1;
      const cells = shownColumns.map((column) => {
        const isLit = lit.some((position) => position[0] === row && position[1] === column);
        return paint(
          centered(isMiddle ? cellText(view, row, column, isLit) : '', cell.width),
          board[row][column],
          isLit,
        );
      });
      lines.push((isMiddle ? `${row} ` : '').padStart(LABEL_WIDTH) + cells.join(''));
    }
  }
  return lines;
}

/** The whole screen, for a terminal of this size. */
export function render(view: View, columns: number, rows: number): string[] {
  const title = wrap(view.title.split(' '), ' ', columns);
  const message = wrap(view.message.split(' '), ' ', columns);
  while (message.length < MESSAGE_LINES) message.push('');
  const footer = [...message, ...wrap(KEYS, '  ', columns)];
  return [...title, ...boardLines(view, columns, rows - title.length - footer.length), ...footer];
}

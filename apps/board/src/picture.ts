import { PIECE_COLORS, prettyPrint, type ReadonlyBoard } from '@lab/boardgame';
import { colors } from '@lab/cli-kit';

const BLANK = 'Z';
const [BLACK, WHITE, GREY] = [16, 231, 244];

/** The terminal's numbers for a piece's ink and paper. */
function inkAndPaper(hex: string): [number, number] {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  const level = (value: number): number => Math.max(0, Math.round((value - 55) / 40));
  const isDark = 0.299 * red + 0.587 * green + 0.114 * blue < 140;
  return [isDark ? WHITE : BLACK, 16 + 36 * level(red) + 6 * level(green) + level(blue)];
}

/** Returns a function that sets text in a piece's colours, or in white if it is lit. It does nothing without colour. */
export function piecePainter(): (text: string, piece: string, isLit?: boolean) => string {
  const { isColorSupported } = colors();
  return (text: string, piece: string, isLit: boolean = false): string => {
    if (!isColorSupported) return text;
    if (piece === BLANK) return `\x1b[38;5;${GREY}m${text}\x1b[0m`;
    const [ink, paper] = isLit ? [BLACK, WHITE] : inkAndPaper(PIECE_COLORS[piece]);
    return `\x1b[1;38;5;${ink};48;5;${paper}m${text}\x1b[0m`;
  };
}

export function symbolOf(piece: string): string {
  return piece === BLANK ? '·' : piece;
}

/** The numbered board: in colour on a terminal, else in the classic form. */
export function picture(board: ReadonlyBoard): string {
  if (!colors().isColorSupported) return prettyPrint(board);
  const paint = piecePainter();
  const rows = board.map(
    (pieces, row) =>
      `${String(row).padStart(2)} ${pieces.map((piece) => paint(` ${symbolOf(piece)} `, piece)).join('')}`,
  );
  return [`  ${board[0].map((_, column) => String(column).padStart(3)).join('')}`, ...rows].join('\n');
}

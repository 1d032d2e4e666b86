import { PIECE_COLORS, prettyPrint, type ReadonlyBoard } from '@lab/boardgame';
import { colors } from '@lab/cli-kit';
import { colord } from 'colord';

const BLANK = 'Z';
// These are numbers in a terminal's 256-colour palette. Its cube of six levels of red, green and blue starts at 16.
const BLACK = 16;
const WHITE = 231;
const GREY = 244;
const CUBE_START = 16;
/** A piece that is less bright than this, on a scale from 0 to 1, gets white letters. */
const DARK = 0.55;

interface Shades {
  ink: number;
  paper: number;
}

const LIT: Shades = { ink: BLACK, paper: WHITE };

function shadesOf(piece: string): Shades {
  const color = colord(PIECE_COLORS[piece]);
  const { r, g, b } = color.toRgb();
  const level = (value: number): number => Math.max(0, Math.round((value - 55) / 40));
  return {
    ink: color.brightness() < DARK ? WHITE : BLACK,
    paper: CUBE_START + 36 * level(r) + 6 * level(g) + level(b),
  };
}

/** Returns a function that sets text in a piece's colours, or in white if it is lit. It does nothing without colour. */
export function piecePainter(): (text: string, piece: string, isLit?: boolean) => string {
  const { isColorSupported } = colors();
  return (text: string, piece: string, isLit: boolean = false): string => {
    if (!isColorSupported) return text;
    if (piece === BLANK) return `\x1b[38;5;${GREY}m${text}\x1b[0m`;
    const { ink, paper } = isLit ? LIT : shadesOf(piece);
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

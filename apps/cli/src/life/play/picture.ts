// Draws what a camera sees in characters. A character is 2×4 dots, as in Braille.
import { type Size, stripControls } from '@lab/cli-kit';
import type { CameraSight } from '@lab/life/editor';
import type { StateStyle } from '@lab/life/ui/patterns';
import { parseColor } from '@lab/render/ui';

/** The side in dots of the largest cell, which is two characters side by side. */
export const WIDE_CELL = 4;

/** The bit of each Braille dot, by row and column. */
const BRAILLE_DOTS: number[][] = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
];
const BLANK_BRAILLE = 0x2800;
/** For states 1, 2 and all above, where there are no colours. */
const STATE_SHADES = '█▒░';
const PLAIN = '\x1b[0m';

type Draw = (sight: CameraSight, column: number, row: number) => string;

export function inDots({ width, height }: Size): Size {
  return { width: 2 * width, height: 4 * height };
}

/** Where a square of the screen lies among those of the sight, which begin a little outside the screen. */
function inSight({ corner, side }: CameraSight, x: number, y: number): [column: number, row: number] {
  return [x + Math.floor(0.5 - corner.x / side), y + Math.floor(0.5 - corner.y / side)];
}

function squareAt(sight: CameraSight, x: number, y: number): number {
  const [column, row] = inSight(sight, x, y);
  return sight.squares[row * sight.columns + column];
}

function isOnGrid(sight: CameraSight, x: number, y: number): boolean {
  const { area, board } = sight;
  if (!board) return false;
  const [column, row] = inSight(sight, x, y);
  const [across, down] = [area.x + BigInt(column) - board.x, area.y + BigInt(row) - board.y];
  return across >= 0n && across < board.width && down >= 0n && down < board.height;
}

/** Two characters to a cell. The empty cells of a bounded grid are dotted. */
function wideCell(sight: CameraSight, column: number, row: number): string {
  const x = Math.floor(column / 2);
  const state = squareAt(sight, x, row);
  if (state > 0) return STATE_SHADES[Math.min(state, STATE_SHADES.length) - 1];
  return column % 2 === 0 && isOnGrid(sight, x, row) ? '·' : ' ';
}

/** Two cells to a character, one above the other. */
function halfBlocks(sight: CameraSight, column: number, row: number): string {
  const hasUpper = squareAt(sight, column, 2 * row) > 0;
  const hasLower = squareAt(sight, column, 2 * row + 1) > 0;
  if (hasUpper) return hasLower ? '█' : '▀';
  return hasLower ? '▄' : ' ';
}

function braille(sight: CameraSight, column: number, row: number): string {
  let dots = 0;
  for (let y = 0; y < 4; y++) {
    for (let x = 0; x < 2; x++) {
      if (squareAt(sight, 2 * column + x, 4 * row + y) > 0) dots |= BRAILLE_DOTS[y][x];
    }
  }
  return dots ? String.fromCharCode(BLANK_BRAILLE + dots) : ' ';
}

/** A character in two of the terminal's true colours, each given as its red, green and blue. */
function painted(text: string, foreground: number[], background: number[]): string {
  return `\x1b[38;2;${foreground.join(';')};48;2;${background.join(';')}m${text}${PLAIN}`;
}

/** Each character shows its upper and its lower cell, which closest up are the same one, in their states' colours. */
function coloredCells(styles: StateStyle[]): Draw {
  const colors = styles.map(({ color }) => parseColor(color));
  return (sight: CameraSight, column: number, row: number): string => {
    const isWide = sight.side === WIDE_CELL;
    const upper = isWide ? squareAt(sight, Math.floor(column / 2), row) : squareAt(sight, column, 2 * row);
    const lower = isWide ? upper : squareAt(sight, column, 2 * row + 1);
    return painted('▀', colors[upper], colors[lower]);
  };
}

/** The named states, each after a patch of its colour, as far as they fit in a line. */
export function drawLegend(styles: StateStyle[], width: number): string {
  let line = '';
  let used = 0;
  for (const { name, color } of styles) {
    if (name === undefined) continue;
    const label = ` ${stripControls(name)}  `;
    used += 2 + label.length;
    if (used > width) break;
    line += painted('▀▀', parseColor(color), parseColor(color)) + label;
  }
  return line;
}

function drawingFor({ side }: CameraSight, styles: StateStyle[] | undefined): Draw {
  if (side === 1) return braille;
  if (styles) return coloredCells(styles);
  return side === WIDE_CELL ? wideCell : halfBlocks;
}

/** The lines of a picture of `size` characters. With `styles`, cells that are large enough get their colours. */
export function drawSight(sight: CameraSight, size: Size, styles?: StateStyle[]): string[] {
  const draw = drawingFor(sight, styles);
  return Array.from({ length: size.height }, (_, row) => {
    const characters = Array.from({ length: size.width }, (_, column) => draw(sight, column, row));
    return characters.join('').trimEnd();
  });
}

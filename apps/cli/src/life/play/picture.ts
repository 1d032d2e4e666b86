// Draws what a viewport sees in characters. A character is 2×4 dots, as in Braille.
import { type Size, stripControls } from '@lab/cli-kit';
import type { StateStyle } from '@lab/life/ui/patterns';
import type { Sight } from '@lab/life/ui/playback';

/** At this zoom a cell is 4×4 dots, which is two characters side by side. */
export const CLOSEST_ZOOM = -2;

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

type Draw = (sight: Sight, column: number, row: number) => string;

export function inDots({ width, height }: Size): Size {
  return { width: 2 * width, height: 4 * height };
}

function squareAt({ squares, columns }: Sight, x: number, y: number): number {
  return squares[y * columns + x];
}

/** Two characters to a cell. The empty cells of a bounded grid are dotted. */
function wideCell(sight: Sight, column: number, row: number): string {
  const x = Math.floor(column / 2);
  const state = squareAt(sight, x, row);
  if (state > 0) return STATE_SHADES[Math.min(state, STATE_SHADES.length) - 1];
  return column % 2 === 0 && sight.isOnGrid(x, row) ? '·' : ' ';
}

/** Two cells to a character, one above the other. */
function halfBlocks(sight: Sight, column: number, row: number): string {
  const hasUpper = squareAt(sight, column, 2 * row) > 0;
  const hasLower = squareAt(sight, column, 2 * row + 1) > 0;
  if (hasUpper) return hasLower ? '█' : '▀';
  return hasLower ? '▄' : ' ';
}

function braille(sight: Sight, column: number, row: number): string {
  let dots = 0;
  for (let y = 0; y < 4; y++) {
    for (let x = 0; x < 2; x++) {
      if (squareAt(sight, 2 * column + x, 4 * row + y) > 0) dots |= BRAILLE_DOTS[y][x];
    }
  }
  return dots ? String.fromCharCode(BLANK_BRAILLE + dots) : ' ';
}

/** A character in two of the terminal's true colours. */
function painted(text: string, foreground: string, background: string): string {
  const channels = (color: string): string =>
    [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16)).join(';');
  return `\x1b[38;2;${channels(foreground)};48;2;${channels(background)}m${text}${PLAIN}`;
}

/** Each character shows its upper and its lower cell, which closest up are the same one, in their states' colours. */
function coloredCells(styles: StateStyle[], zoom: number): Draw {
  return (sight: Sight, column: number, row: number): string => {
    const isWide = zoom === CLOSEST_ZOOM;
    const upper = isWide ? squareAt(sight, Math.floor(column / 2), row) : squareAt(sight, column, 2 * row);
    const lower = isWide ? upper : squareAt(sight, column, 2 * row + 1);
    return painted('▀', styles[upper].color, styles[lower].color);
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
    line += painted('▀▀', color, color) + label;
  }
  return line;
}

function drawingFor(zoom: number, styles: StateStyle[] | undefined): Draw {
  if (styles && zoom < 0) return coloredCells(styles, zoom);
  if (zoom === CLOSEST_ZOOM) return wideCell;
  return zoom < 0 ? halfBlocks : braille;
}

/** The lines of a picture of `size` characters. With `styles`, cells that are large enough get their colours. */
export function drawSight(sight: Sight, zoom: number, size: Size, styles?: StateStyle[]): string[] {
  const draw = drawingFor(zoom, styles);
  return Array.from({ length: size.height }, (_, row) => {
    const characters = Array.from({ length: size.width }, (_, column) => draw(sight, column, row));
    return characters.join('').trimEnd();
  });
}

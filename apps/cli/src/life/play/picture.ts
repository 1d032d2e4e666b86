// Draws what a viewport sees in characters. A character is 2×4 dots, as in Braille.
import type { Size } from '@lab/cli-kit';
import type { Sight } from '@lab/life';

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
  if (state > 0) return state === 1 ? '█' : '░';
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

function drawingFor(zoom: number): Draw {
  if (zoom === CLOSEST_ZOOM) return wideCell;
  return zoom < 0 ? halfBlocks : braille;
}

/** The lines of a picture of `size` characters. */
export function drawSight(sight: Sight, zoom: number, size: Size): string[] {
  const draw = drawingFor(zoom);
  return Array.from({ length: size.height }, (_, row) => {
    const characters = Array.from({ length: size.width }, (_, column) => draw(sight, column, row));
    return characters.join('').trimEnd();
  });
}

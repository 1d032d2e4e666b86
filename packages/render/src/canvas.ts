import type { ParsedStyle } from './arguments';
import { isDark, type Rgb } from './color';
import { GLYPH_HEIGHT, GLYPH_WIDTH } from './font';
import { checkSize, type Frame } from './frame';
import { hexagonsSize } from './hexagons';

export const BACKGROUND = 0;
/** In dots of the font. */
export const CAPTION_MARGIN = 3;
const CAPTION_DOTS: number = GLYPH_HEIGHT + 2 * CAPTION_MARGIN;
const BLACK: Rgb = [0, 0, 0];
const WHITE: Rgb = [255, 255, 255];
/** Smaller cells have no room for a letter. */
const MIN_LETTERED_CELL = 9;

/** How the cells of one frame are laid on the canvas. */
export interface Placing {
  cellSize: number;
  offsetX: number;
  offsetY: number;
  /** The colour of the grid lines, if there are any. */
  grid: number | undefined;
  /** Pixels to a dot of the font, for the letters on cells. It is 0 if there are to be none. */
  letterScale: number;
}

/** The height of the caption's band in a picture this wide. */
function usualCaptionHeight(width: number): number {
  return CAPTION_DOTS * (width < 320 ? 1 : 1 + Math.ceil(width / 640));
}

/** The size and the colours that all frames of a picture share, in any format. The style and first frame decide them. */
export class Canvas {
  readonly style: ParsedStyle;
  readonly width: number;
  readonly height: number;
  /** The height above the caption. */
  readonly cellsHeight: number;
  readonly colors: Rgb[];
  /** For each colour that is written on, the colour to write in. */
  readonly inks: number[] = [];
  readonly #grid: number | undefined;

  constructor(style: ParsedStyle, first: Frame) {
    const { palette, gridColor, letters, hexagons, size } = style;
    this.style = style;
    this.colors = [...palette];
    this.#grid = gridColor && this.#colorIndex(gridColor);
    const hasCaption = first.caption !== undefined;
    for (const index of palette.keys()) {
      const hasLetter = this.#letterScale(style.cellSize) > 0 && Boolean(letters?.[index]);
      if (!hasLetter && !(hasCaption && index === BACKGROUND)) continue;
      this.inks[index] = this.#colorIndex(isDark(this.colors[index]) ? WHITE : BLACK);
    }

    const { cellSize, grid } = this.placing(first);
    const closingLine = grid === undefined ? 0 : 1;
    const [width, height] = hexagons
      ? hexagonsSize(first, cellSize)
      : [first.width * cellSize, first.height * cellSize];
    this.width = size?.width ?? width + closingLine;
    this.cellsHeight = size?.height ?? height + closingLine;
    const captionHeight = hasCaption ? (style.captionHeight ?? usualCaptionHeight(this.width)) : 0;
    this.height = this.cellsHeight + captionHeight;
    checkSize(this.width, this.cellsHeight);
    checkSize(this.width, this.height);
  }

  placing(frame: Frame): Placing {
    const cellSize = frame.cellSize ?? this.style.cellSize;
    return {
      cellSize,
      offsetX: Math.floor(frame.offsetX ?? 0),
      offsetY: Math.floor(frame.offsetY ?? 0),
      grid: frame.gridlines === false ? undefined : this.#grid,
      letterScale: this.#letterScale(cellSize),
    };
  }

  /** Pixels to a dot of the font, for this caption. A long one is written smaller, so that it fits. */
  captionScale(text: string): number {
    const across = this.width / (text.length * (GLYPH_WIDTH + 1) + CAPTION_MARGIN);
    const down = (this.height - this.cellsHeight) / CAPTION_DOTS;
    return Math.max(1, Math.floor(Math.min(across, down)));
  }

  #letterScale(cellSize: number): number {
    const { letters, hexagons } = this.style;
    if (!letters || hexagons || Math.min(cellSize, this.style.cellSize) < MIN_LETTERED_CELL) return 0;
    return Math.max(1, Math.floor(cellSize / 12));
  }

  /** The colour's place in `colors`, to which it is added if it is new. */
  #colorIndex(color: Rgb): number {
    const shows = (index: number): boolean => index !== BACKGROUND || !this.style.isTransparent;
    const known = this.colors.findIndex(
      (other, index) => shows(index) && other.every((value, channel) => value === color[channel]),
    );
    if (known >= 0) return known;
    this.colors.push(color);
    return this.colors.length - 1;
  }
}

/** The colour of a cell. Beyond the frame's own cells lies the background. */
export function colorAt({ cells, width, height }: Frame, column: number, row: number): number {
  return column >= 0 && column < width && row >= 0 && row < height ? cells[row * width + column] : BACKGROUND;
}

import { ValueError } from '@lab/core';
import { isDark, parseColor, type Rgb } from './color';
import { GLYPH_HEIGHT, GLYPH_WIDTH, glyphRow } from './font';
import { checkSize, type Frame, type Style } from './frame';
import { type Picture, type Row, RowBuilder } from './runs';

const BACKGROUND = 0;
const BLACK: Rgb = [0, 0, 0];
const WHITE: Rgb = [255, 255, 255];
const CAPTION_MARGIN = 3;
/** Smaller cells have no room for a letter. */
const MIN_LETTERED_CELL = 9;

/** Pixels to a dot of the font, for the letters on cells. It is 0 if there are to be none. */
function letterScaleFor({ letters, cellSize }: Style): number {
  if (!letters || cellSize < MIN_LETTERED_CELL) return 0;
  return Math.max(1, Math.floor(cellSize / 12));
}

/** Pixels to a dot of the font, for the caption of a picture this wide. */
function captionScaleFor(width: number): number {
  return width < 320 ? 1 : 1 + Math.ceil(width / 640);
}

/** Turns frames into rows of pixels, all of one size. The style and the frames have been checked by the caller. */
export class Painter {
  readonly width: number;
  readonly height: number;
  readonly colors: Rgb[];
  readonly #style: Style;
  /** Two builders take turns, so that the picture before stays whole while the next is painted. */
  #rows: RowBuilder;
  #rowsBefore: RowBuilder;
  readonly #cellsHeight: number;
  readonly #gridColor: number | undefined;
  /** For each colour that is written on, the colour to write in. */
  readonly #inks: number[] = [];
  readonly #letterScale: number;
  readonly #captionScale: number;

  constructor(style: Style, first: Frame) {
    const { palette, cellSize, gridColor, letters, size } = style;
    this.#style = style;
    this.colors = palette.map(parseColor);
    this.#gridColor = gridColor ? this.#colorIndex(parseColor(gridColor)) : undefined;
    this.#letterScale = letterScaleFor(style);
    for (const index of palette.keys()) {
      const hasLetter = this.#letterScale > 0 && Boolean(letters?.[index]);
      const hasCaption = index === BACKGROUND && first.caption !== undefined;
      if (hasLetter || hasCaption) this.#inks[index] = this.#colorIndex(isDark(this.colors[index]) ? WHITE : BLACK);
    }

    const closingLine = gridColor ? 1 : 0;
    this.width = size?.width ?? first.width * cellSize + closingLine;
    this.#cellsHeight = size?.height ?? first.height * cellSize + closingLine;
    this.#captionScale = first.caption === undefined ? 0 : captionScaleFor(this.width);
    this.height = this.#cellsHeight + this.#captionScale * (GLYPH_HEIGHT + 2 * CAPTION_MARGIN);
    checkSize(this.width, this.#cellsHeight);
    checkSize(this.width, this.height);
    this.#rows = new RowBuilder(this.width);
    this.#rowsBefore = new RowBuilder(this.width);
  }

  /** The frame's pixels. They stay valid through the next call, and the call after that overwrites them. */
  paint(frame: Frame): Picture {
    [this.#rows, this.#rowsBefore] = [this.#rowsBefore, this.#rows];
    this.#rows.recycle();
    const { cellSize } = this.#style;
    const picture: Picture = [];
    const gridLine = this.#rows.finish(this.#gridColor ?? BACKGROUND);
    const offsetY = frame.offsetY ?? 0;
    // The rows of pixels through one row of cells are all alike, but for letters, so one is built and then repeated.
    let plainPixels = gridLine;
    let rowOfPlainPixels: number | undefined;
    for (let y = 0; y < this.#cellsHeight; y++) {
      const row = Math.floor((y + offsetY) / cellSize);
      const yInCell = y + offsetY - row * cellSize;
      const letterRow = this.#letterRowAt(yInCell);
      if (yInCell === 0 && this.#gridColor !== undefined) {
        picture.push(gridLine);
      } else if (letterRow !== undefined) {
        picture.push(this.#decoratedRow(frame, row, letterRow));
      } else {
        if (row !== rowOfPlainPixels) plainPixels = this.#plainRow(frame, row);
        rowOfPlainPixels = row;
        picture.push(plainPixels);
      }
    }
    return this.#captionScale ? [...picture, ...this.#caption(frame.caption ?? '')] : picture;
  }

  /** The colour's place in `colors`, to which it is added if it is new. */
  #colorIndex(color: Rgb): number {
    const known = this.colors.findIndex((other) => other.every((value, channel) => value === color[channel]));
    if (known >= 0) return known;
    this.colors.push(color);
    return this.colors.length - 1;
  }

  /** Which row of a letter crosses a cell at this height, if any does. */
  #letterRowAt(yInCell: number): number | undefined {
    if (this.#letterScale === 0) return undefined;
    const letterRow = Math.floor((yInCell - this.#letterMargin(GLYPH_HEIGHT)) / this.#letterScale);
    return letterRow >= 0 && letterRow < GLYPH_HEIGHT ? letterRow : undefined;
  }

  /** The space before a letter that centres it in its cell. */
  #letterMargin(glyphSide: number): number {
    return Math.ceil((this.#style.cellSize - glyphSide * this.#letterScale) / 2);
  }

  #checked(color: number): number {
    if (color < this.#style.palette.length) return color;
    throw new ValueError(`a cell has colour ${color}, but the palette has only ${this.#style.palette.length}`);
  }

  /** A row of pixels without letters. Cells that need no grid lines and no clipping take a quicker loop. */
  #plainRow(frame: Frame, row: number): Row {
    const { cellSize } = this.#style;
    const isBare = this.#gridColor === undefined && !frame.offsetX && frame.width * cellSize <= this.width;
    if (!isBare || row < 0 || row >= frame.height) return this.#decoratedRow(frame, row);
    const { cells, width } = frame;
    const rows = this.#rows;
    for (let column = 0; column < width; column++) {
      rows.paint(this.#checked(cells[row * width + column]), (column + 1) * cellSize);
    }
    return rows.finish(BACKGROUND);
  }

  /** A row of pixels through a row of cells, with grid lines and perhaps a row of their letters. */
  #decoratedRow({ cells, width, height, offsetX = 0 }: Frame, row: number, letterRow?: number): Row {
    const { cellSize, letters } = this.#style;
    const rows = this.#rows;
    for (let column = Math.floor(offsetX / cellSize); column * cellSize - offsetX < this.width; column++) {
      const left = column * cellSize - offsetX;
      const isInside = column >= 0 && column < width && row >= 0 && row < height;
      const color = isInside ? this.#checked(cells[row * width + column]) : BACKGROUND;
      if (this.#gridColor !== undefined) rows.paintClipped(this.#gridColor, left + 1);
      if (letterRow !== undefined && letters?.[color]) {
        const dots = glyphRow(letters[color], letterRow);
        this.#write(dots, left + this.#letterMargin(GLYPH_WIDTH), this.#letterScale, color);
      }
      rows.paintClipped(color, left + cellSize);
    }
    return rows.finish(BACKGROUND);
  }

  /** Paints one row of the font's dots, from the pixel `left` on, in the ink that shows on the colour `paper`. */
  #write(dots: string, left: number, scale: number, paper: number): void {
    this.#rows.paintClipped(paper, left);
    for (let index = 0; index < dots.length; index++) {
      this.#rows.paintClipped(dots[index] === '#' ? this.#inks[paper] : paper, left + (index + 1) * scale);
    }
  }

  /** The strip under the cells. A long caption is written smaller, so that it fits. */
  #caption(text: string): Picture {
    const largestFittingScale = Math.floor(this.width / (text.length * (GLYPH_WIDTH + 1) + CAPTION_MARGIN));
    const scale = Math.max(1, Math.min(this.#captionScale, largestFittingScale));
    const picture: Picture = Array(this.height - this.#cellsHeight).fill(this.#rows.finish(BACKGROUND));
    const top = Math.floor((picture.length - scale * GLYPH_HEIGHT) / 2);
    // No more characters than this can show, and each takes two UTF-16 units at most.
    const shown = [...text.slice(0, 2 * Math.ceil(this.width / GLYPH_WIDTH))];
    for (let row = 0; row < GLYPH_HEIGHT; row++) {
      const dots = shown.map((character) => glyphRow(character, row)).join(' ');
      this.#write(dots, CAPTION_MARGIN * scale, scale, BACKGROUND);
      picture.fill(this.#rows.finish(BACKGROUND), top + row * scale, top + (row + 1) * scale);
    }
    return picture;
  }
}

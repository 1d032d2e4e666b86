import { ValueError } from '@lab/core';
import { isDark, parseColor, type Rgb } from './color';
import { GLYPH_HEIGHT, GLYPH_WIDTH, glyphRow } from './font';
import { checkSize, type Frame, type Style } from './frame';
import { type Picture, type Row, RowBuilder } from './runs';

/** Leaves room for the grid, two inks and transparency among a GIF's 256 colours. */
const MAX_PALETTE = 252;
const BACKGROUND = 0;
const BLACK: Rgb = [0, 0, 0];
const WHITE: Rgb = [255, 255, 255];
const CAPTION_MARGIN = 3;

/** Turns frames into rows of pixels, all of one size. */
export class Painter {
  readonly width: number;
  readonly height: number;
  readonly colors: Rgb[];
  readonly #style: Style;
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
    if (palette.length < 1 || palette.length > MAX_PALETTE) {
      throw new ValueError(`a palette has 1 to ${MAX_PALETTE} colours, not ${palette.length}`);
    }
    if (!Number.isInteger(cellSize) || cellSize < (gridColor ? 2 : 1)) {
      throw new ValueError(`a cell cannot be ${cellSize} pixels wide${gridColor ? ' with grid lines' : ''}`);
    }
    this.#style = style;
    this.colors = palette.map(parseColor);
    this.#gridColor = gridColor ? this.#colorIndex(parseColor(gridColor)) : undefined;
    this.#letterScale = letters && cellSize >= 9 ? Math.max(1, Math.floor(cellSize / 12)) : 0;
    palette.forEach((_, index) => {
      const isWrittenOn =
        (this.#letterScale > 0 && letters?.[index]) || (index === BACKGROUND && first.caption !== undefined);
      if (isWrittenOn) this.#inks[index] = this.#colorIndex(isDark(this.colors[index]) ? WHITE : BLACK);
    });

    const closingLine = gridColor ? 1 : 0;
    this.width = size?.width ?? first.width * cellSize + closingLine;
    this.#cellsHeight = size?.height ?? first.height * cellSize + closingLine;
    this.#captionScale = first.caption === undefined ? 0 : Math.ceil(this.width / 640) + Number(this.width >= 320);
    this.height = this.#cellsHeight + this.#captionScale * (GLYPH_HEIGHT + 2 * CAPTION_MARGIN);
    checkSize(this.width, this.#cellsHeight);
    checkSize(this.width, this.height);
    this.#rows = new RowBuilder(this.width);
    this.#rowsBefore = new RowBuilder(this.width);
  }

  /** A picture lasts until the next but one is painted. */
  paint(frame: Frame): Picture {
    [this.#rows, this.#rowsBefore] = [this.#rowsBefore, this.#rows];
    this.#rows.recycle();
    if (frame.cells.length !== frame.width * frame.height) {
      throw new ValueError(`a frame of ${frame.width}x${frame.height} cannot have ${frame.cells.length} cells`);
    }
    const { cellSize } = this.#style;
    const picture: Picture = [];
    const gridLine = this.#rows.finish(this.#gridColor ?? BACKGROUND);
    let [plainRow, plainRowOf] = [gridLine, Number.NaN];
    for (let y = 0; y < this.#cellsHeight; y++) {
      const row = Math.floor((y + (frame.offsetY ?? 0)) / cellSize);
      const within = y + (frame.offsetY ?? 0) - row * cellSize;
      const letterRow = Math.floor((within - this.#letterMargin(GLYPH_HEIGHT)) / this.#letterScale);
      if (within === 0 && this.#gridColor !== undefined) {
        picture.push(gridLine);
      } else if (letterRow >= 0 && letterRow < GLYPH_HEIGHT) {
        picture.push(this.#decoratedRow(frame, row, letterRow));
      } else {
        if (row !== plainRowOf) [plainRow, plainRowOf] = [this.#plainRow(frame, row), row];
        picture.push(plainRow);
      }
    }
    return this.#captionScale ? [...picture, ...this.#caption(frame.caption ?? '')] : picture;
  }

  #colorIndex(color: Rgb): number {
    const known = this.colors.findIndex((other) => other.every((value, channel) => value === color[channel]));
    return known >= 0 ? known : this.colors.push(color) - 1;
  }

  #letterMargin(glyphSide: number): number {
    return Math.ceil((this.#style.cellSize - glyphSide * this.#letterScale) / 2);
  }

  #checked(color: number): number {
    if (color < this.#style.palette.length) return color;
    throw new ValueError(`a cell has colour ${color}, but the palette has only ${this.#style.palette.length}`);
  }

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
      const letter = letterRow === undefined ? undefined : letters?.[color];
      if (this.#gridColor !== undefined) rows.paintClipped(this.#gridColor, left + 1);
      if (letter)
        this.#write(
          glyphRow(letter, letterRow as number),
          left + this.#letterMargin(GLYPH_WIDTH),
          this.#letterScale,
          color,
        );
      rows.paintClipped(color, left + cellSize);
    }
    return rows.finish(BACKGROUND);
  }

  #write(dots: string, left: number, scale: number, paper: number): void {
    this.#rows.paintClipped(paper, left);
    for (let index = 0; index < dots.length; index++) {
      this.#rows.paintClipped(dots[index] === '#' ? this.#inks[paper] : paper, left + (index + 1) * scale);
    }
  }

  #caption(text: string): Picture {
    const fitting = Math.floor(this.width / (text.length * (GLYPH_WIDTH + 1) + CAPTION_MARGIN));
    const scale = Math.max(1, Math.min(this.#captionScale, fitting));
    const picture: Picture = Array(this.height - this.#cellsHeight).fill(this.#rows.finish(BACKGROUND));
    const top = Math.floor((picture.length - scale * GLYPH_HEIGHT) / 2);
    for (let row = 0; row < GLYPH_HEIGHT; row++) {
      const dots = [...text].map((character) => glyphRow(character, row)).join(' ');
      this.#write(dots, CAPTION_MARGIN * scale, scale, BACKGROUND);
      picture.fill(this.#rows.finish(BACKGROUND), top + row * scale, top + (row + 1) * scale);
    }
    return picture;
  }
}

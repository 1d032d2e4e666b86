import { BACKGROUND, CAPTION_MARGIN, type Canvas, colorAt, type Placing } from './canvas';
import { GLYPH_HEIGHT, GLYPH_WIDTH, glyphRow } from './font';
import type { Frame } from './frame';
import { hexagonShape } from './hexagons';
import { LineWriter } from './lines';
import type { Raster } from './raster';

/** The space before a letter that centres it in its cell. */
function letterMargin({ cellSize, letterScale }: Placing, glyphSide: number): number {
  return Math.ceil((cellSize - glyphSide * letterScale) / 2);
}

/** Turns frames into pixels. The frames have been checked by the caller. */
export class Painter {
  readonly #canvas: Canvas;
  /** Two writers take turns, so that the picture before stays whole while the next is painted. */
  #writer: LineWriter;
  #writerBefore: LineWriter;
  /** The rows of the last bare frame, which the next is likely to share. */
  #bareRows: { cellSize: number; starts: Int32Array } | undefined;

  constructor(canvas: Canvas) {
    this.#canvas = canvas;
    // Each row may need a line of its own. The grid line and the caption's lines may be painted in vain.
    const mostLines = canvas.height + 2 + GLYPH_HEIGHT;
    this.#writer = new LineWriter(canvas.width, mostLines);
    this.#writerBefore = new LineWriter(canvas.width, mostLines);
  }

  /** The frame's pixels. They stay valid through the next call, and the call after that overwrites them. */
  paint(frame: Frame): Raster {
    [this.#writer, this.#writerBefore] = [this.#writerBefore, this.#writer];
    const { width, height, cellsHeight, style } = this.#canvas;
    const placing = this.#canvas.placing(frame);
    if (this.#isBare(frame, placing)) return this.#bare(frame, placing.cellSize);

    this.#writer.restart();
    const starts = new Int32Array(height);
    const cellRows = starts.subarray(0, cellsHeight);
    if (style.hexagons) this.#paintHexagons(cellRows, frame, placing);
    else this.#paintSquares(cellRows, frame, placing);
    if (height > cellsHeight) this.#paintCaption(starts.subarray(cellsHeight), frame.caption ?? '');
    return { width, unit: 1, lines: this.#writer.lines, starts };
  }

  /** Whether the picture is just the frame's cells, enlarged. They then serve as its lines, and nothing is painted. */
  #isBare(frame: Frame, { cellSize, offsetX, offsetY, grid, letterScale }: Placing): boolean {
    const { width, height, cellsHeight, style } = this.#canvas;
    const fillsCanvas =
      frame.width * cellSize === width && frame.height * cellSize === height && height === cellsHeight;
    return fillsCanvas && offsetX === 0 && offsetY === 0 && grid === undefined && letterScale === 0 && !style.hexagons;
  }

  #bare({ cells, width: columns }: Frame, cellSize: number): Raster {
    const { width, height } = this.#canvas;
    if (this.#bareRows?.cellSize !== cellSize) {
      this.#bareRows = { cellSize, starts: new Int32Array(height).map((_, y) => Math.floor(y / cellSize) * columns) };
    }
    this.#writer.restart(cells);
    return { width, unit: cellSize, lines: this.#writer.lines, starts: this.#bareRows.starts };
  }

  #paintSquares(starts: Int32Array, frame: Frame, placing: Placing): void {
    const { cellSize, offsetY, grid, letterScale } = placing;
    const gridLine = grid === undefined ? undefined : this.#writer.addPlain(grid);
    // The rows of pixels through one row of cells are all alike, but for letters, so one is painted and then repeated.
    let plainLine: number | undefined;
    for (let y = 0; y < starts.length; y++) {
      const row = Math.floor((y + offsetY) / cellSize);
      const yInCell = y + offsetY - row * cellSize;
      const letterRow =
        letterScale > 0 ? Math.floor((yInCell - letterMargin(placing, GLYPH_HEIGHT)) / letterScale) : -1;
      if (yInCell === 0) plainLine = undefined;
      if (yInCell === 0 && gridLine !== undefined) {
        starts[y] = gridLine;
      } else if (letterRow >= 0 && letterRow < GLYPH_HEIGHT) {
        starts[y] = this.#writer.addCells(frame, row, placing);
        this.#paintLetters(frame, row, placing, letterRow);
      } else {
        plainLine ??= this.#writer.addCells(frame, row, placing);
        starts[y] = plainLine;
      }
    }
  }

  /** Visits the cells of a row that can be seen, each with the pixel at which it starts. */
  #forEachCell(frame: Frame, row: number, placing: Placing, visit: (color: number, left: number) => void): void {
    const { cellSize, offsetX } = placing;
    for (let column = Math.floor(offsetX / cellSize); column * cellSize - offsetX < this.#canvas.width; column++) {
      visit(colorAt(frame, column, row), column * cellSize - offsetX);
    }
  }

  #paintLetters(frame: Frame, row: number, placing: Placing, letterRow: number): void {
    const { style, inks } = this.#canvas;
    const margin = letterMargin(placing, GLYPH_WIDTH);
    this.#forEachCell(frame, row, placing, (color, left) => {
      const letter = style.letters?.[color];
      if (letter) this.#writer.write(glyphRow(letter, letterRow), left + margin, placing.letterScale, inks[color]);
    });
  }

  #paintHexagons(starts: Int32Array, frame: Frame, placing: Placing): void {
    const { pitch, tip, shift } = hexagonShape(placing.cellSize);
    const placings = [placing, { ...placing, offsetX: placing.offsetX - shift }];
    for (let y = 0; y < starts.length; y++) {
      const row = Math.floor((y + placing.offsetY) / pitch);
      const yInBand = y + placing.offsetY - row * pitch;
      if (yInBand < tip) {
        starts[y] = this.#writer.addCells(frame, row - 1, placings[(row - 1) & 1]);
        this.#paintTips(frame, row, placings[row & 1], yInBand / tip, (yInBand + 1) / tip);
      } else if (yInBand === 0 && placing.grid !== undefined) {
        starts[y] = this.#writer.addPlain(placing.grid);
      } else {
        const isLikeAbove = y > 0 && yInBand > (tip === 0 && placing.grid !== undefined ? 1 : tip);
        starts[y] = isLikeAbove ? starts[y - 1] : this.#writer.addCells(frame, row, placings[row & 1]);
      }
    }
  }

  /** Paints a slice of a row's tips over the last line. Its top and bottom are shares of the way down a tip. */
  #paintTips(frame: Frame, row: number, placing: Placing, top: number, bottom: number): void {
    const { cellSize, grid } = placing;
    const insetAt = (share: number): number => Math.round(((1 - share) * cellSize) / 2);
    const [inner, middle, outer] = [top, (top + bottom) / 2, bottom].map(insetAt);
    this.#forEachCell(frame, row, placing, (color, left) => {
      const right = left + cellSize;
      if (grid === undefined) {
        this.#writer.paint(color, left + middle, right - middle);
      } else {
        // The grid line on a cell's right is the first pixel of the next cell.
        this.#writer.paint(grid, left + outer + 1, right - outer);
        this.#writer.paint(color, left + inner + 1, right - inner);
      }
    });
  }

  /** The strip under the cells. */
  #paintCaption(starts: Int32Array, text: string): void {
    const { width, inks } = this.#canvas;
    const scale = this.#canvas.captionScale(text);
    const top = Math.max(0, Math.floor((starts.length - scale * GLYPH_HEIGHT) / 2));
    // No more characters than this can show, and each takes two UTF-16 units at most.
    const shown = [...text.slice(0, 2 * Math.ceil(width / GLYPH_WIDTH))];
    starts.fill(this.#writer.addPlain(BACKGROUND));
    for (let row = 0; row < GLYPH_HEIGHT; row++) {
      starts.fill(this.#writer.addPlain(BACKGROUND), top + row * scale, top + (row + 1) * scale);
      const dots = shown.map((character) => glyphRow(character, row)).join(' ');
      this.#writer.write(dots, CAPTION_MARGIN * scale, scale, inks[BACKGROUND]);
    }
  }
}

import { BACKGROUND, type Placing } from './canvas';
import type { Frame } from './frame';

/** Paints the lines of a raster, one after another, into a store that is used again so that a film leaves no garbage. */
export class LineWriter {
  readonly #width: number;
  readonly #bytes: Uint8Array;
  readonly #words: DataView;
  /** Where the current line starts, and where the next one will. */
  #start: number = 0;
  #end: number = 0;

  constructor(width: number, mostLines: number) {
    this.#width = width;
    this.#bytes = new Uint8Array(width * mostLines);
    this.#words = new DataView(this.#bytes.buffer);
  }

  get lines(): Uint8Array {
    return this.#bytes.subarray(0, this.#end);
  }

  /** Forgets all lines, and takes these in their place. */
  restart(lines: ArrayLike<number> = []): void {
    this.#bytes.set(lines);
    this.#end = lines.length;
  }

  /** Adds a line of one colour, and returns where it starts. */
  addPlain(color: number): number {
    this.#begin();
    this.#bytes.fill(color, this.#start, this.#end);
    return this.#start;
  }

  /** Adds a line through a row of cells, each with its grid line on the left, and returns where it starts. */
  addCells({ cells, width: columns, height }: Frame, row: number, { cellSize, offsetX, grid }: Placing): number {
    const start = this.addPlain(BACKGROUND);
    const [width, bytes, words] = [this.#width, this.#bytes, this.#words];
    const firstColumn = Math.max(0, Math.floor(offsetX / cellSize));
    const endColumn = row >= 0 && row < height ? Math.min(columns, Math.ceil((offsetX + width) / cellSize)) : 0;
    const rowStart = row * columns;
    for (let column = firstColumn; column < endColumn; column++) {
      const color = cells[rowStart + column];
      if (color === BACKGROUND) continue;
      const left = column * cellSize - offsetX;
      const end = start + Math.min(width, left + cellSize);
      let at = start + Math.max(0, left);
      for (; at + 4 <= end; at += 4) words.setUint32(at, color * 0x01010101);
      for (; at < end; at++) bytes[at] = color;
    }
    if (grid === undefined) return start;
    for (let x = Math.ceil(offsetX / cellSize) * cellSize - offsetX; x < width; x += cellSize) bytes[start + x] = grid;
    return start;
  }

  /** Paints over a stretch of the last line. It may lie partly outside. */
  paint(color: number, left: number, right: number): void {
    const end = Math.min(right, this.#width);
    for (let x = Math.max(0, left); x < end; x++) this.#bytes[this.#start + x] = color;
  }

  /** Paints one row of the font's dots over the last line, from the pixel `left` on. */
  write(dots: string, left: number, scale: number, ink: number): void {
    for (let index = 0; index < dots.length; index++) {
      if (dots[index] === '#') this.paint(ink, left + index * scale, left + (index + 1) * scale);
    }
  }

  #begin(): void {
    this.#start = this.#end;
    this.#end += this.#width;
  }
}

// Writes a script's labels and messages on a frame, which is drawn pixel by pixel for that.
import { frameOf } from '../../pattern/pattern';
import { labelsAt, type SeenLabel } from '../../script/labels';
import { hasTexts, type Script } from '../../script/script';
import type { Moment } from '../../script/time';
import type { Point } from '../geometry';
import type { Size } from '../layout';
import type { Font } from '../options';
import type { Scene } from '../scene';
import type { Colors } from './colors';
import type { AnimationFrame } from './shot';
import type { Drawn } from './trail';

/** What a palette of @lab/render holds. */
const MOST_COLORS = 252;
/** The size of the letters of which each dot is a pixel. */
const FONT_SIZE = 12;

function fill(pixels: Uint8Array, { width, height }: Size, x: number, y: number, side: number, index: number): void {
  const [left, right] = [Math.max(0, x), Math.min(width, x + side)];
  for (let row = Math.max(0, y); row < Math.min(height, y + side) && left < right; row++) {
    pixels.fill(index, row * width + left, row * width + right);
  }
}

export class Lettering {
  /** That of the cells, and after it the colours of the grid and the texts, as far as there is room. */
  readonly palette: string[];
  readonly #script: Script;
  readonly #corner: Point;
  readonly #font: Font;
  readonly #colors: Colors;

  private constructor(script: Script, corner: Point, font: Font, colors: Colors) {
    const inks = [colors.gridColor, script.colors.message, ...script.labels.map(({ color }) => color)];
    this.palette = [...colors.palette, ...new Set(inks.filter((ink) => ink !== undefined))].slice(0, MOST_COLORS);
    this.#script = script;
    this.#corner = corner;
    this.#font = font;
    this.#colors = colors;
  }

  static of({ script, given, lattice, options: { font } }: Scene, colors: Colors): Lettering | undefined {
    if (!script || !font || !hasTexts(script) || lattice.isHexagonal) return undefined;
    return new Lettering(script, given.cells.bounds ?? frameOf(given), font, colors);
  }

  /** Undefined if no text is in view. */
  draw(drawn: Drawn, moment: Moment): AnimationFrame | undefined {
    const { view, offsetX, offsetY, layout } = drawn.shot;
    const { size } = layout;
    const zoom = layout.cellSize / layout.scale;
    const seen = { cell: view, x: (offsetX + size.width / 2) / zoom, y: (offsetY + size.height / 2) / zoom, zoom };
    const labels = labelsAt(this.#script, moment, this.#corner, seen, size);
    if (labels.length === 0) return undefined;
    const pixels = this.#pixelsOf(drawn);
    for (const label of labels) this.#write(label, pixels, size);
    return { ...size, cells: pixels, offsetX: 0, offsetY: 0, cellSize: 1, gridlines: false };
  }

  #pixelsOf({ shot: { width, offsetX, offsetY, layout }, cells }: Drawn): Uint8Array {
    const { size, cellSize, hasGrid } = layout;
    const pixels = new Uint8Array(size.width * size.height);
    const grid = Math.max(0, this.palette.lastIndexOf(this.#colors.gridColor));
    for (let y = 0, at = 0; y < size.height; y++) {
      const row = Math.floor((y + offsetY) / cellSize) * width;
      const isLine = (y + offsetY) % cellSize === 0;
      for (let x = offsetX; x < offsetX + size.width; x++) {
        pixels[at++] = hasGrid && (isLine || x % cellSize === 0) ? grid : cells[row + Math.floor(x / cellSize)];
      }
    }
    return pixels;
  }

  /** A rim of background sets the letters off from the cells. */
  #write({ lines, x, y, size, color }: SeenLabel, pixels: Uint8Array, picture: Size): void {
    const { dots, width } = this.#font(lines.join('\n'));
    const side = Math.max(1, Math.round(size / FONT_SIZE - 0.2));
    const height = dots.reduce((lowest, [, row]) => Math.max(lowest, row + 1), 0);
    const [left, top] = [Math.round(x - (side * width) / 2), Math.round(y - (side * height) / 2)];
    const own = this.palette.lastIndexOf(color ?? '');
    const ink = own < 0 ? 1 + (this.#colors.shades - 1) * this.#colors.tones : own;
    for (const [column, row] of dots)
      fill(pixels, picture, left + side * column - 1, top + side * row - 1, side + 2, 0);
    for (const [column, row] of dots) fill(pixels, picture, left + side * column, top + side * row, side, ink);
  }
}

import { LabError, ValueError } from '@lab/core';

export const MAX_SIDE = 8192;
export const MAX_FRAMES = 100_000;
/** Browsers stretch a shorter frame to a tenth of a second. */
export const MAX_FPS = 50;
/** What a GIF can count. */
export const MAX_PLAYS = 65_535;

/** One picture, as a rectangle of coloured cells. */
export interface Frame {
  /** Cells across. */
  width: number;
  /** Cells down. */
  height: number;
  /** A palette index for each cell, row by row. */
  cells: Uint8Array;
  /** Pixels cut off the left, to slide the cells by less than a whole one. */
  offsetX?: number;
  /** Pixels cut off the top. */
  offsetY?: number;
  /** Pixels to a cell's side in this frame, if not the style's. With it, a film can zoom. */
  cellSize?: number;
  /** False leaves the style's grid lines out of this frame. */
  gridlines?: boolean;
  /** A line under the cells, in capitals, digits and simple marks. The first frame decides if there is room for one. */
  caption?: string;
  /** How long this frame stays, if not as long as the others. */
  milliseconds?: number;
}

/** How all the frames of a picture are drawn. */
export interface Style {
  /** Colours such as `#1b2a41`, `white` or `color-mix(in srgb, red 30%, white)`; 252 at most. The first is the background, and may be `transparent`. */
  palette: readonly string[];
  /** Pixels to a cell's side. */
  cellSize: number;
  /** Draws a line around each cell. */
  gridColor?: string;
  /** Draws hexagons, `cellSize` wide, in place of squares. Odd rows lie half a cell further right. */
  hexagons?: boolean;
  /** A character to print on the squares of each colour, where those are 9 pixels or more. */
  letters?: readonly (string | undefined)[];
  /** The size in pixels, caption apart. By default, that of the first frame's cells. */
  size?: { width: number; height: number };
  /** The height in pixels of the caption's band, which lies below `size`. By default it suits the width. */
  captionHeight?: number;
  /** Frames a second: 10 by default, and 50 at most, since browsers slow faster animations down. */
  fps?: number;
  /** How many times an animation plays, up to 65,535. By default it plays for ever. */
  plays?: number;
  /** What an SVG is called, for a tooltip or a screen reader. */
  title?: string;
}

export function checkSize(width: number, height: number): void {
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
    throw new ValueError(`a picture cannot be ${width}x${height} pixels`);
  }
  if (Math.max(width, height) > MAX_SIDE) {
    throw new LabError('too-large', `a picture of ${width}x${height} is past the limit of ${MAX_SIDE} pixels a side`);
  }
}

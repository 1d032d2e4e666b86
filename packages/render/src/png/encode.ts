import { concatBytes } from '@lab/core';
import { Change } from '../change';
import type { Frame, Style } from '../frame';
import { Reel } from '../reel';
import { chunk, header, imageData } from './chunks';

/** Makes a PNG of each of a film's frames. They share its size and colours, which are worked out once. */
export class PngSeries {
  readonly #reel: Reel;

  constructor(style: Style) {
    this.#reel = new Reel(style, 'a series of PNGs');
  }

  /** The whole file of the next frame. */
  encode(frame: Frame): Uint8Array<ArrayBuffer> {
    const { canvas, raster } = this.#reel.add(frame);
    return concatBytes([header(canvas), chunk('IDAT', imageData(canvas, new Change(raster))), chunk('IEND')]);
  }
}

/** One frame as a PNG. */
export function encodePng(frame: Frame, style: Style): Uint8Array<ArrayBuffer> {
  return new PngSeries(style).encode(frame);
}

import { LabError, lightOf } from '@lab/core';

/** Enough for the photographs of a 64-megapixel camera. */
export const MOST_MEGAPIXELS = 65;

/** A picture as it comes from its file, one pixel after another. */
export interface Raster {
  width: number;
  height: number;
  /** From 0 for black to 255 for white. */
  light: Uint8Array;
  /** From 0 for what is see-through to 255. A picture without it is opaque. */
  opacity?: Uint8Array;
}

export function tooManyPixels(size: string = 'this size'): LabError {
  return new LabError('too-large', `a picture of ${size} is past the limit of ${MOST_MEGAPIXELS} megapixels`);
}

/** To be called with the size in the file's header, before any pixel is unpacked. */
export function checkPixels(width: number, height: number): void {
  if (width * height > MOST_MEGAPIXELS * 1e6) throw tooManyPixels(`${width}x${height}`);
  if (width * height === 0) throw new Error('it has no pixels');
}

/** From three bytes a pixel, or four with the opacity. */
export function rasterOfColors(width: number, height: number, colors: Uint8Array, channels: 3 | 4): Raster {
  const light = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < light.length; pixel++, at += channels) {
    light[pixel] = lightOf(colors[at], colors[at + 1], colors[at + 2]);
  }
  return { width, height, light, opacity: channels === 4 ? light.map((_, pixel) => colors[4 * pixel + 3]) : undefined };
}

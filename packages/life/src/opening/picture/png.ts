import { LabError } from '@lab/core';
import { decode } from 'fast-png';
import { checkPixels, lightOf, type Raster } from './raster';

// Where the header keeps its fields.
const WIDTH = 16;
const HEIGHT = 20;
const DEPTH = 24;
const INTERLACING = 28;
const PALETTE_TYPE = 3;

export function readPng(bytes: Uint8Array): Raster {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  checkPixels(header.getUint32(WIDTH), header.getUint32(HEIGHT));
  // The decoder would misread it.
  if (bytes[INTERLACING] && bytes[DEPTH] < 8) {
    throw new LabError(
      'unsupported-format',
      'an interlaced PNG needs 8 bits a pixel or more; save it without interlacing',
    );
  }
  const { width, height, data, depth, channels, palette, transparency } = decode(bytes);
  const colors = bytes[DEPTH + 1] === PALETTE_TYPE ? palette : undefined;
  const brightest = 2 ** depth - 1;
  const rowLength = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  const sampleAt = (y: number, index: number): number => {
    if (depth >= 8) return data[y * rowLength + index];
    const bit = index * depth;
    return (data[y * rowLength + (bit >> 3)] >> (8 - depth - (bit & 7))) & brightest;
  };

  const light = new Uint8Array(width * height);
  const opacity = new Uint8Array(width * height);
  const toByte = 255 / brightest;
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let index = 0; index < width * channels; index += channels, pixel++) {
      const first = sampleAt(y, index);
      if (colors) {
        const [red, green, blue, alpha = 255] = colors[first];
        light[pixel] = lightOf(red, green, blue);
        opacity[pixel] = alpha;
        continue;
      }
      const green = channels < 3 ? first : sampleAt(y, index + 1);
      const blue = channels < 3 ? first : sampleAt(y, index + 2);
      light[pixel] = lightOf(first * toByte, green * toByte, blue * toByte);
      const isKeyedOut =
        transparency?.[0] === first && (channels < 3 || (transparency[1] === green && transparency[2] === blue));
      const hasAlpha = channels % 2 === 0;
      opacity[pixel] = hasAlpha ? Math.round(sampleAt(y, index + channels - 1) * toByte) : isKeyedOut ? 0 : 255;
    }
  }
  return { width, height, light, opacity };
}

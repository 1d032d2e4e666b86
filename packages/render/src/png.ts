import { concatBytes, crc32 } from '@lab/core';
import { zlibSync } from 'fflate';
import { checkFrame, checkStyle } from './arguments';
import type { Frame, Style } from './frame';
import { Painter } from './painter';
import { colorOf, endOf, type Picture } from './runs';

const SIGNATURE: number[] = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const BITS_PER_PIXEL = 8;
const INDEXED_COLOR = 3;
/** This filter stores a row as its difference from the one above, so a repeated row is all zeros. */
const FILTER_UP = 2;

function bigEndian(value: number): number[] {
  return [value >>> 24, (value >>> 16) & 255, (value >>> 8) & 255, value & 255];
}

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const body = concatBytes([new TextEncoder().encode(type), data]);
  return concatBytes([bigEndian(data.length), body, bigEndian(crc32(body))]);
}

/** The pixels as PNG stores them before compression: each row is a byte for its filter, then a byte a pixel. */
function scanlines(picture: Picture, width: number): Uint8Array {
  const lines = new Uint8Array((1 + width) * picture.length);
  for (const [y, row] of picture.entries()) {
    const line = lines.subarray(y * (1 + width));
    if (row === picture[y - 1]) {
      line[0] = FILTER_UP;
      continue;
    }
    let x = 0;
    for (const run of row) {
      line.fill(colorOf(run), 1 + x, 1 + endOf(run));
      x = endOf(run);
    }
  }
  return lines;
}

/** One frame as a PNG. */
export function encodePng(frame: Frame, style: Style): Uint8Array<ArrayBuffer> {
  checkFrame(frame);
  checkStyle(style);
  const painter = new Painter(style, frame);
  const { width, height, colors } = painter;
  const lines = scanlines(painter.paint(frame), width);
  return concatBytes([
    SIGNATURE,
    chunk('IHDR', [...bigEndian(width), ...bigEndian(height), BITS_PER_PIXEL, INDEXED_COLOR, 0, 0, 0]),
    chunk('PLTE', colors.flat()),
    chunk('IDAT', zlibSync(lines)),
    chunk('IEND', []),
  ]);
}

import { concatBytes, crc32 } from '@lab/core';
import { zlibSync } from 'fflate';
import type { Frame, Style } from './frame';
import { Painter } from './painter';

const SIGNATURE: number[] = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const INDEXED_COLOR = 3;
/** Stores a row as its difference from the one above: all zeros, for a repeat. */
const FILTER_UP = 2;

function bigEndian(value: number): number[] {
  return [value >>> 24, (value >>> 16) & 255, (value >>> 8) & 255, value & 255];
}

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const body = concatBytes([new TextEncoder().encode(type), data]);
  return concatBytes([bigEndian(data.length), body, bigEndian(crc32(body))]);
}

export function encodePng(frame: Frame, style: Style): Uint8Array<ArrayBuffer> {
  const painter = new Painter(style, frame);
  const { width, height, colors } = painter;
  const lines = new Uint8Array((width + 1) * height);
  painter.paint(frame).forEach((row, y, picture) => {
    const start = y * (width + 1) + 1;
    if (row === picture[y - 1]) lines[start - 1] = FILTER_UP;
    else
      for (const [index, run] of row.entries())
        lines.fill(run & 255, start + (row[index - 1] >> 8), start + (run >> 8));
  });
  return concatBytes([
    SIGNATURE,
    chunk('IHDR', [...bigEndian(width), ...bigEndian(height), 8, INDEXED_COLOR, 0, 0, 0]),
    chunk('PLTE', colors.flat()),
    chunk('IDAT', zlibSync(lines)),
    chunk('IEND', []),
  ]);
}

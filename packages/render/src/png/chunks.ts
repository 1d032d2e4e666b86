// The chunks that PNG and APNG files are made of, as the PNG specification lays them out.
import { concatBytes, crc32 } from '@lab/core';
import type { Canvas } from '../canvas';
import type { Change } from '../change';

const SIGNATURE: number[] = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const INDEXED_COLOR = 3;

/** Numbers of 32 bits, high byte first. */
export function bigEndian(...values: number[]): number[] {
  return values.flatMap((value) => [value >>> 24, (value >>> 16) & 255, (value >>> 8) & 255, value & 255]);
}

export function chunk(type: string, ...data: ArrayLike<number>[]): Uint8Array {
  const body = concatBytes([new TextEncoder().encode(type), ...data]);
  return concatBytes([bigEndian(body.length - type.length), body, bigEndian(crc32(body))]);
}

/** With few colours, several pixels share a byte, which leaves less to compress. */
function bitsPerPixel({ colors }: Canvas): number {
  return [1, 2, 4].find((bits) => colors.length <= 2 ** bits) ?? 8;
}

/** All that comes before the pixels: the signature, the size and the colours. */
export function header(canvas: Canvas): Uint8Array {
  const { width, height, colors, style } = canvas;
  const format = [bitsPerPixel(canvas), INDEXED_COLOR, 0, 0, 0];
  // The colours after those that are listed are opaque.
  const opacities = style.isTransparent ? [chunk('tRNS', [0])] : [];
  const size = chunk('IHDR', bigEndian(width, height), format);
  return concatBytes([SIGNATURE, size, chunk('PLTE', colors.flat()), ...opacities]);
}

/** The compressed pixels of the area that changes. They last until something else is compressed. */
export function imageData(canvas: Canvas, change: Change): Uint8Array {
  return change.pngData(bitsPerPixel(canvas));
}

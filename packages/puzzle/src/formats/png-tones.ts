// Whether each pixel of a PNG is clear, light or dark.
import { groupDigits, LabError } from '@lab/core';
import { readPng } from '@lab/core/png';

export const CLEAR = 0;
export const LIGHT = 1;
export const DARK = 2;

const HALF = 128;
const MAX_PIXELS = 25_000_000;

function checkSize(width: number, height: number): void {
  if (Math.max(width * height, height) <= MAX_PIXELS) return;
  throw new LabError('too-large', `the picture is larger than the limit of ${groupDigits(MAX_PIXELS)} pixels`);
}

/** The tones of a PNG, a row at a time. */
export function readTones(bytes: Uint8Array): Uint8Array[] {
  try {
    const { width, height, light, opacity } = readPng(bytes, checkSize);
    const tones = light.map((value, pixel) => {
      if (opacity[pixel] < HALF) return CLEAR;
      return value < HALF ? DARK : LIGHT;
    });
    return Array.from({ length: height }, (_, row) => tones.subarray(row * width, (row + 1) * width));
  } catch (cause) {
    if (cause instanceof LabError) throw cause;
    throw new LabError('bad-picture', 'this PNG is damaged or cut short; save it again', { cause });
  }
}

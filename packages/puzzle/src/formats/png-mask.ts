import { LabError } from '@lab/core';
import type { Mask } from '../puzzle';
import { CLEAR, DARK, LIGHT, readTones } from './png-tones';

/** A shape up to this many pixels across is drawn with a pixel for each cell. */
const LARGEST_PIXEL_DRAWING = 40;
/** A larger one is resampled to this longer side. That is more than any grid has, so it is sized to its list. */
const PICTURE_SIDE = 400;

/** The shape in a PNG: its dark parts or, if it has none and its background is clear, all that is not clear. */
export function readPngMask(bytes: Uint8Array): Mask {
  const lines = readTones(bytes);
  const has = (tone: number): boolean => lines.some((line) => line.includes(tone));
  const ink = !has(DARK) && has(CLEAR) ? LIGHT : DARK;
  const hasInk = (line: Uint8Array): boolean => line.includes(ink);
  const inked = lines.filter(hasInk);
  if (inked.length === 0) throw new LabError('empty-mask', 'the picture has no dark parts; draw the shape in black');
  const rows = lines.slice(lines.findIndex(hasInk), lines.findLastIndex(hasInk) + 1);
  const left = inked.reduce((least, line) => Math.min(least, line.indexOf(ink)), Infinity);
  const width = inked.reduce((most, line) => Math.max(most, line.lastIndexOf(ink)), 0) + 1 - left;
  const longerSide = Math.max(width, rows.length);
  const scale = longerSide > LARGEST_PIXEL_DRAWING ? PICTURE_SIDE / longerSide : 1;
  const samplesAlong = (length: number): number[] => {
    const count = Math.max(1, Math.round(length * scale));
    return Array.from({ length: count }, (_, index) => Math.floor(((index + 0.5) * length) / count));
  };
  const columns = samplesAlong(width);
  return samplesAlong(rows.length).map((row) => columns.map((column) => rows[row][left + column] === ink));
}

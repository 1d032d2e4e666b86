// From a picture to a pattern.
import { LabError } from '@lab/core';
import { TreeBuilder } from '../../cells/builder';
import { Cells } from '../../cells/cells';
import { MOST_LIKENESS_SIDE, settleLikeness } from '../../pattern/likeness';
import type { Pattern } from '../../pattern/pattern';
import type { OpenOptions } from '../options';
import { dithered, FULL_INK, type Ink, inkOf, scaled, thresholded, tonesOf } from './ink';
import type { Raster } from './raster';
import { reducedToSquares } from './squares';

/** The area to which all but pixel art is scaled down by default. */
const USUAL_CELLS = 60_000;
/** Pixel art has this many tones at most. */
const MOST_FLAT_TONES = 16;
/** In a drawing or a logo, that many tones cover this share of the picture. The rest is the blur of its edges. */
const FLAT_SHARE = 0.85;
/** This share of a photograph, at each end of its tones, becomes all dead or all alive. */
const CLIPPED_SHARE = 0.01;

type Tones = ReadonlyMap<number, number>;

function isFlat(tones: Tones, pixels: number): boolean {
  const commonest = [...tones.values()].sort((a, b) => b - a).slice(0, MOST_FLAT_TONES);
  return commonest.reduce((sum, count) => sum + count, 0) >= FLAT_SHARE * pixels;
}

/** The first tone at which more than so many pixels have been counted. */
function toneAfter(tones: Iterable<[tone: number, count: number]>, pixels: number): number {
  let left = pixels;
  for (const [tone, count] of tones) {
    left -= count;
    if (left < 0) return tone;
  }
  return FULL_INK;
}

/** Half way between the tones at the two ends, so that a pale logo shows as well as a black one. */
function thresholdFor(tones: Tones): number {
  const amounts = [...tones.keys()];
  return amounts.length === 1 ? FULL_INK / 2 : (amounts[0] + amounts[amounts.length - 1]) / 2;
}

function sizeFor({ width, height }: Ink, tones: Tones, options: OpenOptions): [width: number, height: number] {
  const mostCells = options.mostCells ?? (tones.size <= MOST_FLAT_TONES ? Infinity : USUAL_CELLS);
  const wanted = options.width ?? Math.max(1, Math.min(width, Math.floor(Math.sqrt((mostCells * width) / height))));
  const high = Math.max(1, Math.round((height * wanted) / width));
  if (options.width && high > MOST_LIKENESS_SIDE) {
    const message = `at that width the picture is ${high} cells high, which is past the limit of ${MOST_LIKENESS_SIDE}`;
    throw new LabError('too-large', message, { option: 'width' });
  }
  return [wanted, high];
}

export function patternFromRaster(raster: Raster, options: OpenOptions): Pattern {
  const original = reducedToSquares(inkOf(raster, options.invert ?? false));
  const pixels = original.amounts.length;
  const tones = tonesOf(original);
  const [width, height] = sizeFor(original, tones, options);
  const ink = scaled(original, width, height);
  const [least, most] = [[...tones], [...tones].reverse()].map((order) => toneAfter(order, CLIPPED_SHARE * pixels));
  const alive = isFlat(tones, pixels) ? thresholded(ink, thresholdFor(tones)) : dithered(ink, least, most);

  const builder = new TreeBuilder();
  for (let at = alive.indexOf(1); at >= 0; at = alive.indexOf(1, at + 1)) {
    builder.addRun(at % width, Math.floor(at / width), 1);
  }
  const cells = new Cells(builder.build());
  if (!cells.bounds) {
    options.onNotice?.(`the picture has no ${options.invert ? 'light' : 'dark'} part; inverting it may show more`);
  }
  return settleLikeness({ cells, width, height, isExact: ink === original && tones.size <= MOST_FLAT_TONES }, options);
}

import { finishInSlices, groupDigits, LabError, type Work } from '@lab/core';
import { encode } from 'fast-png';
import { type Draw, type Point, TINT_OPACITY } from '../page';
import { Canvas, flatten, thicken } from './canvas';
import { outlineOf, type Step } from './outline';
import { type PrintOptions, type SetPage, setPages } from './set-pages';

const DOTS_PER_INCH = 200;
const PIXELS_PER_POINT = DOTS_PER_INCH / 72;
const MAX_PIXELS = 100_000_000;

/** Paints the pages, each under the one before. */
function* paint(canvas: Canvas, pages: SetPage[]): Work<void> {
  const outlines = new Map<unknown, Step[]>();
  for (const [index, { paths, texts }] of pages.entries()) {
    const top = (index * canvas.height) / pages.length;
    const place = (x: number, y: number): Point => ({ x: x * PIXELS_PER_POINT, y: top + y * PIXELS_PER_POINT });
    for (const { path, stroke, width, tint } of paths) {
      const lines = flatten(outlineOf(path), place);
      if (tint) canvas.fill(lines, tint, TINT_OPACITY);
      canvas.fill(thicken(lines, width * PIXELS_PER_POINT), stroke);
      yield index / pages.length;
    }
    for (const [done, { glyphs, x: left, y: baseline, size, color }] of texts.entries()) {
      const shapes = glyphs.flatMap((set) => {
        const { font } = set.face;
        const glyph = font.getGlyph(set.id);
        const outline = outlines.get(glyph) ?? outlineOf(glyph?.path.toSVG() ?? '');
        outlines.set(glyph, outline);
        const em = font.unitsPerEm;
        return flatten(outline, (x, y) => place(left + (set.x + x / em) * size, baseline - (set.y + y / em) * size));
      });
      canvas.fill(shapes, color);
      yield (index + done / texts.length) / pages.length;
    }
  }
}

/** The pages as one PNG at 200 dots to the inch, each under the one before. */
export async function writePng(draw: Draw, options: PrintOptions): Promise<Uint8Array> {
  const width = Math.round(options.paper.width * PIXELS_PER_POINT);
  const pageHeight = Math.round(options.paper.height * PIXELS_PER_POINT);
  const pages: SetPage[] = [];
  await setPages(draw, { ...options, onProgress: undefined }, (page) => {
    if (width * pageHeight * pages.push(page) <= MAX_PIXELS) return;
    throw new LabError('too-large', `the picture would pass the limit of ${groupDigits(MAX_PIXELS)} pixels; use PDF`);
  });
  const canvas = new Canvas(width, pageHeight * pages.length);
  await finishInSlices(paint(canvas, pages), options);
  options.onProgress?.(1);
  return encode({ width, height: canvas.height, data: canvas.pixels, channels: 3 });
}

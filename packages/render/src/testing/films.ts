// Random films in shades of grey, and the plain way to draw them that the encoders are tested against.
import assert from 'node:assert/strict';
import { Random } from '@lab/core';
import fc from 'fast-check';
import { type Frame, MAX_SIDE, type Style } from '../frame';
import { type Decoded, SEE_THROUGH } from './strict-gif';
import { inBands } from './textures';

const GRID = 255;

export interface Recipe {
  width: number;
  height: number;
  cellSize: number;
  colors: number;
  /** The share of the cells that get a new colour in each frame; or bands, each of which changes in its own way. */
  change: number | 'bands';
  /** The largest offset either way, and the most by which a frame's cells may be larger than the style's. */
  slides?: number;
  zooms?: number;
  grid?: boolean;
  transparent?: boolean;
  plays?: number;
  seed: number;
}

export const films: fc.Arbitrary<Recipe> = fc.record({
  width: fc.integer({ min: 1, max: 40 }),
  height: fc.integer({ min: 1, max: 30 }),
  cellSize: fc.integer({ min: 1, max: 6 }),
  colors: fc.constantFrom(1, 2, 3, 4, 7, 16, 252),
  change: fc.constantFrom(0, 0.002, 0.05, 1),
  slides: fc.constantFrom(0, 0, 1, 7),
  zooms: fc.constantFrom(0, 0, 1),
  grid: fc.boolean(),
  transparent: fc.boolean(),
  plays: fc.constantFrom(undefined, 1, 2, 257, 65_535),
  seed: fc.nat(),
});

/** The sides of a picture of up to `pixels`, in cells: any shape, and often one at the limit or a vector's end. */
export function sides(pixels: number, cellSize: number): fc.Arbitrary<{ width: number; height: number }> {
  const longest = Math.floor(MAX_SIDE / cellSize);
  const cells = Math.floor(pixels / cellSize ** 2);
  const lengths = [1, 2, 15, 16, 17, 32, 33, 100, 255, 500, 1000, longest - 1, longest];
  const long = fc.oneof(fc.constantFrom(...lengths), fc.integer({ min: 1, max: longest }));
  return fc.tuple(long, fc.constantFrom(1, 1, 0.9, 0.3, 0), fc.boolean()).map(([length, share, isUpright]) => {
    const one = Math.max(1, Math.min(longest, length));
    const other = Math.max(1, Math.min(longest, Math.floor((share * cells) / one)));
    return isUpright ? { width: other, height: one } : { width: one, height: other };
  });
}

/** Films of up to `pixels` a frame, which is enough to fill a compressor's tables several times over. */
export function largeFilms(pixels: number): fc.Arbitrary<Recipe> {
  return fc.constantFrom(1, 1, 1, 2, 3, 4, 7, 16, 17, 60).chain((cellSize) =>
    fc
      .record({
        size: sides(pixels, cellSize),
        colors: fc.constantFrom(2, 3, 4, 5, 15, 16, 17, 127, 128, 252),
        slides: fc.constantFrom(0, 0, 5),
        zooms: fc.constantFrom(0, 0, 0, 2),
        grid: fc.constantFrom(false, false, true),
        transparent: fc.constantFrom(false, false, true),
        seed: fc.nat(),
      })
      .map(({ size, ...rest }): Recipe => ({ ...size, ...rest, cellSize, change: 'bands' })),
  );
}

function grey(level: number): string {
  return `#${level.toString(16).padStart(2, '0').repeat(3)}`;
}

/** Each colour is the grey of its own index. */
export function makeFilm(recipe: Recipe, count: number): { frames: Frame[]; style: Style } {
  const { width, height, cellSize, colors, change, slides = 0, zooms = 0, grid, transparent, plays, seed } = recipe;
  const random = new Random(seed);
  let cells: Uint8Array = new Uint8Array(width * height);
  const frames = Array.from({ length: count }, () => {
    if (change === 'bands') cells = inBands(cells, width, colors, random);
    else cells = cells.map((cell) => (random.random() < change ? random.randint(0, colors - 1) : cell));
    const zoom = random.randint(0, zooms);
    const [offsetX, offsetY] = [random.randint(-slides, slides), random.randint(-slides, slides)];
    return { width, height, cells, offsetX, offsetY, ...(zoom ? { cellSize: cellSize + zoom, gridlines: false } : {}) };
  });
  const palette = Array.from({ length: colors }, (_, index) =>
    transparent && index === 0 ? 'transparent' : grey(index),
  );
  const gridColor = grid && cellSize > 1 ? grey(GRID) : undefined;
  // The closing grid line, or a zoom, could take a picture at the limit past it.
  const isNearLimit = Math.max(width, height) * (cellSize + zooms) >= MAX_SIDE;
  const size = isNearLimit ? { width: width * cellSize, height: height * cellSize } : undefined;
  return { frames, style: { palette, cellSize, gridColor, size, plays } };
}

/** The grey of each pixel of a picture of this size. */
function plainPicture(frame: Frame, style: Style, size: { width: number; height: number }): Buffer {
  const { cells, width, height, offsetX = 0, offsetY = 0, cellSize = style.cellSize, gridlines = true } = frame;
  const hasGrid = style.gridColor !== undefined && gridlines;
  const picture = Buffer.alloc(size.width * size.height);
  for (let y = offsetY, at = 0; y < offsetY + size.height; y++) {
    const row = Math.floor(y / cellSize);
    for (let x = offsetX; x < offsetX + size.width; x++, at++) {
      const column = Math.floor(x / cellSize);
      if (hasGrid && (x % cellSize === 0 || y % cellSize === 0)) picture[at] = GRID;
      else if (column >= 0 && column < width && row >= 0 && row < height) picture[at] = cells[row * width + column];
    }
  }
  return style.palette[0] === 'transparent' ? Buffer.from(picture.map((level) => level || SEE_THROUGH)) : picture;
}

/** Throws unless a file holds just these frames, pixel for pixel. */
export function assertExact(decoded: Decoded, frames: Frame[], style: Style): void {
  assert.equal(decoded.frames.length, frames.length);
  for (const [index, { picture }] of decoded.frames.entries()) {
    assert(picture.equals(plainPicture(frames[index], style, decoded)), `frame ${index} has wrong pixels`);
  }
}

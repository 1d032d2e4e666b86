// Tries the kernel directly, since an encoder keeps only the masking that wins and never has all 256 colours.
import assert from 'node:assert/strict';
import { Random } from '@lab/core';
import fc from 'fast-check';
import { Change, loadKernel, MASKINGS } from '../change';
import { inPixels, type Raster, type Rectangle } from '../raster';
import { sides } from './films';
import { type LzwCounts, readImageData } from './strict-gif';
import { readScanlines } from './strict-png';
import { inBands } from './textures';

const GUARD_BYTES = 64;
const { gifRoom, pngRoom } = loadKernel();

export interface ChangeRecipe {
  /** In cells. */
  width: number;
  height: number;
  unit: number;
  /** The bits of a pixel. All their values are used as colours. */
  bits: number;
  seed: number;
}

/** Pairs of pictures of up to `pixels` each. */
export function changes(pixels: number): fc.Arbitrary<ChangeRecipe> {
  return fc
    .constantFrom(1, 1, 1, 2, 3, 5, 16, 17, 100)
    .chain((unit) =>
      fc
        .tuple(sides(pixels, unit), fc.integer({ min: 1, max: 8 }), fc.nat())
        .map(([size, bits, seed]) => ({ ...size, unit, bits, seed })),
    );
}

/** Each row of cells is `unit` rows of pixels. Some pictures have further rows that repeat the one above. */
function rasterOf(lines: Uint8Array, { width, height, unit }: ChangeRecipe, random: Random): Raster {
  const repeats = [0, 0, 0.5, 0.99][random.randint(0, 3)];
  const starts = new Int32Array(height * unit);
  for (let y = 1; y < starts.length; y++) {
    starts[y] = random.random() < repeats ? starts[y - 1] : Math.floor(y / unit) * width;
  }
  const raster = { width: width * unit, unit, lines, starts };
  return random.random() < 0.2 ? inPixels(raster) : raster;
}

function pixelsOf({ unit, lines, starts }: Raster, { left, top, right, bottom }: Rectangle): Buffer {
  const pixels = Buffer.alloc((right - left) * (bottom - top));
  for (let y = top, at = 0; y < bottom; y++) {
    for (let x = left; x < right; x++) pixels[at++] = lines[starts[y] + Math.floor(x / unit)];
  }
  return pixels;
}

function plainArea(before: Raster, after: Raster): Rectangle {
  const { width, starts } = after;
  const whole = { left: 0, top: 0, right: width, bottom: starts.length };
  const [old, fresh] = [pixelsOf(before, whole), pixelsOf(after, whole)];
  let [left, top, right, bottom] = [width, starts.length, 0, 0];
  for (let at = 0; at < old.length; at++) {
    if (old[at] === fresh[at]) continue;
    left = Math.min(left, at % width);
    right = Math.max(right, (at % width) + 1);
    bottom = Math.floor(at / width) + 1;
    top = Math.min(top, bottom - 1);
  }
  return bottom > 0 ? { left, top, right, bottom } : { left: 0, top: 0, right: 1, bottom: 1 };
}

/** Compresses again over a memory full of rubbish. The bytes must be the same, and nothing past the room be touched. */
function withinRoom(room: number, compress: () => Uint8Array): Buffer {
  const output = compress();
  const data = Buffer.from(output);
  const memory = Buffer.from(output.buffer).subarray(output.byteOffset, output.byteOffset + room + GUARD_BYTES);
  memory.fill(0xa5);
  assert(data.equals(compress()), 'the bytes depend on what was in the memory');
  assert(data.length <= room && memory.subarray(room).every((byte) => byte === 0xa5), 'the room is too small');
  return data;
}

/** Throws unless the area is right, and is read back exactly from each masking and from a PNG's data. */
export function assertChangeExact(before: Raster, after: Raster, bits: number, shortRun: number): LzwCounts[] {
  const change = new Change(after, before);
  const area = plainArea(before, after);
  assert.deepEqual(change.area, area);
  const [width, height] = [area.right - area.left, area.bottom - area.top];
  const [old, wanted] = [pixelsOf(before, area), pixelsOf(after, area)];
  const bitsPerPixel = 2 ** Math.ceil(Math.log2(bits));
  const deflated = withinRoom(pngRoom(width, height), () => change.pngData(bitsPerPixel));
  assert(readScanlines(deflated, width, height, bitsPerPixel).equals(wanted), 'the PNG has wrong pixels');

  // Where no colour is free, the highest stands for both itself and transparency.
  const transparent = Math.min(255, 2 ** bits);
  const coding = { symbolBits: Math.min(8, bits + 1), transparent, shortRun };
  return MASKINGS.map((masking) => {
    const data = withinRoom(gifRoom(width, height), () => change.gifData(masking, coding));
    const { pixels, end, ...counts } = readImageData(data, 0, width * height);
    assert.equal(end, data.length);
    for (let at = 0; at < pixels.length; at++) {
      const isMasked = masking !== 'opaque' && pixels[at] === transparent && old[at] === wanted[at];
      if (pixels[at] !== wanted[at] && !isMasked) assert.fail(`${masking} masking gives a wrong pixel at ${at}`);
    }
    return counts;
  });
}

export function tryChange(recipe: ChangeRecipe): LzwCounts[] {
  const { width, height, unit, bits, seed } = recipe;
  const random = new Random(seed);
  const first = inBands(new Uint8Array(width * height), width, 2 ** bits, random);
  const second = inBands(first, width, 2 ** bits, random);
  const [before, after] = [first, second].map((lines) => rasterOf(lines, recipe, random));
  return assertChangeExact(before, after, bits, random.randint(0, 4 * unit));
}

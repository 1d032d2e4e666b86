import { Random } from '@lab/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Change, loadKernel, MASKINGS } from './change';
import { MAX_SIDE } from './frame';
import { assertChangeExact, changes, tryChange } from './testing/changes';
import { readImageData } from './testing/strict-gif';
import { readScanlines } from './testing/strict-png';

function raster(lines, width) {
  return { width, unit: 1, lines, starts: new Int32Array(lines.length / width).map((_, y) => y * width) };
}

function noise(count, bits) {
  const random = new Random(count);
  return new Uint8Array(count).map(() => random.uint32() % 2 ** bits);
}

/** The change from a picture with no pixel in common. */
function assertExact(lines, width, bits) {
  const opposite = lines.map((color) => color ^ 1);
  return assertChangeExact(raster(opposite, width), raster(lines, width), bits, 1);
}

test('small changes are found and compressed exactly', () => {
  fc.assert(
    fc.property(changes(600), (recipe) => void tryChange({ ...recipe, height: Math.min(recipe.height, 4) })),
    { seed: 1, numRuns: 200, endOnFailure: true },
  );
});

test('so are large ones, and each masking meets full tables and clears', () => {
  const counts = [];
  fc.assert(
    fc.property(changes(200_000), (recipe) => void counts.push(tryChange(recipe))),
    { seed: 1, numRuns: 80, endOnFailure: true },
  );
  for (const masking of MASKINGS.keys()) {
    expect(counts.filter((each) => each[masking].codesWithFullTable > 0).length).toBeGreaterThan(10);
    expect(counts.filter((each) => each[masking].clears > 0).length).toBeGreaterThan(3);
  }
});

test('an image can end at any code near one that widens the codes or fills the table, and at any byte of a block', () => {
  const pixels = noise(4100, 8);
  const near = (length) => Array.from({ length: 140 }, (_, step) => length + step);
  for (const length of [...near(1), ...near(141), ...near(720), ...near(1770), ...near(3870)]) {
    assertExact(pixels.subarray(0, length), length, 8);
  }
});

test('noise, which nothing can shrink, fits the room in the widest and the tallest picture', () => {
  for (const width of [1, MAX_SIDE]) assertExact(noise(MAX_SIDE * Math.min(width, 12), 8), width, 8);
});

test("a block of deflate can end at the image's last byte, or just before", () => {
  const pixels = noise(32_770, 8);
  // A row of n pixels is n + 1 literals.
  for (const [width, height] of [
    [150, 217],
    [4095, 8],
    [330, 99],
  ])
    assertExact(pixels.subarray(0, width * height), width, 8);
});

test('a copy can reach to the edge of the window, and no further', () => {
  const pixels = noise(33_000, 8);
  for (const back of [32_759, 32_760, 32_761, 32_762]) {
    assertExact(pixels.slice().copyWithin(back + 10, 10, 100), 4125, 8);
  }
});

test('the largest picture is exact, with a run long enough to take all the codes', () => {
  const lines = new Uint8Array(MAX_SIDE ** 2).fill(255);
  lines.set(noise(4 * MAX_SIDE, 8), lines.length - 4 * MAX_SIDE);
  const change = new Change(raster(lines, MAX_SIDE), raster(new Uint8Array(lines.length), MAX_SIDE));
  const data = change.gifData('opaque', { symbolBits: 8, transparent: 0, shortRun: 0 });
  expect(readImageData(data, 0, lines.length).pixels.equals(lines)).toBe(true);
  expect(readScanlines(change.pngData(8), MAX_SIDE, MAX_SIDE, 8).equals(lines)).toBe(true);
});

test('32 bits can count every bit of the memory that the largest picture needs, and it cannot grow past that', () => {
  const { FREE, gifRoom, pngRoom, memory } = loadKernel();
  // Beside its rows, a picture has a few lines that are painted in vain, and where each row starts.
  const pictures = 2 * (MAX_SIDE + 16) * MAX_SIDE;
  for (const room of [gifRoom, pngRoom])
    expect(8 * (FREE.value + pictures + room(MAX_SIDE, MAX_SIDE))).toBeLessThan(2 ** 32);
  expect(() => memory.grow(2 ** 13 + 1)).toThrow(RangeError);
});

// Cells whose character changes from one band of rows to the next. Evenly random cells never make a compressor's table go
// stale, nor give it long runs or anything to copy.
import type { Random } from '@lab/core';

/** Gives the colour of each cell of a band, from the one that it had. */
type Texture = (old: number, x: number, y: number) => number;

function chooseTexture(random: Random, colors: number): Texture {
  const anyColor = (): number => random.uint32() % colors;
  const few = Array.from({ length: random.randint(2, 3) }, anyColor);
  const rarity = 2 ** random.randint(2, 12);
  const isRare = (): boolean => random.uint32() % rarity === 0;
  const [across, down] = [random.randint(1, 300), random.randint(1, 9)];
  const tile = Array.from({ length: across * down }, anyColor);
  let running = anyColor();
  const textures: Texture[] = [
    anyColor,
    (): number => few[0],
    (): number => few[random.uint32() % few.length],
    (old: number): number => old,
    (old: number): number => (isRare() ? anyColor() : old),
    // Long runs, which go on in the next row.
    (): number => {
      if (isRare()) running = anyColor();
      return running;
    },
    (_: number, x: number, y: number): number => tile[(y % down) * across + (x % across)],
    // Each colour is half as common as the one before, which makes Huffman's tree as deep as it gets.
    (): number => Math.clz32(random.uint32()) % colors,
    // A trail: each cell moves on to the next shade, until it is gone.
    (old: number): number => (old > 0 ? (old + 1) % colors : Number(isRare()) % colors),
  ];
  return textures[random.randint(0, textures.length - 1)];
}

/** The cells of the frame after `cells`, which has rows of `width`. */
export function inBands(cells: Uint8Array, width: number, colors: number, random: Random): Uint8Array {
  const next = new Uint8Array(cells.length);
  const height = cells.length / width;
  // Untouched margins give the change a rectangle of its own.
  const [left, right] =
    random.random() < 0.7 ? [0, width] : [random.randint(0, width >> 1), random.randint(width >> 1, width)];
  for (let y = 0; y < height; ) {
    const texture = chooseTexture(random, colors);
    for (const end = Math.min(height, y + random.randint(1, Math.ceil(height / 2))); y < end; y++) {
      for (let x = 0, at = y * width; x < width; x++, at++) {
        next[at] = x >= left && x < right ? texture(cells[at], x, y) : cells[at];
      }
    }
  }
  return next;
}

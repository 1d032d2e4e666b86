// The way to the WebAssembly kernel of the assembly folder. It keeps nothing from one frame to the next, so one instance
// serves all encoders.
import { LabError } from '@lab/core';
import { KERNEL } from './kernel.generated';
import { inPixels, type Raster, type Rectangle } from './raster';

const PAGE_BYTES: number = 2 ** 16;
/** Room for the kernel to read a vector past the end of a line. */
const SLACK_BYTES = 32;

/**
 * How to write the pixels that stay as they were: in their own colours, as transparent, or as transparent except for
 * short stretches that lengthen a run. Which compresses best depends on the picture.
 */
export const MASKINGS = ['opaque', 'transparent', 'blended'] as const;
export type Masking = (typeof MASKINGS)[number];

/** What the image data of a GIF's frame depends on, apart from its pixels. */
export interface Coding {
  symbolBits: number;
  /** The colour that leaves a pixel as it was. */
  transparent: number;
  /** The longest unchanged stretch that `blended` masking writes in its own colour. */
  shortRun: number;
}

/** The exports of assembly/index.ts. */
interface Kernel extends Record<keyof Rectangle | 'FREE', WebAssembly.Global> {
  memory: WebAssembly.Memory;
  setPictures(before: number, after: number, columns: number, rows: number): void;
  findChange(): void;
  gifRoom(width: number, height: number): number;
  gifData(output: number, unit: number, bits: number, masking: number, transparent: number, shortRun: number): number;
  pngRoom(width: number, height: number): number;
  pngData(output: number, unit: number, bitsPerPixel: number): number;
}

let sharedKernel: Kernel | undefined;

export function loadKernel(): Kernel {
  const binary = Uint8Array.from(atob(KERNEL), (character) => character.charCodeAt(0));
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(binary)).exports as unknown as Kernel;
  } catch (cause) {
    throw new LabError('no-simd', 'a GIF or a PNG needs WebAssembly with SIMD, which is not offered here', { cause });
  }
}

/** The bytes that a picture takes in the kernel's memory, rounded up so that the next one is aligned. */
function roomFor({ starts, lines }: Raster): number {
  return (starts.byteLength + lines.length + SLACK_BYTES) & ~15;
}

/** What differs between a frame and the one before. It can be used until the next change is made. */
export class Change {
  /** Around the pixels that change; one pixel if none do, since a frame cannot be empty. */
  readonly area: Rectangle;
  readonly #kernel: Kernel;
  readonly #unit: number;
  readonly #output: number;

  /** A frame with none before it changes everywhere. */
  constructor(next: Raster, previous?: Raster) {
    const pair = [previous ?? next, next];
    const [before, after] = pair[0].unit === next.unit ? pair : pair.map(inPixels);
    sharedKernel ??= loadKernel();
    const kernel = sharedKernel;
    const { width, unit, starts } = after;
    const first: number = kernel.FREE.value;
    const second = previous ? first + roomFor(before) : first;
    this.#kernel = kernel;
    this.#output = second + roomFor(after);
    this.#reserve(0);
    if (previous) this.#copyIn(before, first);
    this.#copyIn(after, second);
    kernel.setPictures(first, second, width / unit, starts.length);
    if (previous) kernel.findChange();

    const isUnchanged = kernel.bottom.value === 0;
    if (isUnchanged) {
      for (const side of ['left', 'top'] as const) kernel[side].value = 0;
      for (const side of ['right', 'bottom'] as const) kernel[side].value = 1;
    }
    this.#unit = isUnchanged ? 1 : unit;
    const { left, top, right, bottom } = kernel;
    this.area = {
      left: left.value * this.#unit,
      top: top.value,
      right: right.value * this.#unit,
      bottom: bottom.value,
    };
  }

  /** The area as a GIF's image data. It lasts until something else is compressed. */
  gifData(masking: Masking, { symbolBits, transparent, shortRun }: Coding): Uint8Array {
    const { gifRoom, gifData } = this.#kernel;
    const number = MASKINGS.indexOf(masking);
    return this.#compressed(gifRoom, (output) =>
      gifData(output, this.#unit, symbolBits, number, transparent, shortRun),
    );
  }

  /** The area as a PNG's image data. It lasts until something else is compressed. */
  pngData(bitsPerPixel: number): Uint8Array {
    const { pngRoom, pngData } = this.#kernel;
    return this.#compressed(pngRoom, (output) => pngData(output, this.#unit, bitsPerPixel));
  }

  #compressed(roomOf: (width: number, height: number) => number, compress: (output: number) => number): Uint8Array {
    const { left, top, right, bottom } = this.area;
    this.#reserve(roomOf(right - left, bottom - top));
    const length = compress(this.#output);
    return new Uint8Array(this.#kernel.memory.buffer, this.#output, length);
  }

  /** Grows the memory until it holds the pictures, and so many bytes after them. */
  #reserve(bytes: number): void {
    const { memory } = this.#kernel;
    const missing = this.#output + bytes - memory.buffer.byteLength;
    if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));
  }

  #copyIn({ starts, lines }: Raster, address: number): void {
    const { buffer } = this.#kernel.memory;
    new Int32Array(buffer, address).set(starts);
    new Uint8Array(buffer, address + starts.byteLength).set(lines);
  }
}

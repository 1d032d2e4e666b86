// A GIF reader written plainly from the GIF89a specification. It shares nothing with the encoder, and where a browser would
// draw what it can, it throws.
import assert from 'node:assert/strict';

const MAX_CODES = 4096;
/** Stands in a decoded picture for a pixel that is transparent. No test uses this red. */
export const SEE_THROUGH = 254;

/** What an image's codes made the reader do, so that a test can show that it reached the rare paths. */
export interface LzwCounts {
  /** Not counting the one that opens the image. */
  clears: number;
  codesWithFullTable: number;
}

export interface DecodedFrame {
  left: number;
  top: number;
  width: number;
  height: number;
  milliseconds: number;
  /** The red of each pixel of the whole picture, once this frame is drawn. */
  picture: Buffer;
}

export interface Decoded {
  width: number;
  height: number;
  frames: DecodedFrame[];
  /** Undefined is for ever. */
  plays?: number;
}

/** Joins the blocks from `start` on, and tells where they end. */
function readBlocks(file: Uint8Array, start: number): [data: Buffer, end: number] {
  const blocks: Uint8Array[] = [];
  let at = start;
  for (; file[at] !== 0; at += 1 + file[at]) {
    assert(at + file[at] < file.length, 'a block runs past the end');
    blocks.push(file.subarray(at + 1, at + 1 + file[at]));
  }
  return [Buffer.concat(blocks), at + 1];
}

/** Each string of the table is known by where it came in the output. */
function decodeLzw(data: Buffer, symbolBits: number, count: number): LzwCounts & { pixels: Buffer } {
  const clear = 2 ** symbolBits;
  const pixels = Buffer.alloc(count);
  const [starts, lengths] = [new Int32Array(MAX_CODES), new Int32Array(MAX_CODES)];
  let [bit, at, next, width, lastLength, clears, codesWithFullTable] = [0, 0, clear + 2, symbolBits + 1, 0, -1, 0];
  for (;;) {
    if (bit + width > 8 * data.length) assert.fail('the codes end without an end code');
    const byte = bit >>> 3;
    const code = ((data[byte] | (data[byte + 1] << 8) | (data[byte + 2] << 16)) >> (bit & 7)) & ((1 << width) - 1);
    bit += width;
    if (code === clear + 1) break;
    if (code === clear) {
      [next, width, lastLength, clears] = [clear + 2, symbolBits + 1, 0, clears + 1];
      continue;
    }
    if (clears < 0) assert.fail('the first code is no clear');
    if (next === MAX_CODES) {
      codesWithFullTable++;
    } else if (lastLength > 0) {
      starts[next] = at - lastLength;
      lengths[next++] = lastLength + 1;
      if (next === 1 << width && next < MAX_CODES) width++;
    }
    if (code >= next) assert.fail(`the code ${code} is not in the table`);
    lastLength = code < clear ? 1 : lengths[code];
    if (at + lastLength > count) assert.fail('too many pixels');
    if (code < clear) pixels[at++] = code;
    else for (let from = starts[code], end = at + lastLength; at < end; ) pixels[at++] = pixels[from++];
  }
  assert.equal(at, count, 'too few pixels');
  assert.equal(Math.ceil(bit / 8), data.length, 'bytes follow the end code');
  return { pixels, clears, codesWithFullTable };
}

/** Reads the image data of `count` pixels from `start` on. */
export function readImageData(
  file: Uint8Array,
  start: number,
  count: number,
): LzwCounts & { pixels: Buffer; end: number } {
  assert(file[start] >= 2 && file[start] <= 8, 'pixels have 2 to 8 bits');
  const [data, end] = readBlocks(file, start + 1);
  return { ...decodeLzw(data, file[start], count), end };
}

/** Reads a GIF with one table of colours, whose frames stay in place or are wiped. */
export function readGif(bytes: Uint8Array): Decoded & { clears: number } {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  assert.equal(file.toString('latin1', 0, 6), 'GIF89a');
  const screen = { width: file.readUInt16LE(6), height: file.readUInt16LE(8) };
  assert(file[10] & 0x80, 'there is no table of colours');
  const table = file.subarray(13, 13 + 3 * (2 << (file[10] & 7)));
  const loop = '\x21\xff\x0bNETSCAPE2.0\x03\x01';
  let at = 13 + table.length;
  let plays: number | undefined = 1;
  if (file.toString('latin1', at, at + loop.length) === loop) {
    const repeats = file.readUInt16LE(at + loop.length);
    plays = repeats === 0 ? undefined : repeats + 1;
    at += loop.length + 3;
    assert.equal(file[at - 1], 0);
  }
  let canvas = Buffer.alloc(screen.width * screen.height, SEE_THROUGH);
  const frames: DecodedFrame[] = [];
  let clears = 0;
  while (file[at] !== 0x3b) {
    assert.match(file.toString('hex', at, at + 18), /^21f9040[459].{6}002c.{16}00$/);
    const transparent = file[at + 3] & 1 ? file[at + 6] : -1;
    const [delay, left, top, width, height] = [4, 9, 11, 13, 15].map((field) => file.readUInt16LE(at + field));
    assert(width > 0 && height > 0 && left + width <= screen.width && top + height <= screen.height);
    assert(frames.length > 0 || width * height === screen.width * screen.height, 'the first frame has holes');
    const picture = canvas;
    const { pixels, end, clears: own } = readImageData(file, at + 18, width * height);
    for (let y = 0, from = 0; y < height; y++) {
      for (let to = (top + y) * screen.width + left, stop = to + width; to < stop; to++) {
        const index = pixels[from++];
        if (3 * index >= table.length) assert.fail(`the colour ${index} is not in the table`);
        if (index !== transparent) picture[to] = table[3 * index];
      }
    }
    frames.push({ left, top, width, height, milliseconds: 10 * delay, picture });
    canvas = Buffer.from(picture);
    for (let y = top; file[at + 3] & 8 && y < top + height; y++) {
      canvas.fill(SEE_THROUGH, y * screen.width + left, y * screen.width + left + width);
    }
    clears += own;
    at = end;
  }
  assert.equal(at + 1, file.length, 'bytes follow the trailer');
  return { ...screen, frames, plays, clears };
}

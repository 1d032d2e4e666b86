// How light and how opaque each pixel of a PNG is.
import { decode } from 'fast-png';
import { unzlibSync, zlibSync } from 'fflate';
import { concatBytes } from './bytes';
import { lightOf } from './light';

/** A byte for each pixel, row by row: from 0 for black or see-through, to 255 for white or opaque. */
export interface PngPixels {
  width: number;
  height: number;
  light: Uint8Array;
  opacity: Uint8Array;
}

const PALETTE_TYPE = 3;
/** Where the header's fields stand in the file, and where its first chunk does. */
const AT = { chunks: 8, width: 16, height: 20, depth: 24, colorType: 25, interlacing: 28 } as const;
/** A chunk has its length and its type before its data, and a checksum after it. */
const CHUNK_HEAD = 8;
const CHECKSUM = 4;
/** The seven passes of an interlaced picture: the first pixel of each, and the distances between its pixels. */
const PASSES: [left: number, top: number, across: number, down: number][] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function readWhole(bytes: Uint8Array): PngPixels {
  const { width, height, data, depth, channels, palette, transparency } = decode(bytes);
  const colors = bytes[AT.colorType] === PALETTE_TYPE ? palette : undefined;
  const brightest = 2 ** depth - 1;
  const rowLength = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  const sampleAt = (y: number, index: number): number => {
    if (depth >= 8) return data[y * rowLength + index];
    const bit = index * depth;
    return (data[y * rowLength + (bit >> 3)] >> (8 - depth - (bit & 7))) & brightest;
  };

  const light = new Uint8Array(width * height);
  const opacity = new Uint8Array(width * height);
  const toByte = 255 / brightest;
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let index = 0; index < width * channels; index += channels, pixel++) {
      const first = sampleAt(y, index);
      if (colors) {
        const [red, green, blue, alpha = 255] = colors[first];
        light[pixel] = lightOf(red, green, blue);
        opacity[pixel] = alpha;
        continue;
      }
      const green = channels < 3 ? first : sampleAt(y, index + 1);
      const blue = channels < 3 ? first : sampleAt(y, index + 2);
      light[pixel] = lightOf(first * toByte, green * toByte, blue * toByte);
      const isKeyedOut =
        transparency?.[0] === first && (channels < 3 || (transparency[1] === green && transparency[2] === blue));
      const hasAlpha = channels % 2 === 0;
      opacity[pixel] = hasAlpha ? Math.round(sampleAt(y, index + channels - 1) * toByte) : isKeyedOut ? 0 : 255;
    }
  }
  return { width, height, light, opacity };
}

/** A chunk without its checksum, which the decoder does not ask for. */
function chunkOf(type: string, data: Uint8Array): Uint8Array {
  const chunk = concatBytes([new TextEncoder().encode(`size${type}`), data, new Uint8Array(CHECKSUM)]);
  viewOf(chunk).setUint32(0, data.length);
  return chunk;
}

/** A file's bytes up to its pixels, and the rows of those, unpacked. */
function splitPng(bytes: Uint8Array): { head: Uint8Array; rows: Uint8Array } {
  const parts: Uint8Array[] = [];
  let head: Uint8Array | undefined;
  for (let at: number = AT.chunks; ; ) {
    const end = at + CHUNK_HEAD + viewOf(bytes).getUint32(at);
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + CHUNK_HEAD));
    if (type === 'IDAT') {
      head ??= new Uint8Array(bytes.subarray(0, at));
      parts.push(bytes.subarray(at + CHUNK_HEAD, end));
    } else if (head) return { head, rows: unzlibSync(concatBytes(parts)) };
    at = end + CHECKSUM;
  }
}

/** fast-png 8 misreads an interlaced picture of under eight bits, so it is given each pass as a picture of its own. */
function readByPasses(bytes: Uint8Array, width: number, height: number): PngPixels {
  const { head, rows } = splitPng(bytes);
  head[AT.interlacing] = 0;
  const light = new Uint8Array(width * height);
  const opacity = new Uint8Array(width * height);
  let start = 0;
  for (const [left, top, across, down] of PASSES.filter(([x, y]) => x < width && y < height)) {
    const [columns, lines] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
    viewOf(head).setUint32(AT.width, columns);
    viewOf(head).setUint32(AT.height, lines);
    const end = start + lines * (1 + Math.ceil((columns * head[AT.depth]) / 8));
    const pixels = chunkOf('IDAT', zlibSync(rows.subarray(start, end), { level: 0 }));
    const pass = readWhole(concatBytes([head, pixels, chunkOf('IEND', new Uint8Array())]));
    for (let at = 0; at < columns * lines; at++) {
      const pixel = (top + down * Math.floor(at / columns)) * width + left + across * (at % columns);
      light[pixel] = pass.light[at];
      opacity[pixel] = pass.opacity[at];
    }
    start = end;
  }
  return { width, height, light, opacity };
}

/** `checkSize` is told the size in the header before any pixel is unpacked. A damaged file throws the decoder's own error. */
export function readPng(bytes: Uint8Array, checkSize: (width: number, height: number) => void): PngPixels {
  const [width, height] = [viewOf(bytes).getUint32(AT.width), viewOf(bytes).getUint32(AT.height)];
  checkSize(width, height);
  return bytes[AT.interlacing] === 1 && bytes[AT.depth] < 8 ? readByPasses(bytes, width, height) : readWhole(bytes);
}

// Whether each pixel of a PNG is clear, light or dark.
import { concatBytes, groupDigits, LabError } from '@lab/core';
import { type DecodedPng, decode } from 'fast-png';
import { unzlibSync, zlibSync } from 'fflate';

export const CLEAR = 0;
export const LIGHT = 1;
export const DARK = 2;

const HALF = 128;
const MAX_PIXELS = 25_000_000;
/** Where the header's fields stand in the file, and where its first chunk does. */
const AT = { chunks: 8, width: 16, height: 20, depth: 24, interlacing: 28 } as const;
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

/** The tone of a grey or a colour, either with or without an opacity after it. */
function toneOf(samples: number[], depth: number): number {
  const byteAt = (at: number): number => (depth === 16 ? samples[at] >> 8 : (samples[at] * 255) / ((1 << depth) - 1));
  if (samples.length % 2 === 0 && byteAt(samples.length - 1) < HALF) return CLEAR;
  const step = samples.length < 3 ? 0 : 1;
  return 0.3 * byteAt(0) + 0.59 * byteAt(step) + 0.11 * byteAt(2 * step) < HALF ? DARK : LIGHT;
}

function tonesOf({ width, height, depth, channels, data, palette, transparency }: DecodedPng): Uint8Array {
  const full = 2 ** depth - 1;
  // A picture in full colour may carry a palette too, as advice.
  const paletteTones = channels === 1 ? palette?.map((color) => toneOf(color, 8)) : undefined;
  // Samples of under eight bits share their bytes, and each row starts a new one.
  const perUnit = Math.max(1, 8 / depth);
  const samplesPerRow = (data.length / height) * perUnit;
  const sampleAt = (at: number): number =>
    (data[Math.floor(at / perUnit)] >> ((perUnit - 1 - (at % perUnit)) * depth)) & full;
  const samples: number[] = Array(channels).fill(0);
  const isClearSample = (sample: number, channel: number): boolean => sample === samples[channel];
  const tones = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const first = row * samplesPerRow + column * channels;
      for (let channel = 0; channel < channels; channel++) samples[channel] = sampleAt(first + channel);
      if (transparency?.every(isClearSample)) continue;
      tones[row * width + column] = paletteTones ? paletteTones[samples[0]] : toneOf(samples, depth);
    }
  }
  return tones;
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
function tonesByPasses(bytes: Uint8Array, width: number, height: number): Uint8Array {
  const { head, rows } = splitPng(bytes);
  head[AT.interlacing] = 0;
  const tones = new Uint8Array(width * height);
  let start = 0;
  for (const [left, top, across, down] of PASSES.filter(([x, y]) => x < width && y < height)) {
    const [columns, lines] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
    viewOf(head).setUint32(AT.width, columns);
    viewOf(head).setUint32(AT.height, lines);
    const end = start + lines * (1 + Math.ceil((columns * head[AT.depth]) / 8));
    const pixels = chunkOf('IDAT', zlibSync(rows.subarray(start, end), { level: 0 }));
    tonesOf(decode(concatBytes([head, pixels, chunkOf('IEND', new Uint8Array())]))).forEach((tone, at) => {
      tones[(top + down * Math.floor(at / columns)) * width + left + across * (at % columns)] = tone;
    });
    start = end;
  }
  return tones;
}

/** The tones of a PNG, a row at a time. */
export function readTones(bytes: Uint8Array): Uint8Array[] {
  try {
    const [width, height] = [viewOf(bytes).getUint32(AT.width), viewOf(bytes).getUint32(AT.height)];
    if (Math.max(width * height, height) > MAX_PIXELS) {
      throw new LabError('too-large', `the picture is larger than the limit of ${groupDigits(MAX_PIXELS)} pixels`);
    }
    const isByPasses = bytes[AT.interlacing] === 1 && bytes[AT.depth] < 8;
    const tones = isByPasses ? tonesByPasses(bytes, width, height) : tonesOf(decode(bytes));
    return Array.from({ length: height }, (_, row) => tones.subarray(row * width, (row + 1) * width));
  } catch (cause) {
    if (cause instanceof LabError) throw cause;
    throw new LabError('bad-picture', 'this PNG is damaged or cut short; save it again', { cause });
  }
}

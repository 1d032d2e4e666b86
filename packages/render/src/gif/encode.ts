import { concatBytes, LabError, ValueError } from '@lab/core';
import { type Frame, MAX_FRAMES, type Style } from '../frame';
import { Painter } from '../painter';
import { type Picture, RowBuilder } from '../runs';
import { changedPixels, changedRectangle, type Rectangle } from './changes';
import { Compressor } from './lzw';

const DEFAULT_FPS = 10;
/** In hundredths of a second. Browsers stretch shorter delays to a tenth. */
const MIN_DELAY = 2;
const MAX_DELAY = 0xffff;
const LEAVE_IN_PLACE = 4;
const TRAILER = 0x3b;

function ascii(text: string): number[] {
  return [...text].map((character) => character.charCodeAt(0));
}

function words(...values: number[]): number[] {
  return values.flatMap((value) => [value & 255, value >> 8]);
}

function header({ width, height, colors }: Painter, symbolBits: number): Uint8Array {
  const table = Array.from({ length: 1 << symbolBits }, (_, index) => colors[index] ?? colors[0]);
  const screen = [...words(width, height), 0xf0 | (symbolBits - 1), 0, 0];
  const loopForever = [0x21, 0xff, 11, ...ascii('NETSCAPE2.0'), 3, 1, 0, 0, 0];
  return new Uint8Array([...ascii('GIF89a'), ...screen, ...table.flat(), ...loopForever]);
}

function image(
  { left, top, right, bottom }: Rectangle,
  delay: number,
  transparent: number | undefined,
  data: Uint8Array,
): Uint8Array {
  const control = [
    0x21,
    0xf9,
    4,
    LEAVE_IN_PLACE | Number(transparent !== undefined),
    ...words(delay),
    transparent ?? 0,
    0,
  ];
  const start = [...control, 0x2c, ...words(left, top, right - left, bottom - top), 0];
  return concatBytes([start, data]);
}

/** A looping GIF, a piece for each frame as it comes, so memory does not grow with their number. */
export function* streamGif(frames: Iterable<Frame>, style: Style): Generator<Uint8Array> {
  const { fps = DEFAULT_FPS } = style;
  if (!(fps > 0 && fps <= 100 / MIN_DELAY)) throw new ValueError(`a GIF shows up to 50 frames a second, not ${fps}`);
  let painter: Painter | undefined;
  let compressor: Compressor | undefined;
  let before: Picture | undefined;
  let count = 0;
  for (const frame of frames) {
    if (++count > MAX_FRAMES) throw new LabError('too-large', `a GIF is limited to ${MAX_FRAMES} frames`);
    painter ??= new Painter(style, frame);
    const transparent = painter.colors.length;
    const symbolBits = Math.max(2, 32 - Math.clz32(transparent));
    compressor ??= new Compressor(symbolBits);
    const picture = painter.paint(frame);
    const delay = Math.min(MAX_DELAY, Math.max(MIN_DELAY, Math.round((frame.milliseconds ?? 1000 / fps) / 10)));
    if (before) {
      const area = changedRectangle(before, picture);
      const rows = changedPixels(before, picture, area, transparent, new RowBuilder(area.right - area.left));
      yield image(area, delay, transparent, compressor.compress(rows));
    } else {
      yield header(painter, symbolBits);
      yield image(
        { left: 0, top: 0, right: painter.width, bottom: painter.height },
        delay,
        undefined,
        compressor.compress(picture),
      );
    }
    before = picture;
  }
  if (count === 0) throw new ValueError('a GIF needs at least one frame');
  yield Uint8Array.of(TRAILER);
}

/** A looping GIF in one piece. */
export function encodeGif(frames: Iterable<Frame>, style: Style): Uint8Array<ArrayBuffer> {
  return concatBytes([...streamGif(frames, style)]);
}

import { concatBytes, LabError, ValueError } from '@lab/core';
import { checkFrame, checkFrames, checkStyle } from '../arguments';
import { parseColor } from '../color';
import { type Frame, MAX_FRAMES, type Style } from '../frame';
import { Painter } from '../painter';
import type { Picture } from '../runs';
import { header, image, TRAILER } from './blocks';
import { changedRectangle } from './changes';
import { Compressor } from './lzw';
import { Packer } from './packer';

const DEFAULT_FPS = 10;
/** Delays are in hundredths of a second. Browsers stretch a shorter one than this to a tenth of a second. */
const MIN_DELAY = 2;
const MAX_DELAY = 0xffff;

/** The tools that the first frame sets up, and the picture that the next frame is drawn over. */
interface Canvas {
  painter: Painter;
  packer: Packer;
  picture: Picture;
}

/** Makes a looping GIF a frame at a time, so memory does not grow with their number. */
export class GifEncoder {
  readonly #style: Style;
  #canvas: Canvas | undefined;
  #frames: number = 0;

  constructor(style: Style) {
    checkStyle(style);
    // A wrong colour is reported now, and not after the wait for a first frame.
    style.palette.forEach(parseColor);
    const { fps = DEFAULT_FPS } = style;
    if (!(fps > 0 && fps <= 100 / MIN_DELAY)) throw new ValueError(`a GIF shows up to 50 frames a second, not ${fps}`);
    this.#style = style;
  }

  /** The bytes to write next. */
  add(frame: Frame): Uint8Array {
    checkFrame(frame);
    this.#frames++;
    if (this.#frames > MAX_FRAMES) throw new LabError('too-large', `a GIF is limited to ${MAX_FRAMES} frames`);
    const milliseconds = frame.milliseconds ?? 1000 / (this.#style.fps ?? DEFAULT_FPS);
    const delay = Math.min(MAX_DELAY, Math.max(MIN_DELAY, Math.round(milliseconds / 10)));
    if (!this.#canvas) return this.#begin(frame, delay);

    const { painter, packer, picture: before } = this.#canvas;
    const picture = painter.paint(frame);
    const area = changedRectangle(before, picture);
    const transparent = painter.colors.length;
    this.#canvas.picture = picture;
    const change = { before, after: picture, area, transparent, shortRun: 3 * this.#style.cellSize };
    return image(area, delay, transparent, packer.pack(change));
  }

  /** The last bytes. */
  finish(): Uint8Array {
    if (!this.#canvas) throw new ValueError('a GIF needs at least one frame');
    return Uint8Array.of(TRAILER);
  }

  #begin(frame: Frame, delay: number): Uint8Array {
    const painter = new Painter(this.#style, frame);
    // The table needs one place more than there are colours, for the transparent one. GIF allows no fewer than 2 bits.
    const symbolBits = Math.max(2, 32 - Math.clz32(painter.colors.length));
    const compressor = new Compressor(symbolBits);
    const picture = painter.paint(frame);
    this.#canvas = { painter, packer: new Packer(compressor), picture };
    const whole = { left: 0, top: 0, right: painter.width, bottom: painter.height };
    return concatBytes([header(painter, symbolBits), image(whole, delay, undefined, compressor.compress(picture))]);
  }
}

/** A looping GIF, a piece for each frame as it comes. */
export function* streamGif(frames: Iterable<Frame>, style: Style): Generator<Uint8Array> {
  checkFrames(frames);
  const encoder = new GifEncoder(style);
  for (const frame of frames) yield encoder.add(frame);
  yield encoder.finish();
}

/** A looping GIF in one piece. */
export function encodeGif(frames: Iterable<Frame>, style: Style): Uint8Array<ArrayBuffer> {
  return concatBytes([...streamGif(frames, style)]);
}

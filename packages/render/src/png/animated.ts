import { checkArgument, concatBytes, ValueError } from '@lab/core';
import { givenFrames } from '../arguments';
import type { Canvas } from '../canvas';
import { Change } from '../change';
import { type Encoder, NO_BYTES, streamFrames } from '../encoder';
import { type Frame, MAX_FRAMES, type Style } from '../frame';
import { type Exposure, Reel } from '../reel';
import { bigEndian, chunk, header, imageData } from './chunks';

const FORMAT = 'an APNG';
const FOR_EVER = 0;
/** A frame stays when the next is drawn, and its own pixels replace those under them. */
const LEAVE_IN_PLACE = 0;
const REPLACE = 0;
/** A delay is a fraction of seconds, of two 16-bit numbers. The first of these is exact for all usual rates. */
const TICKS_PER_SECOND: number[] = [6000, 100];
const MOST_TICKS = 0xffff;

/** All that comes before the first frame. */
function opening(canvas: Canvas, frames: number): Uint8Array {
  return concatBytes([header(canvas), chunk('acTL', bigEndian(frames, canvas.style.plays ?? FOR_EVER))]);
}

/** In the finest ticks that can count it. */
function delayOf(milliseconds: number): number[] {
  const perSecond = TICKS_PER_SECOND.find((ticks) => (milliseconds * ticks) / 1000 <= MOST_TICKS) ?? 1;
  const ticks = Math.min(MOST_TICKS, Math.round((milliseconds * perSecond) / 1000));
  return bigEndian((ticks << 16) | perSecond);
}

/** The chunks of the frame with this index. The first frame is also the still that a plain PNG reader shows. */
function frameChunks({ canvas, raster, before, milliseconds }: Exposure, index: number): Uint8Array {
  const change = new Change(raster, before);
  const { left, top, right, bottom } = change.area;
  const data = imageData(canvas, change);
  // The chunks that APNG adds are numbered in order: one for the first frame, and two for each other.
  const number = Math.max(0, 2 * index - 1);
  const place = bigEndian(number, right - left, bottom - top, left, top);
  const control = chunk('fcTL', place, delayOf(milliseconds), [LEAVE_IN_PLACE, REPLACE]);
  return concatBytes([control, index === 0 ? chunk('IDAT', data) : chunk('fdAT', bigEndian(number + 1), data)]);
}

/** Makes a looping APNG a frame at a time. */
export class ApngEncoder implements Encoder {
  readonly #reel: Reel;
  readonly #frames: number | undefined;
  /** The frames that wait for their number to be known. */
  readonly #held: Uint8Array[] = [];
  #canvas: Canvas | undefined;

  /** The file opens with the number of its frames. If that is left out, all its bytes are held back until `finish`. */
  constructor(style: Style, frames?: number) {
    this.#reel = new Reel(style, FORMAT);
    const isCount = frames === undefined || (Number.isInteger(frames) && frames >= 1 && frames <= MAX_FRAMES);
    checkArgument(isCount, 'frames', `a whole number from 1 to ${MAX_FRAMES}`, frames);
    this.#frames = frames;
  }

  /** Takes the next frame, and returns the bytes to write next. */
  add(frame: Frame): Uint8Array {
    const exposure = this.#reel.add(frame);
    const chunks = frameChunks(exposure, this.#reel.frames - 1);
    this.#canvas = exposure.canvas;
    if (this.#frames === undefined) {
      this.#held.push(chunks);
      return NO_BYTES;
    }
    return exposure.before ? chunks : concatBytes([opening(exposure.canvas, this.#frames), chunks]);
  }

  /** Returns the last bytes. */
  finish(): Uint8Array {
    const added = this.#reel.frames;
    this.#reel.checkNotEmpty();
    if (this.#frames === undefined) {
      return concatBytes([opening(this.#canvas as Canvas, added), ...this.#held, chunk('IEND')]);
    }
    if (added !== this.#frames) throw new ValueError(`${FORMAT} of ${this.#frames} frames cannot end after ${added}`);
    return chunk('IEND');
  }
}

/** A looping APNG in one piece, with the pixels that the GIF would have. */
export function encodeApng(frames: Iterable<Frame>, style: Style): Uint8Array<ArrayBuffer> {
  return concatBytes([...streamFrames(givenFrames(frames), new ApngEncoder(style))]);
}

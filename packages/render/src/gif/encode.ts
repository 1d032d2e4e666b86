import { concatBytes } from '@lab/core';
import { givenFrames } from '../arguments';
import { BACKGROUND } from '../canvas';
import { Change } from '../change';
import { type Encoder, streamFrames } from '../encoder';
import type { Frame, Style } from '../frame';
import { blankLike } from '../raster';
import { Reel } from '../reel';
import { header, image, TRAILER } from './blocks';
import { Packer } from './packer';

/** An unchanged stretch of up to this many cells is often cheaper in its own colour than as transparent. */
const SHORT_RUN_CELLS = 3;

/** Makes a looping GIF a frame at a time, so memory does not grow with their number. */
export class GifEncoder implements Encoder {
  readonly #reel: Reel;
  readonly #packer: Packer = new Packer();

  constructor(style: Style) {
    this.#reel = new Reel(style, 'a GIF');
  }

  /** Takes the next frame, and returns the bytes to write next. */
  add(frame: Frame): Uint8Array {
    const { canvas, raster, before, milliseconds } = this.#reel.add(frame);
    // The table needs one place more than there are colours, for the transparent one. GIF allows no fewer than 2 bits.
    const transparent = canvas.colors.length;
    const symbolBits = Math.max(2, 32 - Math.clz32(transparent));
    const coding = { symbolBits, transparent, shortRun: SHORT_RUN_CELLS * canvas.placing(frame).cellSize };
    if (canvas.style.isTransparent) {
      // No pixel can be drawn see-through over another, so each frame is wiped, and the next holds all that shows.
      const shown = new Change(raster, before && blankLike(raster));
      const bytes = image(shown.area, milliseconds, BACKGROUND, shown.gifData('opaque', coding), 'wipe');
      return before ? bytes : concatBytes([header(canvas, symbolBits), bytes]);
    }
    const change = new Change(raster, before);
    if (before) return image(change.area, milliseconds, transparent, this.#packer.pack(change, coding));
    const whole = image(change.area, milliseconds, undefined, change.gifData('opaque', coding));
    return concatBytes([header(canvas, symbolBits), whole]);
  }

  /** Returns the last bytes. */
  finish(): Uint8Array {
    this.#reel.checkNotEmpty();
    return Uint8Array.of(TRAILER);
  }
}

/** A looping GIF, a piece for each frame as it comes. */
export function* streamGif(frames: Iterable<Frame>, style: Style): Generator<Uint8Array> {
  yield* streamFrames(givenFrames(frames), new GifEncoder(style));
}

/** A looping GIF in one piece. */
export function encodeGif(frames: Iterable<Frame>, style: Style): Uint8Array<ArrayBuffer> {
  return concatBytes([...streamGif(frames, style)]);
}

import type { Frame } from './frame';

/** Turns frames into the bytes of a file as they come. The file is all that it returns, in order. */
export interface Encoder {
  /** Takes the next frame, and returns the bytes to write next, which may be none. */
  add(frame: Frame): Uint8Array;
  /** Returns the last bytes. */
  finish(): Uint8Array;
}

export const NO_BYTES: Uint8Array = new Uint8Array(0);

/** A file, in a piece for each frame and one for the end. An undefined, for a frame that is slow to come, gives no bytes. */
export function* streamFrames(frames: Iterable<Frame | undefined>, encoder: Encoder): Generator<Uint8Array> {
  for (const frame of frames) yield frame ? encoder.add(frame) : NO_BYTES;
  yield encoder.finish();
}

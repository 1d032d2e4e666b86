import { Progress, writeOutput } from '@lab/cli-kit';
import { concatBytes } from '@lab/core';
import type { Animation } from '@lab/life/ui/pictures';
import { ApngEncoder, GifEncoder } from '@lab/render';
import type { ImageFolder } from './image-folder';

const MANY_FRAMES = 500;
/** An empty piece gives the writer a chance to hear Ctrl-C while there is nothing to write. */
const NOTHING_YET: Uint8Array = new Uint8Array(0);

/** Pieces are written together once they hold this many bytes, or the first has waited this long. */
const BATCH_BYTES: number = 2 ** 18;
const BATCH_MS = 50;

/** Joins small pieces, since each write costs a call to the system and a turn of the event loop. */
function* inBatches(pieces: Iterable<Uint8Array>): Generator<Uint8Array> {
  let batch: Uint8Array[] = [];
  let bytes = 0;
  let opened = Date.now();
  for (const piece of pieces) {
    batch.push(piece);
    bytes += piece.length;
    if (bytes < BATCH_BYTES && Date.now() - opened < BATCH_MS) continue;
    yield batch.length === 1 ? piece : concatBytes(batch);
    [batch, bytes, opened] = [[], 0, Date.now()];
  }
  yield concatBytes(batch);
}

/** Goes through the frames once just to count them, since an APNG opens with their number. */
function* countFrames(animation: Animation): Generator<Uint8Array, number> {
  let frames = 0;
  for (const frame of animation.drawing()) {
    if (frame) frames++;
    yield NOTHING_YET;
  }
  return frames;
}

/** Writes the animation and the pictures of its frames in one pass, and returns the number of frames. */
export async function writeAnimation(
  animation: Animation,
  format: 'gif' | 'apng',
  output: string,
  images: ImageFolder | undefined,
): Promise<number> {
  const { style, frameCount, mostFrames } = animation;
  // Each frame's garbage is small, but over thousands V8 would let its young generation grow to 32 MB for it.
  if (mostFrames > MANY_FRAMES) process.getBuiltinModule('node:v8').setFlagsFromString('--semi-space-growth-factor=1');
  const progress = new Progress('Drawing');
  let frames = 0;
  function* pieces(): Generator<Uint8Array> {
    const encoder =
      format === 'gif' ? new GifEncoder(style) : new ApngEncoder(style, frameCount ?? (yield* countFrames(animation)));
    for (const frame of animation.drawing()) {
      yield frame ? encoder.add(frame) : NOTHING_YET;
      if (!frame) continue;
      images?.add(frame, frames);
      frames++;
      progress.update(frames / mostFrames);
    }
    yield encoder.finish();
  }
  try {
    await writeOutput(output, inBatches(pieces()));
    images?.noteLeftovers();
  } finally {
    progress.clear();
  }
  return frames;
}

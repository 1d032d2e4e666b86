import { interruptible, Progress, writeOutput, writeOutputs } from '@lab/cli-kit';
import { concatBytes } from '@lab/core';
import type { Animation, Snapshot } from '@lab/life/ui/pictures';
import { noteAside } from '@lab/life-cli/notices';
import { type PictureFormat, streamPicture, type Video } from '@lab/render/ui';
import type { ImageFolder } from './image-folder';

const MANY_FRAMES = 500;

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

/** Writes the file and its frames' pictures. A failure or Ctrl-C before all are on the disk leaves none of them. */
async function writeWithImages(output: string, batches: Iterable<Uint8Array>, images: ImageFolder): Promise<void> {
  async function* thenFlushed(signal: AbortSignal): AsyncGenerator<Uint8Array> {
    for (const batch of batches) {
      yield batch;
      signal.throwIfAborted();
    }
    await images.flush(signal);
  }
  const tidy = (): void => images.tidy();
  // A closed pipe ends the process at once.
  process.once('exit', tidy);
  try {
    await interruptible((signal) =>
      writeOutputs([{ path: output, content: thenFlushed(signal) }], () => images.changes()),
    );
  } finally {
    process.off('exit', tidy);
    tidy();
  }
}

/** Writes the picture and the PNGs of its frames in one pass, tells what it lacks, and returns the number of frames. */
export async function writePicture(
  picture: Animation | Snapshot,
  format: PictureFormat,
  output: string,
  images: ImageFolder | undefined,
): Promise<number> {
  // Each frame's garbage is small, but over thousands V8 would let its young generation grow to 32 MB for it.
  if ('mostFrames' in picture && picture.mostFrames > MANY_FRAMES) {
    process.getBuiltinModule('node:v8').setFlagsFromString('--semi-space-growth-factor=1');
  }
  const progress = new Progress('Drawing');
  let frames = 0;
  function* bytes(): Generator<Uint8Array> {
    for (const piece of streamPicture(picture, format, (frame) => images?.add(frame))) {
      frames = piece.frames;
      progress.update(piece.fraction);
      yield piece.bytes;
    }
  }
  try {
    const batches = inBatches(bytes());
    await (images ? writeWithImages(output, batches, images) : writeOutput(output, batches));
  } finally {
    progress.clear();
  }
  for (const notice of picture.notices()) noteAside(notice);
  return frames;
}

/** As `writePicture`, for a video that has been made of the animation. */
export async function writeVideo(
  video: Video & { notices: string[] },
  animation: Animation,
  output: string,
  images: ImageFolder | undefined,
): Promise<number> {
  function* afterImages(folder: ImageFolder): Generator<Uint8Array> {
    for (const frame of animation.drawing()) {
      if (frame) folder.add(frame);
      yield new Uint8Array(0);
    }
    yield video.bytes;
  }
  await (images ? writeWithImages(output, inBatches(afterImages(images)), images) : writeOutput(output, video.bytes));
  for (const notice of [...animation.notices(), ...video.notices]) noteAside(notice);
  return video.frames;
}

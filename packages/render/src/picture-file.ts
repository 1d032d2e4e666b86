import { NO_BYTES, streamFrames } from './encoder';
import { PICTURE_FORMATS, type PictureFormat } from './formats';
import type { Frame, Style } from './frame';

/** A film of more pixels than this, in all its frames, is drawn a second time sooner than be held in memory. */
const MOST_HELD_PIXELS: number = 2 ** 28;

/** Frames that are drawn when they are asked for. An `Animation` of `@lab/life` is one. */
export interface Film {
  style: Style;
  mostFrames: number;
  /** The number of frames, if it is certain before they are drawn. */
  frameCount?: number;
  /** The frames from the start, with an undefined now and then while one is slow to come. */
  drawing(): Iterable<Frame | undefined>;
}

/** A `Snapshot` of `@lab/life` is one. */
export interface Still {
  style: Style;
  frame: Frame;
}

/** The next bytes of a file, which may be none. Between two pieces, the caller can pause or stop. */
export interface Piece {
  bytes: Uint8Array;
  /** How many frames the file has so far. */
  frames: number;
  /** How much of the work is done, from 0 to 1. */
  fraction: number;
}

function asFilm(picture: Film | Still): Film {
  if ('drawing' in picture) return picture;
  return { style: picture.style, mostFrames: 1, frameCount: 1, drawing: (): Frame[] => [picture.frame] };
}

function isSmall({ style: { size }, mostFrames }: Film): boolean {
  return size !== undefined && size.width * size.height * mostFrames <= MOST_HELD_PIXELS;
}

/** The first half of the work, for a film that has to be counted. */
function* countFrames(film: Film): Generator<Piece, number> {
  let count = 0;
  for (const frame of film.drawing()) {
    if (frame) count++;
    yield { bytes: NO_BYTES, frames: 0, fraction: count / film.mostFrames / 2 };
  }
  return count;
}

/** A picture's file, piece by piece. `onFrame` is shown each frame once, as it goes in. */
export function* streamPicture(
  picture: Film | Still,
  format: PictureFormat,
  onFrame?: (frame: Frame) => void,
): Generator<Piece> {
  const film = asFilm(picture);
  const { opensWithCount, encoder } = PICTURE_FORMATS[format];
  const mustCount = opensWithCount && film.frameCount === undefined && !isSmall(film);
  const frameCount = mustCount ? yield* countFrames(film) : film.frameCount;
  let frames = 0;
  function* drawing(): Generator<Frame | undefined> {
    for (const frame of film.drawing()) {
      if (frame) {
        frames++;
        onFrame?.(frame);
      }
      yield frame;
    }
  }
  for (const bytes of streamFrames(drawing(), encoder(film.style, frameCount))) {
    const drawn = frames / (frameCount ?? film.mostFrames);
    yield { bytes, frames, fraction: mustCount ? (1 + drawn) / 2 : drawn };
  }
}

/** A picture's file, for a caller that wants only its bytes. */
export function* pictureBytes(picture: Film | Still, format: PictureFormat): Generator<Uint8Array> {
  for (const { bytes } of streamPicture(picture, format)) yield bytes;
}

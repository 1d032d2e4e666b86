import { finish, portion, type Work } from '@lab/core';
import {
  formatPattern,
  type Pattern,
  type PatternData,
  type PatternFormat,
  patternFromData,
} from '@lab/life/ui/patterns';
import {
  type Animation,
  type AnimationOptions,
  animating,
  fontFor,
  type Snapshot,
  snapshotting,
} from '@lab/life/ui/pictures';
import {
  isVideoFormat,
  PICTURE_FORMATS,
  type PictureFormat,
  pictureBytes,
  streamPicture,
  VIDEO_FORMATS,
  type VideoFormat,
  videoWithin,
} from '@lab/render/ui';
import { reportProgress } from '../../jobs/serve';

/** The share of a picture's progress bar that its planning gets. */
const PLANNING_SHARE = 0.5;

export interface PictureOptions extends AnimationOptions {
  /** In bytes. */
  maxSize?: number;
}

/** A file that has been made, and what it could not keep. */
export interface Made {
  blob: Blob;
  notices: string[];
}

/** `patternEncoder` would bring a deflater along, and the page saves nothing gzipped. */
export function savePattern(data: PatternData, format: PatternFormat): Made {
  const notices: string[] = [];
  const text = formatPattern(patternFromData(data), { format, onNotice: (notice) => notices.push(notice) });
  return { blob: new Blob([text]), notices };
}

function* drawing(pattern: Pattern, format: PictureFormat, { maxSize, ...options }: PictureOptions): Work<Made> {
  const { isStill, mediaType } = PICTURE_FORMATS[format];
  const encode = (tried: Animation | Snapshot): Iterable<Uint8Array> => pictureBytes(tried, format);
  const limit = maxSize ? { maxSize, encode } : undefined;
  const planning: Work<Animation | Snapshot> = (isStill ? snapshotting : animating)(pattern, options, limit);
  const picture = yield* portion(planning, 0, PLANNING_SHARE);
  const pieces: Uint8Array[] = [];
  for (const piece of streamPicture(picture, format)) {
    if (piece.bytes.length > 0) pieces.push(piece.bytes);
    yield PLANNING_SHARE + (1 - PLANNING_SHARE) * piece.fraction;
  }
  return { blob: new Blob(pieces as BlobPart[], { type: mediaType }), notices: picture.notices() };
}

async function filming(pattern: Pattern, format: VideoFormat, { maxSize, ...options }: PictureOptions): Promise<Made> {
  const { encodeVideo } = await import('./saving-video');
  const onProgress = (fraction: number): void => reportProgress(PLANNING_SHARE + (1 - PLANNING_SHARE) * fraction);
  const video = await videoWithin<Animation>(
    {
      plan: async (limit) =>
        finish(portion(animating(pattern, options, limit), 0, PLANNING_SHARE), { onProgress: reportProgress }),
      encode: (film, bitsPerSecond) => encodeVideo(film, format, bitsPerSecond, onProgress),
    },
    maxSize,
  );
  const blob = new Blob([video.bytes], { type: VIDEO_FORMATS[format].mediaType });
  return { blob, notices: [...video.film.notices(), ...video.notices] };
}

export async function savePicture(
  data: PatternData,
  format: PictureFormat | VideoFormat,
  options: PictureOptions,
): Promise<Work<Made> | Made> {
  const pattern = patternFromData(data);
  const all = { ...options, font: await fontFor(pattern) };
  return isVideoFormat(format) ? filming(pattern, format, all) : drawing(pattern, format, all);
}

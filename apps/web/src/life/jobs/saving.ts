import { portion, type Work } from '@lab/core';
import { formatPattern, type PatternData, type PatternFormat, patternFromData } from '@lab/life/ui/patterns';
import { type Animation, type AnimationOptions, animating, type Snapshot, snapshotting } from '@lab/life/ui/pictures';
import { PICTURE_FORMATS, type PictureFormat, streamPicture } from '@lab/render/ui';

/** The share of a picture's progress bar that its planning gets. */
const PLANNING_SHARE = 0.5;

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

export function* savePicture(data: PatternData, format: PictureFormat, options: AnimationOptions): Work<Made> {
  const { isStill, mediaType } = PICTURE_FORMATS[format];
  const planning: Work<Animation | Snapshot> = (isStill ? snapshotting : animating)(patternFromData(data), options);
  const picture = yield* portion(planning, 0, PLANNING_SHARE);
  const pieces: Uint8Array[] = [];
  for (const piece of streamPicture(picture, format)) {
    if (piece.bytes.length > 0) pieces.push(piece.bytes);
    yield PLANNING_SHARE + (1 - PLANNING_SHARE) * piece.fraction;
  }
  return { blob: new Blob(pieces as BlobPart[], { type: mediaType }), notices: picture.notices() };
}

import { portion, type Work } from '@lab/core';
import { formatPattern, type PatternData, patternEncoder, patternFromData } from '@lab/life/ui/patterns';
import { type Animation, type AnimationOptions, animating, type Snapshot, snapshotting } from '@lab/life/ui/pictures';
import { PICTURE_FORMATS, type PictureFormat, streamPicture } from '@lab/render/ui';

/** The share of a picture's progress bar that its planning gets. */
const PLANNING_SHARE = 0.5;

/** A file that has been made, and what it could not keep. */
export interface Made {
  blob: Blob;
  notices: string[];
}

function blobOf(pieces: Iterable<Uint8Array | string>, type: string): Blob {
  return new Blob([...pieces] as BlobPart[], { type });
}

export function rle(data: PatternData): string {
  return formatPattern(patternFromData(data));
}

/** The format is that of the name's extension. */
export function savePattern(data: PatternData, fileName: string): Made {
  const notices: string[] = [];
  const pieces = patternEncoder(fileName)(patternFromData(data), { onNotice: (notice) => notices.push(notice) });
  return { blob: blobOf(pieces, ''), notices };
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
  return { blob: blobOf(pieces, mediaType), notices: picture.notices() };
}

import type { Work } from '@lab/core';
import { formatPattern, type Pattern, type PatternData, patternEncoder, patternFromData } from '@lab/life/ui/patterns';
import { type AnimationOptions, animate, snapshot } from '@lab/life/ui/pictures';
import { encodePng, encodeSvg, GifEncoder } from '@lab/render';
import { shown } from '../numbers';

export type PictureFormat = 'gif' | 'png' | 'svg';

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

function* gif(pattern: Pattern, options: AnimationOptions): Work<Made> {
  const animation = animate(pattern, options);
  const encoder = new GifEncoder(animation.style);
  const pieces: Uint8Array[] = [];
  for (const frame of animation.drawing()) {
    if (frame) pieces.push(encoder.add(frame));
    yield pieces.length / animation.mostFrames;
  }
  const blob = blobOf([...pieces, encoder.finish()], 'image/gif');
  const { cutShortAt, mostFrames } = animation;
  if (cutShortAt === undefined || pieces.length < mostFrames) return { blob, notices: [] };
  const advice = 'more frames, or more generations a frame, show more';
  return { blob, notices: [`the GIF ends at generation ${shown(cutShortAt)}, and the pattern goes on; ${advice}`] };
}

export function* savePicture(data: PatternData, format: PictureFormat, options: AnimationOptions): Work<Made> {
  const pattern = patternFromData(data);
  if (format === 'gif') return yield* gif(pattern, options);
  const { frame, style } = snapshot(pattern, options);
  const blob =
    format === 'png'
      ? blobOf([encodePng(frame, style)], 'image/png')
      : blobOf([encodeSvg(frame, style)], 'image/svg+xml');
  return { blob, notices: [] };
}

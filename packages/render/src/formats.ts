import { ValueError } from '@lab/core';
import { type Encoder, NO_BYTES } from './encoder';
import type { Frame, Style } from './frame';
import { GifEncoder } from './gif/encode';
import { ApngEncoder } from './png/animated';
import { encodePng } from './png/encode';
import { encodeSvg } from './svg/encode';

/** The extension of a picture's file. */
export type PictureFormat = 'gif' | 'apng' | 'png' | 'svg';

interface Format {
  mediaType: string;
  /** Whether it holds only one frame. */
  isStill: boolean;
  /** Whether the file opens with the number of its frames. Until that is known, its encoder has to hold all the bytes. */
  opensWithCount?: boolean;
  encoder(style: Style, frameCount: number | undefined): Encoder;
}

function still(mediaType: string, encode: (frame: Frame, style: Style) => Uint8Array): Format {
  function encoder(style: Style, frameCount: number | undefined): Encoder {
    if (frameCount !== 1) throw new ValueError(`${mediaType} holds one frame, and no animation`);
    return { add: (frame: Frame): Uint8Array => encode(frame, style), finish: (): Uint8Array => NO_BYTES };
  }
  return { mediaType, isStill: true, encoder };
}

export const PICTURE_FORMATS: Readonly<Record<PictureFormat, Format>> = {
  gif: { mediaType: 'image/gif', isStill: false, encoder: (style: Style): Encoder => new GifEncoder(style) },
  apng: {
    mediaType: 'image/apng',
    isStill: false,
    opensWithCount: true,
    encoder: (style: Style, frameCount: number | undefined): Encoder => new ApngEncoder(style, frameCount),
  },
  png: still('image/png', encodePng),
  svg: still('image/svg+xml', (frame, style) => new TextEncoder().encode(encodeSvg(frame, style))),
};

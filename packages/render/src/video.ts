// What a video's encoder is given. The codecs are ffmpeg's or the browser's.
import { LabError, ValueError } from '@lab/core';
import type { Film } from './picture-file';
import { DEFAULT_FPS, Reel } from './reel';
import { inYuv, type YuvPicture } from './yuv';

/** The extension of a video's file. */
export type VideoFormat = 'mp4' | 'webm';

export const VIDEO_FORMATS: Readonly<Record<VideoFormat, { mediaType: string; codec: 'avc' | 'vp9' }>> = {
  mp4: { mediaType: 'video/mp4', codec: 'avc' },
  webm: { mediaType: 'video/webm', codec: 'vp9' },
};

/** Sites turn down a clip that is shorter, or that has fewer frames a second. */
const LEAST_SECONDS = 4;
const LEAST_FPS = 24;
const MOST_SECONDS = 6 * 3600;

export function isVideoFormat(format: string): format is VideoFormat {
  return Object.hasOwn(VIDEO_FORMATS, format);
}

/** One picture of a video. */
export interface VideoPicture extends YuvPicture {
  /** For how many of the film's frame times it stays. */
  beats: number;
  /** Its number in the film, from 1. */
  frame: number;
  /** How much of the video is done with it, from 0 to 1. */
  fraction: number;
}

/** The film's frames a second, and the video's, which is a multiple so that every frame stays equally long. */
export function ratesOf({ style: { fps = DEFAULT_FPS } }: Film): { filmFps: number; videoFps: number } {
  return { filmFps: fps, videoFps: fps * Math.ceil(LEAST_FPS / fps) };
}

/**
 * The film as often as its style says, or else until it has lasted a few seconds. There is an undefined now and then
 * while a frame is slow to come.
 */
export function* videoPictures(film: Film): Generator<VideoPicture | undefined> {
  const { filmFps } = ratesOf(film);
  let plays = film.style.plays;
  let seconds = 0;
  for (let played = 0; played < (plays ?? 1); played++) {
    const reel = new Reel(film.style, 'a video');
    const expected = plays ?? Math.ceil((LEAST_SECONDS * filmFps) / film.mostFrames);
    for (const frame of film.drawing()) {
      if (!frame) {
        yield undefined;
        continue;
      }
      const exposure = reel.add(frame);
      if (exposure.canvas.style.isTransparent) {
        throw new ValueError('a video cannot have a transparent background; a GIF or an APNG can', {
          option: 'background',
        });
      }
      const beats = Math.max(1, Math.round((exposure.milliseconds * filmFps) / 1000));
      seconds += beats / filmFps;
      if (seconds > MOST_SECONDS) throw tooLong();
      yield {
        ...inYuv(exposure.raster, exposure.canvas.colors),
        beats,
        frame: reel.frames,
        fraction: (played + reel.frames / film.mostFrames) / expected,
      };
    }
    reel.checkNotEmpty();
    if (played > 0) continue;
    // Rounding must not add a play to a film that fills the time exactly.
    plays ??= Math.ceil(LEAST_SECONDS / seconds - 1e-9);
    if (plays * seconds > MOST_SECONDS) throw tooLong();
  }
}

function tooLong(): LabError {
  return new LabError('too-large', `a video is limited to ${MOST_SECONDS / 3600} hours`);
}

// The best video within a number of bytes. A little is saved by a lower bitrate, and more by a smaller film.
import { groupDigits, LabError } from '@lab/core';
import { type Film, pictureBytes } from './picture-file';

/** A video that is too large is made again with this share of the bits that would just fit, so many times at most. */
const HEADROOM = 0.92;
const MOST_TRIES = 5;
const LEAST_BITRATE = 1000;
/** With less than this share of its usual bits, a video is too blurred. */
const LEAST_QUALITY = 0.5;
/** A smaller film is meant to take this many times the limit at its usual quality, and is asked for so many times at most. */
const AIM = 1.3;
const MOST_FILMS = 3;

/** A video's file, and its length. */
export interface Video {
  bytes: Uint8Array<ArrayBuffer>;
  seconds: number;
  /** How many the film has in one play. */
  frames: number;
}

export interface Studio<Given extends Film> {
  /** The film, within a limit if there is one. If it cannot keep to that, the error names the option `maxSize`. */
  plan(limit?: { maxSize: number; encode(film: Film): Iterable<Uint8Array> }): Promise<Given>;
  /** With no bitrate, at the usual quality. */
  encode(film: Given, bitsPerSecond?: number): Promise<Video>;
}

/** A video is slow to make, so films are weighed as GIFs, whose sizes go up and down with it. */
async function smallerFilm<Given extends Film>(
  studio: Studio<Given>,
  film: Film,
  share: number,
): Promise<Given | undefined> {
  const encode = (tried: Film): Iterable<Uint8Array> => pictureBytes(tried, 'gif');
  let bytes = 0;
  for (const piece of encode(film)) bytes += piece.length;
  try {
    return await studio.plan({ maxSize: Math.ceil(share * bytes), encode });
  } catch (error) {
    if (error instanceof LabError && error.option === 'maxSize') return undefined;
    throw error;
  }
}

/** The video, the film that it shows, and what it lost besides in keeping to `maxSize` bytes. */
export async function videoWithin<Given extends Film>(
  studio: Studio<Given>,
  maxSize: number = Infinity,
): Promise<Video & { film: Given; notices: string[] }> {
  let film: Given = await studio.plan();
  let video = await studio.encode(film);
  for (let films = 0; films < MOST_FILMS && LEAST_QUALITY * video.bytes.length > maxSize; films++) {
    const smaller: Given | undefined = await smallerFilm(studio, film, (AIM * maxSize) / video.bytes.length);
    if (!smaller) break;
    film = smaller;
    video = await studio.encode(film);
  }
  if (video.bytes.length <= maxSize) return { ...video, film, notices: [] };

  let smallest = video.bytes.length;
  let bitrate = (HEADROOM * 8 * maxSize) / video.seconds;
  for (let tries = 0; tries < MOST_TRIES && bitrate >= LEAST_BITRATE; tries++) {
    video = await studio.encode(film, Math.round(bitrate));
    const { length } = video.bytes;
    if (length <= maxSize) return { ...video, film, notices: ['to fit the size limit, the video is less sharp'] };
    smallest = Math.min(smallest, length);
    bitrate *= (HEADROOM * maxSize) / length;
  }
  const advice = 'allow more, or choose fewer frames or a smaller picture';
  throw new LabError('too-large', `the video takes ${groupDigits(smallest)} bytes at its smallest; ${advice}`, {
    option: 'maxSize',
  });
}

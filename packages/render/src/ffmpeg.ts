// Makes a video by piping its pictures to ffmpeg.
import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { checkArgument, LabError, type WorkOptions } from '@lab/core';
import { fileError } from '@lab/core/node';
import { oneOf, optionsParser, WORK_OPTIONS, wholeNumber } from '@lab/core/options';
import { parseStyle } from './arguments';
import type { Film } from './picture-file';
import { ratesOf, type VideoFormat, videoPictures } from './video';
import type { Video } from './video-size';

/** How a video is encoded. */
export interface VideoOptions extends WorkOptions {
  /** `mp4`, the default, holds H.264, and `webm` VP9. */
  format?: VideoFormat;
  /** The bitrate to aim for. Without it, the video takes what a sharp picture needs. */
  bitsPerSecond?: number;
}

const parseOptions = optionsParser<VideoOptions>({
  ...WORK_OPTIONS,
  format: oneOf(['mp4', 'webm']),
  bitsPerSecond: wholeNumber(1),
});

type Ffmpeg = ChildProcessByStdio<Writable, null, Readable>;

const CODECS: Record<VideoFormat, { codec: string; quality: string }> = {
  // With its index first, an MP4 plays while it loads.
  mp4: { codec: '-c:v libx264 -preset veryfast -tune animation -movflags +faststart', quality: '-crf 18' },
  webm: { codec: '-c:v libvpx-vp9 -cpu-used 5 -row-mt 1', quality: '-crf 28 -b:v 0' },
};
/** A player guesses at the colours unless the file names them. */
const COLORS = '-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1';
const HOW_TO_INSTALL: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'brew install ffmpeg',
  win32: 'winget install ffmpeg',
};

async function start(args: string[]): Promise<Ffmpeg> {
  const ffmpeg = spawn('ffmpeg', ['-v', 'error', ...args], { stdio: ['pipe', 'ignore', 'pipe'] });
  // An ffmpeg that stops reading has failed, and its own message says why.
  ffmpeg.stdin.on('error', () => {});
  await once(ffmpeg, 'spawn').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw new LabError('no-ffmpeg', `cannot start ffmpeg: ${error.message}`);
    const command = HOW_TO_INSTALL[process.platform] ?? 'sudo apt install ffmpeg';
    const advice = `get it with "${command}" or from ffmpeg.org, or write a .gif or an .apng`;
    throw new LabError('no-ffmpeg', `a video needs ffmpeg, which is not installed; ${advice}`);
  });
  return ffmpeg;
}

/** Whether ffmpeg took the bytes. */
function feed(ffmpeg: Ffmpeg, bytes: Uint8Array): Promise<boolean> {
  return new Promise((resolve) => ffmpeg.stdin.write(bytes, (error) => resolve(!error)));
}

async function pause(signal?: AbortSignal): Promise<void> {
  await setImmediate();
  signal?.throwIfAborted();
}

async function piping(
  film: Film,
  output: string[],
  { signal, onProgress }: WorkOptions,
): Promise<Omit<Video, 'bytes'>> {
  const { filmFps, videoFps } = ratesOf(film);
  let running: { ffmpeg: Ffmpeg; complaint: Promise<string>; closed: Promise<unknown[]> } | undefined;
  const stop = (): void => void running?.ffmpeg.kill('SIGKILL');
  signal?.addEventListener('abort', stop);
  let [beats, frames] = [0, 0];
  try {
    pictures: for (const picture of videoPictures(film)) {
      await pause(signal);
      if (!picture) continue;
      if (!running) {
        const input = `-f rawvideo -pix_fmt yuv420p -s ${picture.width}x${picture.height} -framerate ${filmFps} -i -`;
        const ffmpeg = await start([...input.split(' '), '-vf', `fps=${videoFps}`, ...output]);
        running = { ffmpeg, complaint: text(ffmpeg.stderr), closed: once(ffmpeg, 'close') };
      }
      for (const end = beats + picture.beats; beats < end; beats++) {
        if (!(await feed(running.ffmpeg, picture.planes))) break pictures;
      }
      frames = picture.frame;
      onProgress?.(picture.fraction);
    }
    running?.ffmpeg.stdin.end();
    const [status] = (await running?.closed) ?? [];
    await pause(signal);
    if (status === 0) return { seconds: beats / filmFps, frames };
    const [reason] = ((await running?.complaint) ?? '').trim().split('\n');
    throw new LabError('ffmpeg-failed', `ffmpeg could not make the video${reason && `: ${reason}`}`);
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
    await running?.closed;
  }
}

function makeScratchFolder(): string {
  try {
    return mkdtempSync(join(tmpdir(), 'lab-'));
  } catch (error) {
    throw fileError('write', tmpdir(), error);
  }
}

/** A film as a video, by the `ffmpeg` on the PATH. Unless its style has `plays`, it repeats to last four seconds. */
export async function encodeVideo(film: Film, options: VideoOptions = {}): Promise<Video> {
  checkArgument(typeof film?.drawing === 'function', 'film', 'an animation', film);
  parseStyle(film.style);
  const { format = 'mp4', bitsPerSecond, ...following } = parseOptions(options);
  const { codec, quality } = CODECS[format];
  const settings = [COLORS, codec, bitsPerSecond ? `-b:v ${bitsPerSecond}` : quality].join(' ').split(' ');
  // ffmpeg has to go back in its output, so that is a file and no pipe.
  const folder = makeScratchFolder();
  const file = join(folder, `video.${format}`);
  try {
    const length = await piping(film, [...settings, file], following);
    return { bytes: readFileSync(file), ...length };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

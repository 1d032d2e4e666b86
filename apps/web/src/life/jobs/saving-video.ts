// Makes a video with the browser's own codecs. It is loaded only when one is asked for.
import { LabError } from '@lab/core';
import { type Film, ratesOf, VIDEO_FORMATS, type Video, type VideoFormat, videoPictures } from '@lab/render/ui';
import {
  BufferTarget,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from 'mediabunny';

/** Hard edges that change in every frame need far more bits than a camera's pictures. An encoder uses only what it needs. */
const BITS_PER_PIXEL = 1;
const MOST_BITRATE = 40e6;
const COLORS = { matrix: 'bt709', primaries: 'bt709', transfer: 'iec61966-2-1', fullRange: false } as const;

export async function encodeVideo(
  film: Film,
  format: VideoFormat,
  bitsPerSecond: number | undefined,
  onProgress: (fraction: number) => void,
): Promise<Video> {
  const { codec } = VIDEO_FORMATS[format];
  const { filmFps, videoFps } = ratesOf(film);
  const container = format === 'mp4' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format: container, target: new BufferTarget() });

  async function start(width: number, height: number): Promise<VideoSampleSource> {
    const bitrate = bitsPerSecond ?? Math.ceil(Math.min(MOST_BITRATE, BITS_PER_PIXEL * width * height * videoFps));
    if (!(await canEncodeVideo(codec, { width, height, bitrate }))) {
      throw new LabError('no-codec', `this browser cannot make such a video of ${width}x${height} pixels`);
    }
    const started = new VideoSampleSource({ codec, bitrate });
    output.addVideoTrack(started, { frameRate: videoFps });
    await output.start();
    return started;
  }

  let source: VideoSampleSource | undefined;
  let [samples, frames] = [0, 0];
  for (const picture of videoPictures(film)) {
    if (!picture) continue;
    const { width, height, planes, beats, fraction } = picture;
    source ??= await start(width, height);
    for (const end = samples + Math.round((beats * videoFps) / filmFps); samples < end; samples++) {
      const time = { timestamp: samples / videoFps, duration: 1 / videoFps };
      const sample = new VideoSample(planes, {
        format: 'I420',
        colorSpace: COLORS,
        codedWidth: width,
        codedHeight: height,
        ...time,
      });
      await source.add(sample).finally(() => sample.close());
    }
    frames = picture.frame;
    onProgress(fraction);
  }
  await output.finalize();
  return { bytes: new Uint8Array(output.target.buffer as ArrayBuffer), seconds: samples / videoFps, frames };
}

import { expect, test, vi } from 'vitest';
import { encodeApng, encodeGif, encodePng, encodeSvg } from './index';
import { makeFilm } from './testing/films';
import { PngSeries, streamPicture } from './ui';

const { frames, style: unsized } = makeFilm({ width: 4, height: 4, cellSize: 2, colors: 3, change: 1, seed: 1 }, 3);
const style = { ...unsized, size: { width: 100, height: 100 } };
const joined = (pieces) => Buffer.concat([...pieces].map(({ bytes }) => bytes));

test.each([
  ['gif', encodeGif, { mostFrames: 100_000 }, 1],
  ['apng', encodeApng, { mostFrames: 3, frameCount: 3 }, 1],
  ['apng', encodeApng, { mostFrames: 9 }, 1],
  ['apng', encodeApng, { mostFrames: 100_000 }, 2],
])('a film as %s: case %#', (format, encode, counts, passes) => {
  const drawing = vi.fn(() => frames.flatMap((frame) => [undefined, frame]));
  const seen = [];
  const pieces = [...streamPicture({ style, drawing, ...counts }, format, (frame) => seen.push(frame))];
  const fractions = pieces.map(({ fraction }) => fraction);
  expect(joined(pieces).equals(encode(frames, style))).toBe(true);
  expect([seen, pieces.at(-1).frames, drawing.mock.calls.length]).toEqual([frames, 3, passes]);
  expect(fractions).toEqual(fractions.map((fraction) => Math.min(1, fraction)).sort((a, b) => a - b));
});

test('a still goes the same way, and an animation is no still', () => {
  const still = { frame: frames[0], style };
  expect(joined(streamPicture(still, 'png')).equals(encodePng(frames[0], style))).toBe(true);
  expect(String(joined(streamPicture(still, 'svg')))).toBe(encodeSvg(frames[0], style));
  expect(() => joined(streamPicture({ style, mostFrames: 3, drawing: () => frames }, 'png'))).toThrow('one frame');
});

test('a series gives the PNG of each frame', () => {
  const series = new PngSeries(style);
  expect(frames.map((frame) => series.encode(frame))).toEqual(frames.map((frame) => encodePng(frame, style)));
});

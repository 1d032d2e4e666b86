import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeGif, LabError } from './index';
import { films, makeFilm } from './testing/films';
import { readGif } from './testing/strict-gif';
import { videoPictures } from './video';
import { videoWithin } from './video-size';

const filmOf = (frames, style) => ({ style, mostFrames: frames.length, drawing: () => frames });

test("a video's pictures are the GIF's, with an odd side's last pixels twice", () => {
  const check = (recipe) => {
    const { frames, style } = makeFilm({ ...recipe, transparent: false, plays: 1 }, 3);
    const gif = readGif(encodeGif(frames, style));
    const pictures = [...videoPictures(filmOf(frames, style))];
    expect(pictures).toHaveLength(3);
    for (const [index, { width, height, planes }] of pictures.entries()) {
      expect([width, height]).toEqual([gif.width, gif.height].map((side) => 2 * Math.ceil(side / 2)));
      const expected = Buffer.alloc(1.5 * width * height, 128);
      for (let at = 0; at < width * height; at++) {
        const [x, y] = [Math.min(at % width, gif.width - 1), Math.min(Math.floor(at / width), gif.height - 1)];
        expected[at] = Math.round(16 + (219 * gif.frames[index].picture[y * gif.width + x]) / 255);
      }
      expect(expected.equals(planes)).toBe(true);
    }
  };
  fc.assert(fc.property(films, check), { seed: 1, numRuns: 40 });
});

const { frames, style } = makeFilm({ width: 2, height: 2, cellSize: 1, colors: 2, change: 1, seed: 1 }, 2);
const beatsOf = (given, more) => [...videoPictures(filmOf(given, { ...style, ...more }))].map(({ beats }) => beats);

test('colours have the levels of BT.709', () => {
  const levels = (color) => {
    const [{ planes }] = videoPictures(
      filmOf([{ width: 1, height: 1, cells: [0] }], { palette: [color], cellSize: 2 }),
    );
    return [...planes.subarray(3)];
  };
  expect(['red', 'lime', 'blue'].map(levels)).toEqual([
    [63, 102, 240],
    [173, 42, 26],
    [32, 240, 118],
  ]);
});

test('a short film is repeated whole, unless its plays are counted', () => {
  expect(beatsOf(frames, { fps: 10 })).toHaveLength(40);
  expect(beatsOf(frames, { fps: 0.25 })).toHaveLength(2);
  expect(beatsOf([{ ...frames[0], milliseconds: 700 }, frames[1]], { plays: 2 })).toEqual([7, 1, 7, 1]);
  expect(() => beatsOf(frames, { fps: 1, plays: 60_000 })).toThrow('6 hours');
});

test('a video whose film is fixed is made again with fewer bits, or refused', async () => {
  const studio = {
    async plan(limit) {
      if (limit) throw new LabError('too-large', 'it is fixed', { option: 'maxSize' });
      return filmOf(frames, style);
    },
    encode: async (_, bitrate = 1e6) => ({ bytes: new Uint8Array(5000 + bitrate / 4), seconds: 1, frames: 1 }),
  };
  expect((await videoWithin(studio, 1e6)).notices).toEqual([]);
  const { bytes, notices } = await videoWithin(studio, 50_000);
  expect([bytes.length <= 50_000, bytes.length > 40_000, notices.length]).toEqual([true, true, 1]);
  await expect(videoWithin(studio, 4000)).rejects.toThrow('at its smallest');
});

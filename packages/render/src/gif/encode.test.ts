import fc from 'fast-check';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { encodeGif, GifEncoder } from '../index';
import { assertExact, films, largeFilms, makeFilm } from '../testing/films';
import { readGif, SEE_THROUGH } from '../testing/strict-gif';

function decode(bytes) {
  const reader = new GifReader(bytes);
  const canvas = new Uint8Array(4 * reader.width * reader.height);
  const pictures = Array.from({ length: reader.numFrames() }, (_, index) => {
    reader.decodeAndBlitFrameRGBA(index, canvas);
    const picture = Buffer.alloc(canvas.length / 4).map((_, at) => (canvas[4 * at + 3] ? canvas[4 * at] : SEE_THROUGH));
    const { x, y, width, height, disposal } = reader.frameInfo(index);
    for (let row = y; disposal === 2 && row < y + height; row++) {
      canvas.fill(0, 4 * (row * reader.width + x), 4 * (row * reader.width + x + width));
    }
    return picture;
  });
  return { reader, pictures };
}

test("a strict decoder and a stranger's read every pixel of small films back", () => {
  const check = (film) => {
    const { frames, style } = makeFilm(film, 4);
    const gif = encodeGif(frames, style);
    const { reader, pictures } = decode(gif);
    expect([readGif(gif).plays, reader.loopCount()]).toEqual([
      film.plays,
      film.plays === 1 ? null : (film.plays ?? 1) - 1,
    ]);
    assertExact(readGif(gif), frames, style);
    assertExact({ ...reader, frames: pictures.map((picture) => ({ picture })) }, frames, style);
  };
  fc.assert(fc.property(films, check), { seed: 1, numRuns: 150 });
});

test('large films stay exact through full tables and clears in mid-frame', () => {
  let clears = 0;
  const check = (film) => {
    const { frames, style } = makeFilm(film, 3);
    const decoded = readGif(encodeGif(frames, style));
    assertExact(decoded, frames, style);
    clears += decoded.clears;
  };
  fc.assert(fc.property(largeFilms(300_000), check), { seed: 1, numRuns: 50, endOnFailure: true });
  expect(clears).toBeGreaterThan(10);
});

test('a few huge cells stay exact', () => {
  const { frames, style } = makeFilm({ width: 4, height: 4, cellSize: 300, colors: 2, change: 0.1, seed: 2 }, 3);
  assertExact(readGif(encodeGif(frames, style)), frames, style);
});

test('a plain area costs little, even when noise has filled the table without its colour', () => {
  const { frames, style } = makeFilm({ width: 1000, height: 20, cellSize: 1, colors: 200, change: 1, seed: 1 }, 1);
  const cells = new Uint8Array(1000 * 1000).fill(200);
  cells.set(frames[0].cells);
  const film = [[{ width: 1000, height: 1000, cells }], { ...style, palette: [...style.palette, '#c8c8c8'] }];
  const gif = encodeGif(...film);
  assertExact(readGif(gif), ...film);
  expect(gif.length).toBeLessThan(encodeGif(frames, style).length + 3000);
});

test('two encoders can take turns', () => {
  const pair = [5, 300].map((width) =>
    makeFilm({ width, height: width, cellSize: 2, colors: 7, change: 0.5, seed: 1 }, 3),
  );
  const encoders = pair.map(({ style }) => new GifEncoder(style));
  const pieces = [0, 1, 2].map((index) => encoders.map((encoder, which) => encoder.add(pair[which].frames[index])));
  for (const [which, { frames, style }] of pair.entries()) {
    const inTurns = Buffer.concat([...pieces.map((both) => both[which]), encoders[which].finish()]);
    expect(inTurns.equals(encodeGif(frames, style))).toBe(true);
  }
});

test.each([4, 7, 12, 31])('hexagons %i pixels wide are all alike, and touch just their six neighbours', (cellSize) => {
  const cells = Uint8Array.from({ length: 25 }, (_, index) => index + 1);
  const { style } = makeFilm({ width: 5, height: 5, cellSize, colors: 26, change: 0, seed: 1 }, 1);
  const { reader, pictures } = decode(encodeGif([{ width: 5, height: 5, cells }], { ...style, hexagons: true }));
  const [picture] = pictures;
  expect(new Set([...cells].map((color) => picture.filter((pixel) => pixel === color).length)).size).toBe(1);
  const around = (color) => {
    const steps = [-1, 1, -reader.width, reader.width];
    const touching = [...picture].flatMap((pixel, at) =>
      pixel === color ? steps.map((step) => picture[at + step]) : [],
    );
    return [...new Set(touching)].filter((other) => other !== color).sort((a, b) => a - b);
  };
  expect(around(13)).toEqual([7, 8, 12, 14, 17, 18]);
  expect(around(8)).toEqual([3, 4, 7, 9, 13, 14]);
});

const dot = (at) => ({ width: 9, height: 9, cells: new Uint8Array(81).fill(1, at, at + 1) });
const mono = { palette: ['white', 'black'], cellSize: 10 };

test('it loops, and each frame holds only what changed', () => {
  const { reader } = decode(encodeGif([dot(10), { ...dot(12), milliseconds: 1 }, dot(12)], { ...mono, fps: 4 }));
  expect(reader.loopCount()).toBe(0);
  expect(reader.frameInfo(1)).toMatchObject({ x: 10, y: 10, width: 30, height: 10, delay: 2 });
  expect(reader.frameInfo(2)).toMatchObject({ width: 1, height: 1, delay: 25 });
});

test('letters and captions are written in a colour that shows', () => {
  const { reader, pictures } = decode(encodeGif([{ ...dot(0), caption: '-' }], { ...mono, letters: [undefined, 'T'] }));
  const row = (y) => [...pictures[0].subarray(y * 90, y * 90 + 10)].map((level) => (level ? '.' : '#')).join('');
  expect([reader.height, row(2), row(3), row(96)]).toEqual([103, '###.....##', '#####.####', '....###...']);
});

test('on a transparent background, lines in its hidden colour show, and that colour chooses the ink', () => {
  const levels = (style) =>
    new Set(readGif(encodeGif([{ ...dot(0), caption: 'T' }], { ...mono, ...style })).frames[0].picture);
  expect(levels({ palette: ['transparent', '#111'], gridColor: 'white' })).toEqual(new Set([SEE_THROUGH, 17, 255, 0]));
  expect(levels({ palette: ['#00000000', '#111'] })).toEqual(new Set([SEE_THROUGH, 17, 255]));
});

test('a caption gets the band that the style gives it, however low', () => {
  for (const captionHeight of [0, 1, 7, 40]) {
    const gif = readGif(encodeGif([{ ...dot(0), caption: 'T' }], { ...mono, captionHeight }));
    const ink = gif.frames[0].picture.subarray(90 * 90).filter((level) => level === 0);
    expect([gif.height, ink.length]).toEqual([90 + captionHeight, { 0: 0, 1: 5, 7: 11, 40: 99 }[captionHeight]]);
  }
});

test('a colour past the palette is found wherever it lies', () => {
  for (const colors of [1, 3, 128, 252]) {
    const style = { palette: Array(colors).fill('red'), cellSize: 1 };
    for (let at = 0; at < 11; at++) {
      const cells = new Uint8Array(12).subarray(1).fill(colors - 1);
      expect(encodeGif([{ width: 11, height: 1, cells }], style).length).toBeGreaterThan(0);
      cells[at] = colors;
      expect(() => encodeGif([{ width: 11, height: 1, cells }], style)).toThrow(`colour ${colors}`);
    }
  }
});

test.each([
  ['palette', []],
  ['palette', ['blurple']],
  ['gridColor', 'blurple'],
  ['cellSize', 0.5],
  ['size', { width: 9000, height: 1 }],
  ['fps', 0],
  ['plays', 0],
  ['palette', ['white', 'transparent']],
])('a wrong %s is named as the option', (option, value) => {
  expect(() => new GifEncoder({ ...mono, [option]: value })).toThrow(expect.objectContaining({ option }));
});

test('says what is wrong', () => {
  expect(() => encodeGif([dot(0), undefined], mono)).toThrow('frame must be an object');
  expect(() => encodeGif([{ ...dot(0), offsetX: '1' }], mono)).toThrow('frame.offsetX must be a number of pixels');
  expect(() => encodeGif([], mono)).toThrow('at least one frame');
  expect(() => encodeGif([dot(0)], { ...mono, cellSize: 1000 })).toThrow('8192 pixels');
  expect(() => encodeGif([dot(0)], { ...mono, palette: ['white'] })).toThrow('colour 1');
  expect(() => encodeGif([dot(0)], { ...mono, palette: ['white', 'blurple'] })).toThrow('"blurple" is not a colour');
  expect(() => encodeGif([dot(0)], { ...mono, fps: 60 })).toThrow('up to 50');
});

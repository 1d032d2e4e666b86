import { inflateSync } from 'node:zlib';
import { Random } from '@lab/core';
import fc from 'fast-check';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { encodeGif, encodePng } from '../index';

const grey = (level) => `#${level.toString(16).padStart(2, '0').repeat(3)}`;
const GRID = 255;

function decode(bytes) {
  const reader = new GifReader(bytes);
  const canvas = new Uint8Array(4 * reader.width * reader.height);
  const pictures = Array.from({ length: reader.numFrames() }, (_, index) => {
    reader.decodeAndBlitFrameRGBA(index, canvas);
    return Buffer.from(canvas.filter((_, at) => at % 4 === 0));
  });
  return { reader, pictures };
}

function plainPicture({ cells, width, height, offsetX = 0, offsetY = 0 }, { cellSize, gridColor }, size) {
  return Buffer.from(
    Array.from({ length: size.width * size.height }, (_, at) => {
      const [x, y] = [(at % size.width) + offsetX, Math.floor(at / size.width) + offsetY];
      if (gridColor && (x % cellSize === 0 || y % cellSize === 0)) return GRID;
      const [column, row] = [Math.floor(x / cellSize), Math.floor(y / cellSize)];
      return column < width && row < height ? cells[row * width + column] : 0;
    }),
  );
}

function randomFrames({ width, height, colors, change, slides, seed }, count) {
  const random = new Random(seed);
  let cells = new Uint8Array(width * height);
  return Array.from({ length: count }, () => {
    cells = cells.map((cell) => (random.random() < change ? random.randint(0, colors - 1) : cell));
    return { width, height, cells, offsetX: random.randint(0, slides), offsetY: random.randint(0, slides) };
  });
}

function expectExact(film, count) {
  const palette = Array.from({ length: film.colors }, (_, index) => grey(index));
  const style = {
    palette,
    cellSize: film.cellSize,
    gridColor: film.grid && film.cellSize > 1 ? grey(GRID) : undefined,
  };
  const frames = randomFrames(film, count);
  const { reader, pictures } = decode(encodeGif(frames, style));
  expect(pictures.map((picture, index) => picture.equals(plainPicture(frames[index], style, reader)))).toEqual(
    Array(count).fill(true),
  );
}

test('another decoder reads every pixel back', () => {
  const films = fc.record({
    width: fc.integer({ min: 1, max: 40 }),
    height: fc.integer({ min: 1, max: 30 }),
    cellSize: fc.integer({ min: 1, max: 6 }),
    colors: fc.constantFrom(1, 2, 3, 4, 7, 16, 252),
    change: fc.constantFrom(0, 0.002, 0.05, 1),
    slides: fc.constantFrom(0, 0, 7),
    grid: fc.boolean(),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(films, (film) => expectExact(film, 4)),
    { seed: 1, numRuns: 250 },
  );
});

test.each([
  { width: 300, height: 200, cellSize: 1, colors: 252, change: 1 },
  { width: 200, height: 200, cellSize: 3, colors: 2, change: 0.3 },
  { width: 4, height: 4, cellSize: 300, colors: 2, change: 0.1 },
])('pictures that fill the code table stay exact: %j', (film) => {
  expectExact({ ...film, slides: 0, seed: 2 }, 3);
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

test('a PNG holds the same pixels', () => {
  const [frame] = randomFrames({ width: 7, height: 5, colors: 3, change: 1, slides: 0, seed: 3 }, 1);
  const style = { palette: [0, 1, 2].map(grey), cellSize: 3 };
  const png = Buffer.from(encodePng(frame, style));
  const lines = inflateSync(png.subarray(png.indexOf('IDAT') + 4));
  const rows = [];
  for (let at = 0; at < lines.length; at += 22)
    rows.push(lines[at] === 2 ? rows.at(-1) : lines.subarray(at + 1, at + 22));
  expect(Buffer.concat(rows)).toEqual(plainPicture(frame, style, { width: 21, height: 15 }));
  expect(png.subarray(-4).toString('hex')).toBe('ae426082');
});

test('says what is wrong', () => {
  expect(() => encodeGif([], mono)).toThrow('at least one frame');
  expect(() => encodeGif([dot(0)], { ...mono, cellSize: 1000 })).toThrow('8192 pixels');
  expect(() => encodeGif([dot(0)], { ...mono, palette: ['white'] })).toThrow('colour 1');
  expect(() => encodeGif([dot(0)], { ...mono, palette: ['white', 'blurple'] })).toThrow('"blurple" is not a colour');
  expect(() => encodeGif([dot(0)], { ...mono, fps: 60 })).toThrow('up to 50');
});

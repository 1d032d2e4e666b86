import { encode as encodePng } from 'fast-png';
import { strToU8, zipSync } from 'fflate';
import jpeg from 'jpeg-js';
import { GifWriter } from 'omggif';
import { expect, test } from 'vitest';
import { patternToMatrix, Random } from '../index';
import { openPattern } from './open';

const random = new Random(28);
const matrixOf = (width, height, at) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => at(x, y)));
const sizeOf = (rows) => ({ width: rows[0].length, height: rows.length });
const ART = matrixOf(13, 9, (x, y) => (x + y < 2 ? 1 - x : random.uint32() & 1));
const opened = async (bytes, options, size = sizeOf(ART)) =>
  patternToMatrix(await openPattern(bytes, options), { x: 0, y: 0, ...size });

function png(rows, samplesOf = (light) => [light], more = {}) {
  const samples = rows.flat().flatMap((value) => samplesOf(value));
  const data = more.depth === 16 ? Uint16Array.from(samples) : Uint8Array.from(samples);
  return encodePng({ ...sizeOf(rows), data, channels: samplesOf(0).length, ...more });
}

const packedBits = (rows) =>
  rows.flatMap((row) =>
    row
      .join('')
      .match(/.{1,8}/g)
      .map((bits) => Number.parseInt(bits.padEnd(8, '0'), 2)),
  );

function gif(rows) {
  const bytes = new Uint8Array(10_000);
  const writer = new GifWriter(bytes, rows[0].length, rows.length, { palette: [0xffffff, 0x000080] });
  writer.addFrame(0, 0, rows[0].length, rows.length, rows.flat());
  return bytes.slice(0, writer.end());
}

function photograph(rows, exifBuffer) {
  const data = rows.flat().flatMap((light) => [light, light, light, 255]);
  return jpeg.encode({ ...sizeOf(rows), data, exifBuffer }, 95).data;
}

const inked = (alive) => [alive ? 0 : 255];

test.each(
  Object.entries({
    grey: png(ART, inked),
    'pale colours': png(ART, (alive) => [255, 255, alive ? 0 : 255]),
    '16 bits': png(ART, (alive) => Array(3).fill(alive ? 255 : 65280), { depth: 16 }),
    'black on nothing': png(ART, (alive) => [0, 0, 0, 255 * alive]),
    'a palette': png(ART, (alive) => [alive], {
      palette: [
        [0, 0, 0, 0],
        [9, 9, 90, 255],
      ],
    }),
    'one bit': encodePng({
      ...sizeOf(ART),
      data: Uint8Array.from(packedBits(ART), (byte) => ~byte),
      depth: 1,
      channels: 1,
    }),
    GIF: gif(ART),
    JPEG: photograph(ART.map((row) => row.flatMap(inked))),
    P1: strToU8(`P1\r\n# by hand\r\n13 9\r\n${ART.map((row) => row.join(' ')).join('\r\n')}`),
    P4: Uint8Array.from([...strToU8('P4 13 9\n'), ...packedBits(ART)]),
  }),
)('pixel art keeps a cell for each pixel: %s', async (_, bytes) => {
  expect(await opened(bytes)).toEqual(ART);
});

test.each([2, 3, 7])('squares of %i pixels are cells, with or without grid lines', async (side) => {
  const light = (x, y) => inked(ART[Math.floor(y / side)][Math.floor(x / side)])[0];
  expect(await opened(png(matrixOf(13 * side, 9 * side, light)))).toEqual(ART);
  const lined = matrixOf(13 * side + 1, 9 * side + 1, (x, y) => (x % side && y % side ? light(x, y) : 100));
  if (side > 2) expect(await opened(png(lined))).toEqual(ART);
});

test('a block is not taken for one enlarged cell', async () => {
  const block = matrixOf(4, 4, (x, y) => Number(x % 3 > 0 && y % 3 > 0));
  expect(await opened(png(block, inked), {}, sizeOf(block))).toEqual(block);
});

test('inverting brings the light to life, but never what is see-through', async () => {
  expect(
    await opened(
      png(ART, (alive) => [255 * alive]),
      { invert: true },
    ),
  ).toEqual(ART);
  expect(
    await opened(
      png(ART, (alive) => [255, 255 * alive]),
      { invert: true },
    ),
  ).toEqual(ART);
});

test('a photograph is scaled, and its share of live cells follows its darkness', async () => {
  const bytes = photograph(matrixOf(512, 128, (x) => x >> 1));
  for (const left of [0, 20, 40, 60, 80]) {
    const { cells } = await openPattern(bytes, { width: 100 });
    const alive = cells.window({ x: left, y: 0, width: 20, height: 25 }).filter(Boolean).length;
    expect(alive / 500).toBeCloseTo(0.9 - left / 100, 1);
  }
  expect((await openPattern(bytes, { mostCells: 400 })).cells.bounds.height).toBe(10n);
});

test('a photograph is set upright as its camera asks', async () => {
  const onItsSide = matrixOf(9, 13, (x, y) => inked(ART[x][12 - y])[0]);
  const exif = [0x4d, 0x4d, 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0, 0, 0, 0, 0];
  expect(await opened(photograph(onItsSide, Uint8Array.from([0, ...exif])))).toEqual(ART);
});

test('a picture that is too large, cut short or of another kind is refused by that', async () => {
  const vast = png(ART, inked);
  new DataView(vast.buffer, vast.byteOffset).setUint32(16, 1e8);
  await expect(openPattern(vast)).rejects.toThrow('limit of 65 megapixels');
  await expect(openPattern(strToU8('P4 9000 9000\n'))).rejects.toThrow('limit of 65 megapixels');
  for (const whole of [png(ART, inked), photograph(ART), strToU8('P4 13 9\n'.padEnd(26))]) {
    await expect(openPattern(whole.subarray(0, whole.length >> 1))).rejects.toThrow('damaged or cut short');
  }
  await expect(openPattern(strToU8('RIFF1234WEBPVP8 '))).rejects.toThrow('WebP');
  await expect(openPattern('bo$2bo$3o!', { invert: true })).rejects.toMatchObject({ option: 'invert' });
});

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
const RULE = '@RULE Own\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,1\n';

test('a zip gives its pattern with its rule file, and tells that its script was not run', async () => {
  const notices = [];
  const zip = zipOf({
    'a b/p.rle': 'x = 1, y = 1, rule = Own\no!',
    'Own.rule': RULE,
    '__MACOSX/._p.rle': '',
    'init.lua': '',
    'notes.txt': '',
  });
  const pattern = await openPattern(zip, { onNotice: (notice) => notices.push(notice) });
  expect(pattern).toMatchObject({ rule: 'Own', ruleFile: { name: 'Own' } });
  expect(notices).toEqual([expect.stringContaining('init.lua')]);
});

test('of several patterns in a zip, one is picked by the end of its path', async () => {
  const zip = zipOf({ 'a/p.rle': 'o!', 'b/p.rle': '2o!', 'b/q.rle': '3o!' });
  await expect(openPattern(zip)).rejects.toThrow('a/p.rle, b/p.rle, b/q.rle');
  await expect(openPattern(zip, { entry: 'p.rle' })).rejects.toThrow('2 patterns');
  await expect(openPattern(zip, { entry: 'r.rle' })).rejects.toThrow('no pattern');
  expect((await openPattern(zip, { entry: 'b/p.rle' })).cells.population).toBe(2n);
  expect((await openPattern(zip, { entry: 'q.rle' })).cells.population).toBe(3n);
  await expect(openPattern(zipOf({ 'a.lua': '' }))).rejects.toThrow('scripts are never run');
  await expect(openPattern(zip.subarray(0, 50))).rejects.toThrow('damaged');
});

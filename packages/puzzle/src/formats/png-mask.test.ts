import { deflateSync } from 'node:zlib';
import { crc32 } from '@lab/core';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { generatePuzzle, Random } from '../index';
import { parseMask } from './mask';

// The pass of an interlaced picture that each pixel of an 8×8 tile is in.
const PASS_OF = ['16462646', '77777777', '56565656', '77777777', '36463646', '77777777', '56565656', '77777777'];

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
  return [...bytesOf([data.length], 32), ...body, ...bytesOf([crc32(body) >>> 0], 32)];
}

function bytesOf(numbers, depth) {
  const bits = numbers.map((number) => number.toString(2).padStart(depth, '0')).join('');
  return (bits.match(/.{1,8}/g) ?? []).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2));
}

/** A plain PNG writer, since fast-png does not write every kind. */
function picture(shape, { type, depth, ink, ground, palette, clear }, isInterlaced = false) {
  const passes = isInterlaced ? [...'1234567'] : [undefined];
  const rows = passes.flatMap((pass) =>
    shape.flatMap((flags, y) => {
      const taken = flags.filter((_, x) => !pass || PASS_OF[y % 8][x % 8] === pass);
      const samples = taken.flatMap((isInk) => (isInk ? ink : ground));
      return taken.length > 0 ? [0, ...bytesOf(samples, depth)] : [];
    }),
  );
  const packed = deflateSync(Uint8Array.from(rows));
  return Uint8Array.from([
    ...Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    ...chunk('IHDR', [...bytesOf([shape[0].length, shape.length], 32), depth, type, 0, 0, Number(isInterlaced)]),
    ...(palette ? chunk('PLTE', palette) : []),
    ...(clear ? chunk('tRNS', bytesOf(clear, palette ? 8 : 16)) : []),
    ...chunk('IDAT', packed.subarray(0, 5)),
    ...chunk('IDAT', packed.subarray(5)),
    ...chunk('IEND', []),
  ]);
}

const KINDS = [1, 2, 4, 8, 16].flatMap((depth) => {
  const full = 2 ** depth - 1;
  const [dark, light] = [Math.floor(full / 3), Math.ceil((2 * full) / 3)];
  const grey = [
    { type: 0, ink: [dark], ground: [light] },
    { type: 0, ink: [full], ground: [0], clear: [0] },
  ];
  const indexed = [
    { type: 3, ink: [1], ground: [0], palette: [255, 255, 200, 0, 0, 80] },
    { type: 3, ink: [1], ground: [0], palette: [0, 0, 0, 255, 255, 255], clear: [0] },
  ];
  const deep = [
    { type: 2, ink: [full, 0, 0], ground: [full, full, 0] },
    { type: 2, ink: [full, 0, 0], ground: [full, full, 0], palette: [255, 255, 255] },
    { type: 2, ink: [0, 0, 0], ground: [0, 0, 1], clear: [0, 0, 1] },
    { type: 4, ink: [full, full], ground: [full, 0] },
    { type: 6, ink: [0, 0, 0, light], ground: [0, 0, 0, dark] },
  ];
  return [...grey, ...(depth <= 8 ? indexed : []), ...(depth >= 8 ? deep : [])].map((kind) => ({ ...kind, depth }));
});
const GREY = { type: 0, depth: 8, ink: [0], ground: [255] };

test.each(KINDS)('a small picture has a pixel for each cell: %j', (kind) => {
  const random = new Random(kind.depth);
  for (const [width, height] of [
    [2, 2],
    [3, 9],
    [8, 8],
    [19, 13],
  ]) {
    const shape = Array.from({ length: height }, () => Array.from({ length: width }, () => random.random() < 0.5));
    // Two corners keep the margins from being cut, and a third shows the background.
    [shape[0][0], shape[0][width - 1], shape[height - 1][width - 1]] = [true, false, true];
    expect(parseMask(picture(shape, kind))).toEqual(shape);
    expect(parseMask(picture(shape, kind, true))).toEqual(shape);
  }
});

test('the margins of a picture are cut', () => {
  expect(parseMask(picture([Array(4).fill(false), [false, true, true, false]], GREY))).toEqual([[true, true]]);
});

test('a large picture keeps its proportions, and is sized to the list', () => {
  const data = Uint8Array.from({ length: 120 * 60 }, (_, at) => (at % 120 >= 60 && at < 120 * 30 ? 255 : 0));
  const shape = parseMask(encode({ width: 120, height: 60, channels: 1, data }));
  const { grid } = generatePuzzle(['abcdefghijklmnopqrst', 'cat'], { shape }, new Random(1));
  expect(grid.map((cells) => cells.join('').length)).toEqual([...Array(5).fill(10), ...Array(5).fill(20)]);
});

test('a blank, damaged or enormous picture is refused', () => {
  expect(() => parseMask(picture([[false]], GREY))).toThrow('no dark parts');
  for (const bytes of [
    picture([[true, false]], GREY),
    picture([[true, false]], { ...GREY, depth: 1, ground: [1] }, true),
  ]) {
    for (let length = 4; length < bytes.length - 12; length++) {
      expect(() => parseMask(bytes.slice(0, length))).toThrow('damaged or cut short');
    }
  }
  expect(() => parseMask(picture([[true]], GREY).fill(1, 17, 24))).toThrow('limit of 25,000,000 pixels');
});

// The blocks that a GIF file is made of, as the GIF89a specification lays them out.
import { concatBytes } from '@lab/core';
import type { Canvas } from '../canvas';
import type { Rectangle } from '../raster';

const EXTENSION = 0x21;
const APPLICATION = 0xff;
const GRAPHIC_CONTROL = 0xf9;
const IMAGE_DESCRIPTOR = 0x2c;
const END_OF_BLOCK = 0;
/** The screen's flags for "a colour table follows, with 8 bits a channel". Its size goes in the lowest three bits. */
const HAS_COLOR_TABLE = 0xf0;
/** A frame's flags for "the next frame is drawn over this one", or "it is wiped first", and "one colour is transparent". */
const DISPOSALS = { leave: 4, wipe: 8 } as const;
const HAS_TRANSPARENCY = 1;
const LONGEST_DELAY = 0xffff;

/** The last byte of the file. */
export const TRAILER = 0x3b;

function ascii(text: string): number[] {
  return [...text].map((character) => character.charCodeAt(0));
}

/** Numbers of 16 bits, low byte first. */
function words(...values: number[]): number[] {
  return values.flatMap((value) => [value & 255, value >> 8]);
}

/** Bytes with their count in front. */
function counted(...bytes: number[]): number[] {
  return [bytes.length, ...bytes];
}

/** Netscape's extension, without which a GIF plays once. 1 announces the number of repeats, and 0 repeats means for ever. */
function loop(plays: number | undefined): number[] {
  if (plays === 1) return [];
  const repeats = counted(1, ...words(plays === undefined ? 0 : plays - 1));
  return [EXTENSION, APPLICATION, ...counted(...ascii('NETSCAPE2.0')), ...repeats, END_OF_BLOCK];
}

/** All that comes before the first frame: the size, a table of `2 ** symbolBits` colours, and the request to loop. */
export function header({ width, height, colors, style }: Canvas, symbolBits: number): Uint8Array {
  const backgroundColor = 0;
  const squarePixels = 0;
  const screen = [...words(width, height), HAS_COLOR_TABLE | (symbolBits - 1), backgroundColor, squarePixels];
  const table = Array.from({ length: 1 << symbolBits }, (_, index) => colors[index] ?? colors[0]);
  return new Uint8Array([...ascii('GIF89a'), ...screen, ...table.flat(), ...loop(style.plays)]);
}

/** What opens a frame, with zeros for its flags, delay, transparent colour and rectangle. It has no colour table. */
const FRAME_OPENING: Uint8Array = Uint8Array.from([
  ...[EXTENSION, GRAPHIC_CONTROL, ...counted(0, ...words(0), 0), END_OF_BLOCK],
  ...[IMAGE_DESCRIPTOR, ...words(0, 0, 0, 0), 0],
]);
/** Where those lie in it. */
const AT = { flags: 3, delay: 4, transparent: 6, left: 9, top: 11, width: 13, height: 15 } as const;

/** One frame, which covers `area`. Its time is rounded to hundredths of a second. */
export function image(
  area: Rectangle,
  milliseconds: number,
  transparent: number | undefined,
  data: Uint8Array,
  disposal: keyof typeof DISPOSALS = 'leave',
): Uint8Array {
  const bytes = concatBytes([FRAME_OPENING, data]);
  const fields = new DataView(bytes.buffer);
  fields.setUint8(AT.flags, DISPOSALS[disposal] | (transparent === undefined ? 0 : HAS_TRANSPARENCY));
  fields.setUint16(AT.delay, Math.min(LONGEST_DELAY, Math.round(milliseconds / 10)), true);
  fields.setUint8(AT.transparent, transparent ?? 0);
  fields.setUint16(AT.left, area.left, true);
  fields.setUint16(AT.top, area.top, true);
  fields.setUint16(AT.width, area.right - area.left, true);
  fields.setUint16(AT.height, area.bottom - area.top, true);
  return bytes;
}

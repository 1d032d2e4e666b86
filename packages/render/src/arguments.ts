// Checks of what callers pass in, who may have no type checker. Each error names the argument.
import { checkArgument, checkObject, ValueError } from '@lab/core';
import { conform, fields, flag, optionsParser, satisfying, text, wholeNumber } from '@lab/core/options';
import * as v from 'valibot';
import { parseBackground, parseColor, type Rgb } from './color';
import { type Frame, MAX_FPS, MAX_PLAYS, MAX_SIDE, type Style } from './frame';

/** Leaves room for the grid, two inks and transparency among a GIF's 256 colours. */
const MAX_PALETTE = 252;
/** Past the safe numbers, adding 1 changes nothing, and painting would never reach the end of a row. */
const MAX_OFFSET: number = Number.MAX_SAFE_INTEGER / 2;
const SMALLEST_GRIDDED_CELL = 2;

/** A style that has been checked, with its colours read. */
export interface ParsedStyle extends Omit<Style, 'palette' | 'gridColor'> {
  palette: Rgb[];
  gridColor: Rgb | undefined;
  /** Whether the background is. */
  isTransparent: boolean;
}

function numberThat(holds: (value: number) => boolean, expected: string): v.GenericSchema<unknown, number> {
  return satisfying((value) => typeof value === 'number' && holds(value), expected);
}

const PALETTE_EXPECTED: string = `an array of 1 to ${MAX_PALETTE} colours`;
const side: v.GenericSchema<unknown, number> = wholeNumber(1, MAX_SIDE);
const offset: v.GenericSchema<unknown, number> = numberThat(
  (pixels) => Math.abs(pixels) <= MAX_OFFSET,
  'a number of pixels',
);

const parseStyleOptions: (style: Style) => Style = optionsParser<Style>(
  {
    palette: v.pipe(
      v.array(text, PALETTE_EXPECTED),
      v.minLength(1, PALETTE_EXPECTED),
      v.maxLength(MAX_PALETTE, PALETTE_EXPECTED),
    ),
    cellSize: wholeNumber(1),
    gridColor: text,
    hexagons: flag,
    letters: v.array(v.nullish(text, ''), 'an array of characters'),
    size: v.object({ width: side, height: side }, 'a width and a height in pixels'),
    captionHeight: wholeNumber(0, MAX_SIDE),
    fps: numberThat((fps) => fps > 0 && fps <= MAX_FPS, `above 0 and up to ${MAX_FPS} frames a second`),
    plays: wholeNumber(1, MAX_PLAYS),
    title: text,
  },
  ['palette', 'cellSize'],
);

const FRAME: v.GenericSchema = fields({
  width: wholeNumber(0),
  height: wholeNumber(0),
  cells: satisfying<Uint8Array>((cells) => ArrayBuffer.isView(cells) || Array.isArray(cells), 'a Uint8Array'),
  offsetX: v.nullish(offset),
  offsetY: v.nullish(offset),
  cellSize: v.nullish(wholeNumber(1)),
  gridlines: v.nullish(flag),
  caption: v.nullish(text),
  // An infinite time is the longest that the format can hold.
  milliseconds: v.nullish(v.number('a number')),
} satisfies Record<keyof Frame, v.GenericSchema>);

function checkRoomForGrid(name: string, cellSize: number): void {
  checkArgument(cellSize >= SMALLEST_GRIDDED_CELL, name, `${SMALLEST_GRIDDED_CELL} or more with grid lines`, cellSize);
}

export function parseStyle(given: Style): ParsedStyle {
  checkObject('style', given);
  const style = parseStyleOptions(given);
  if (style.gridColor) checkRoomForGrid('style.cellSize', style.cellSize);
  const [first, ...others] = style.palette;
  const { color: background, isTransparent } = parseBackground(first, 'palette');
  return {
    ...style,
    palette: [background, ...others.map((color) => parseColor(color, 'palette'))],
    isTransparent,
    gridColor: style.gridColor ? parseColor(style.gridColor, 'gridColor') : undefined,
  };
}

/** Whether every byte is below `limit`. Four are tried at once: with `256 - limit` added, one that is not carries over. */
function areAllBelow(bytes: Uint8Array, limit: number): boolean {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const added = (256 - limit) * 0x00010001;
  let sums = 0;
  for (let at = bytes.length - 4; at >= 0; at -= 4) {
    const word = words.getInt32(at, true);
    sums |= ((word & 0x00ff00ff) + added) | (((word >> 8) & 0x00ff00ff) + added);
  }
  return (sums & 0x01000100) === 0 && bytes.subarray(0, 3).every((byte) => byte < limit);
}

function checkCells(cells: ArrayLike<number>, colors: number): void {
  if (cells instanceof Uint8Array && areAllBelow(cells, colors)) return;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    // A boolean passes for 0 or 1.
    const isIndex = typeof cell === 'boolean' || (Number.isInteger(cell) && cell >= 0);
    if (!isIndex) checkArgument(false, `frame.cells[${index}]`, 'an index into the palette', cell);
    if (cell >= colors) throw new ValueError(`a cell has colour ${cell}, but the palette has only ${colors}`);
  }
}

export function checkFrame(frame: Frame, style: ParsedStyle): void {
  conform('frame', FRAME, frame);
  const { width, height, cells, cellSize, gridlines } = frame;
  if (cells.length !== width * height) {
    throw new ValueError(`a frame of ${width}x${height} cannot have ${cells.length} cells`);
  }
  checkCells(cells, style.palette.length);
  if (cellSize && style.gridColor && gridlines !== false) checkRoomForGrid('frame.cellSize', cellSize);
}

/** A caller's frames, each of which is at least an object. */
export function* givenFrames(frames: Iterable<Frame>): Generator<Frame> {
  checkArgument(typeof frames?.[Symbol.iterator] === 'function', 'frames', 'an array or another iterable', frames);
  for (const frame of frames) {
    checkObject('frame', frame);
    yield frame;
  }
}

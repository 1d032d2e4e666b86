// Checks of what callers pass in, who may have no type checker. Each error names the argument.
import { checkArgument, checkObject, checkString, ValueError } from '@lab/core';
import type { Frame, Style } from './frame';

/** Leaves room for the grid, two inks and transparency among a GIF's 256 colours. */
const MAX_PALETTE = 252;

function isLeftOut(value: unknown): boolean {
  return value === undefined || value === null;
}

function checkOptionalNumber(name: string, value: unknown): void {
  checkArgument(isLeftOut(value) || Number.isFinite(value), name, 'a number', value);
}

function checkCount(name: string, value: number): void {
  checkArgument(Number.isInteger(value) && value >= 0, name, 'a whole number of 0 or more', value);
}

/** A `Uint8Array` can hold nothing but indexes, and other lists are looked through. */
function checkIndexes(cells: ArrayLike<number>): void {
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    // A boolean passes for 0 or 1.
    const isIndex = typeof cell === 'boolean' || (Number.isInteger(cell) && cell >= 0);
    if (!isIndex) checkArgument(false, `frame.cells[${index}]`, 'an index into the palette', cell);
  }
}

export function checkStyle(style: Style): void {
  checkObject('style', style);
  const { palette, cellSize, gridColor, letters, size, fps } = style;
  checkArgument(Array.isArray(palette), 'style.palette', 'an array of colours', palette);
  if (palette.length < 1 || palette.length > MAX_PALETTE) {
    throw new ValueError(`a palette has 1 to ${MAX_PALETTE} colours, not ${palette.length}`);
  }
  for (const [index, color] of palette.entries()) checkString(`style.palette[${index}]`, color);
  if (gridColor) checkString('style.gridColor', gridColor);
  const leastCell = gridColor ? 2 : 1;
  const cellRange = `a whole number of ${leastCell} or more${gridColor ? ' with grid lines' : ''}`;
  checkArgument(Number.isInteger(cellSize) && cellSize >= leastCell, 'style.cellSize', cellRange, cellSize);
  for (const index of palette.keys()) {
    if (letters?.[index]) checkString(`style.letters[${index}]`, letters[index]);
  }
  if (size) checkObject('style.size', size);
  checkOptionalNumber('style.size.width', size?.width);
  checkOptionalNumber('style.size.height', size?.height);
  checkOptionalNumber('style.fps', fps);
}

export function checkFrame(frame: Frame): void {
  checkObject('frame', frame);
  const { width, height, cells, caption, milliseconds } = frame;
  checkCount('frame.width', width);
  checkCount('frame.height', height);
  checkArgument(ArrayBuffer.isView(cells) || Array.isArray(cells), 'frame.cells', 'a Uint8Array', cells);
  if (cells.length !== width * height) {
    throw new ValueError(`a frame of ${width}x${height} cannot have ${cells.length} cells`);
  }
  if (!(cells instanceof Uint8Array)) checkIndexes(cells);
  for (const name of ['offsetX', 'offsetY'] as const) {
    const offset = frame[name] ?? 0;
    // Past the safe numbers, adding 1 changes nothing, and painting would never reach the end of a row.
    const isSafe = typeof offset === 'number' && Math.abs(offset) <= Number.MAX_SAFE_INTEGER / 2;
    checkArgument(isSafe, `frame.${name}`, 'a number of pixels', offset);
  }
  if (!isLeftOut(caption)) checkString('frame.caption', caption);
  // An infinite time is the longest that a GIF can hold.
  if (milliseconds !== Infinity) checkOptionalNumber('frame.milliseconds', milliseconds);
}

export function checkFrames(frames: Iterable<Frame>): void {
  checkArgument(typeof frames?.[Symbol.iterator] === 'function', 'frames', 'an array or another iterable', frames);
}

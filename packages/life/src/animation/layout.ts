// From the cells that should be seen to a picture of a fitting size.
import { LabError } from '@lab/core';
import type { Bounds } from '../cells/bounds';
import { type AnimationOptions, MAX_SIDE } from './options';

const USUAL_SIDE = 480;
/** Up to this many cells still get a pixel each, rather than a picture half the size. */
const MOST_UNZOOMED = 720;
const LEAST_CELL_FOR_GRID = 6;
/** Pixels for a generation and a population of five digits each. */
const LEAST_LABEL_WIDTH = 140;
/** A wide view is made at least this share as high. */
const LEAST_HEIGHT = 0.4;

export interface Layout {
  /** The cells in the picture, counting those that are cut by its edge. */
  view: Bounds;
  /** The picture is drawn in squares of `cellSize` pixels, each of which stands for `scale` cells a side. */
  cellSize: number;
  scale: number;
  hasGrid: boolean;
  /** In pixels. */
  size: { width: number; height: number };
}

function zoomFor(width: number, height: number, { cell, size }: AnimationOptions): [cellSize: number, scale: number] {
  if (cell) return [cell, 1];
  if (size) {
    const fit = Math.min(size.width / width, size.height / height);
    return fit >= 1 ? [Math.floor(fit), 1] : [1, Math.ceil(1 / fit)];
  }
  const longest = Math.max(width, height);
  return longest <= MOST_UNZOOMED ? [Math.round(USUAL_SIDE / longest), 1] : [1, Math.round(longest / USUAL_SIDE)];
}

/** A view that is not `isExact` may grow, to give the picture a better shape. */
export function layOut(wanted: Bounds, isExact: boolean, options: AnimationOptions): Layout {
  const width = Number(wanted.width);
  const height = Number(wanted.height);
  if (Math.max(width, height) > 1e100) throw new LabError('too-large', 'a view is limited to 1e100 cells a side');
  const [cellSize, scale] = zoomFor(width, height, options);
  const hasGrid =
    options.gridlines !== false && cellSize >= (options.gridlines || options.gridColor ? 3 : LEAST_CELL_FOR_GRID);

  let columns = Math.ceil(width / scale);
  let rows = Math.ceil(height / scale);
  if (options.size) {
    [columns, rows] = [Math.ceil(options.size.width / cellSize), Math.ceil(options.size.height / cellSize)];
  } else if (!isExact && !options.cell) {
    // Adding as much on each side keeps the pattern in the middle.
    const grown = (count: number, least: number): number => count + 2 * Math.max(0, Math.round((least - count) / 2));
    columns = grown(columns, USUAL_SIDE / cellSize);
    rows = grown(rows, columns * LEAST_HEIGHT);
  }
  if (options.label && !options.size) columns = Math.max(columns, Math.ceil(LEAST_LABEL_WIDTH / cellSize));
  const size = options.size ?? {
    width: columns * cellSize + Number(hasGrid),
    height: rows * cellSize + Number(hasGrid),
  };
  if (Math.max(size.width, size.height) > MAX_SIDE) {
    const problem = `a picture of ${size.width}x${size.height} is past the limit of ${MAX_SIDE} pixels a side`;
    throw new LabError('too-large', `${problem}; choose smaller cells or a smaller view`);
  }
  const across = BigInt(columns) * BigInt(scale);
  const down = BigInt(rows) * BigInt(scale);
  const view = {
    x: wanted.x - (across - wanted.width) / 2n,
    y: wanted.y - (down - wanted.height) / 2n,
    width: across,
    height: down,
  };
  return { view, cellSize, scale, hasGrid, size };
}

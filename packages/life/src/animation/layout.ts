// From the cells that should be seen to a picture of a fitting size.
import { LabError, ValueError } from '@lab/core';
import type { Bounds } from '../cells/bounds';
import type { Lattice } from './lattice';
import { type AnimationOptions, isTransparent, MAX_SIDE, MAX_VIEW } from './options';

const USUAL_SIDE = 480;
/** Up to this many cells still get a pixel each, rather than a picture half the size. */
export const MOST_UNZOOMED = 720;
const LEAST_CELL_FOR_GRID = 6;
/** Pixels for a generation and a population of five digits each. */
export const LEAST_LABEL_WIDTH = 140;
/** Of a label in the smallest letters. A larger picture gets a multiple. */
const LABEL_HEIGHT = 13;
/** A wide view is made at least this many pixels high. */
const LEAST_HEIGHT = 192;
/** From afar, a view that is this many times as wide as high gets twice the usual width. */
const STRIP_LENGTH = 8;

/** The picture is drawn in squares of `cellSize` pixels, each of which stands for `scale` cells a side. */
export interface Zoom {
  cellSize: number;
  scale: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Layout extends Zoom {
  /** The cells in the picture, counting those that are cut by its edge. */
  view: Bounds;
  hasGrid: boolean;
  /** In pixels. */
  size: Size;
}

function zoomFor(width: number, height: number, { cell, size }: AnimationOptions): Zoom {
  if (cell) return { cellSize: cell, scale: 1 };
  if (size) {
    const fit = Math.min(size.width / width, size.height / height);
    return fit >= 1 ? { cellSize: Math.floor(fit), scale: 1 } : { cellSize: 1, scale: Math.ceil(1 / fit) };
  }
  const longest = Math.max(width, height);
  if (longest <= MOST_UNZOOMED) return { cellSize: Math.round(USUAL_SIDE / longest), scale: 1 };
  const side = width > STRIP_LENGTH * height ? 2 * USUAL_SIDE : USUAL_SIDE;
  return { cellSize: 1, scale: Math.round(longest / side) };
}

/** The largest zoom with no more than so many pixels to a cell. */
export function zoomOf(pixels: number, isHexagonal: boolean): Zoom {
  if (pixels < 1) return { cellSize: 1, scale: Math.ceil(1 / pixels - 1e-9) };
  const cellSize = Math.floor(pixels + 1e-9);
  return { cellSize: isHexagonal && cellSize > 3 ? cellSize - (cellSize % 2) : cellSize, scale: 1 };
}

function hasGridAt(cellSize: number, options: AnimationOptions): boolean {
  const { gridlines, gridColor } = options;
  if (gridlines === false) return false;
  return gridlines || gridColor ? cellSize >= 3 : cellSize >= LEAST_CELL_FOR_GRID && !isTransparent(options);
}

/** The height of the band that a label takes from a picture of this size. */
export function labelHeightIn({ width, height }: Size): number {
  if (height <= LABEL_HEIGHT) {
    throw new ValueError(`a picture with a label must be more than ${LABEL_HEIGHT} pixels high`, { option: 'size' });
  }
  return LABEL_HEIGHT * Math.max(1, Math.min(Math.ceil(width / USUAL_SIDE), Math.floor(height / LABEL_HEIGHT / 6)));
}

/** A view of so many squares, with `wanted` in its middle. */
function viewAround(wanted: Bounds, columns: number, rows: number, scale: number): Bounds {
  const width = BigInt(columns) * BigInt(scale);
  const height = BigInt(rows) * BigInt(scale);
  return { x: wanted.x - (width - wanted.width) / 2n, y: wanted.y - (height - wanted.height) / 2n, width, height };
}

/** A picture whose size and zoom are settled, with `wanted` in its middle. */
export function layOutAt(wanted: Bounds, zoom: Zoom, size: Size, lattice: Lattice, options: AnimationOptions): Layout {
  const { cellSize, scale } = zoom;
  const columns = Math.ceil(size.width / cellSize);
  const rows = Math.ceil(size.height / lattice.rowHeight(cellSize));
  return {
    view: viewAround(wanted, columns, rows, scale),
    cellSize,
    scale,
    hasGrid: hasGridAt(cellSize, options),
    size,
  };
}

/** A view that is not `isExact` may grow, to give the picture a better shape. */
export function layOut(wanted: Bounds, isExact: boolean, lattice: Lattice, options: AnimationOptions): Layout {
  const width = Number(wanted.width);
  const height = Number(wanted.height);
  if (Math.max(width, height) > MAX_VIEW) throw new LabError('too-large', 'a view is limited to 1e100 cells a side');
  const zoom = zoomFor(width, height, options);
  // Hexagons are symmetric only at an even width.
  if (lattice.isHexagonal && !options.cell && zoom.cellSize > 3) zoom.cellSize -= zoom.cellSize % 2;
  if (options.size) return layOutAt(wanted, zoom, options.size, lattice, options);

  const { cellSize, scale } = zoom;
  let columns = Math.ceil(width / scale);
  let rows = Math.ceil(height / scale);
  if (!isExact && !options.cell) {
    // Adding as much on each side keeps the pattern in the middle.
    const grown = (count: number, least: number): number => count + 2 * Math.max(0, Math.round((least - count) / 2));
    columns = grown(columns, USUAL_SIDE / cellSize);
    rows = grown(rows, LEAST_HEIGHT / cellSize);
  }
  if (options.label) columns = Math.max(columns, Math.ceil(LEAST_LABEL_WIDTH / cellSize));
  const hasGrid = hasGridAt(cellSize, options);
  const size = {
    width: columns * cellSize + Number(hasGrid),
    height: rows * lattice.rowHeight(cellSize) + Number(hasGrid),
  };
  if (Math.max(size.width, size.height) > MAX_SIDE) {
    const problem = `a picture of ${size.width}x${size.height} is past the limit of ${MAX_SIDE} pixels a side`;
    throw new LabError('too-large', `${problem}; choose smaller cells or a smaller view`, { option: 'cell' });
  }
  return { view: viewAround(wanted, columns, rows, scale), cellSize, scale, hasGrid, size };
}

// What the camera sees at one moment, and the frame that shows it.
import type { Bounds } from '../../cells/bounds';
import { floorDivide, movedBy } from '../geometry';
import type { Lattice, Shift } from '../lattice';
import type { Layout } from '../layout';

/** A frame for @lab/render. */
export interface AnimationFrame {
  width: number;
  height: number;
  cells: Uint8Array;
  offsetX: number;
  offsetY: number;
  /** Given where the camera has drawn back from the style's. */
  cellSize?: number;
  gridlines?: boolean;
  caption?: string;
  milliseconds?: number;
}

export interface Shot {
  layout: Layout;
  /** The cells of the picture that the frame holds, and its size in squares. */
  view: Bounds;
  width: number;
  height: number;
  /** The pixels of them that are cut off the left and the top. */
  offsetX: number;
  offsetY: number;
}

/** Divides a move along one axis into whole cells and pixels more. */
function inCellsAndPixels(distance: bigint, per: bigint, side: number): [cells: bigint, pixels: number] {
  const pixels = floorDivide(distance * BigInt(side), per);
  const cells = floorDivide(pixels, BigInt(side));
  return [cells, Number(pixels - cells * BigInt(side))];
}

/** The shot of a camera that has moved by `shift`, if it moves at all. */
export function aim(layout: Layout, lattice: Lattice, shift?: Shift): Shot {
  const { cellSize, scale } = layout;
  const rowHeight = lattice.rowHeight(cellSize);
  const { x = 0n, y = 0n, per = 1n } = shift ?? {};
  let [columns, offsetX] = inCellsAndPixels(x, per, cellSize);
  let [rows, offsetY] = inCellsAndPixels(y, per, rowHeight);
  // A camera between two cells sees part of one more.
  let extra = shift && scale === 1 ? 1n : 0n;
  if (lattice.isHexagonal && scale === 1) {
    // Hexagons reach in from beyond the edges, and the frame's first row has to be an even one.
    const above = 2n - ((layout.view.y + rows) & 1n);
    columns -= 1n;
    rows -= above;
    offsetX += cellSize;
    offsetY += Number(above) * rowHeight;
    extra = 4n;
  }
  const moved = movedBy(layout.view, columns, rows);
  const view = { ...moved, width: moved.width + extra, height: moved.height + extra };
  const [width, height] = [view.width, view.height].map((side) => Number(side / BigInt(scale)));
  return { layout, view, width, height, offsetX, offsetY };
}

function pick(squares: Uint8Array, columns: Int32Array, pixels: Uint8Array): void {
  for (let x = 0; x < columns.length; x++)
    if (columns[x] >= 0 && columns[x] < squares.length) pixels[x] = squares[columns[x]];
}

/** The squares of `shot` as a camera sees them that is `share` of the way back from the `closer` view. A pixel each. */
export function partWayBack(cells: Uint8Array, shot: Shot, closer: Layout, share: number): AnimationFrame {
  const { size, cellSize, scale } = shot.layout;
  // The zoom changes by the same factor in each frame, and the corner moves in step with the width that is seen.
  const [near, far] = [closer.scale / closer.cellSize / scale, 1 / cellSize];
  const squaresPerPixel = near * (far / near) ** share;
  const rest = (far - squaresPerPixel) / (far - near) / scale;
  const squaresAlong = (corner: bigint, pixels: number): Int32Array =>
    new Int32Array(pixels).map((_, pixel) => Math.floor(Number(corner) * rest + (pixel + 0.5) * squaresPerPixel));
  const columns = squaresAlong(closer.view.x - shot.view.x, size.width);
  const rows = squaresAlong(closer.view.y - shot.view.y, size.height);
  const pixels = new Uint8Array(size.width * size.height);
  for (let y = 0; y < size.height; y++) {
    const [row, start] = [rows[y], y * size.width];
    if (row === rows[y - 1]) pixels.copyWithin(start, start - size.width, start);
    else if (row >= 0) pick(cells.subarray(row * shot.width, (row + 1) * shot.width), columns, pixels.subarray(start));
  }
  return { ...size, cells: pixels, offsetX: 0, offsetY: 0, cellSize: 1, gridlines: false };
}

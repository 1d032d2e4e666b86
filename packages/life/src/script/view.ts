// Where a script's camera is.
import type { Bounds } from '../cells/bounds';
import type { Script, Velocity, Waypoint } from './script';
import { legAt, type Moment } from './time';

/** The share of the picture's sides that fitted cells take, and the most pixels that each gets. */
const FITTED_SHARE = 0.9;
const LARGEST_FITTED = 32;

/** A point of the plane, which lies `x` and `y` cells from a cell's corner. It is exact however far out that cell is. */
export interface Spot {
  cell: { x: bigint; y: bigint };
  x: number;
  y: number;
}

/** The spot in the middle of a picture, and the pixels to a cell's side. */
export interface View extends Spot {
  zoom: number;
}

export interface Size {
  width: number;
  height: number;
}

export function middleSpot({ x, y, width, height }: Bounds): Spot {
  return { cell: { x: x + width / 2n, y: y + height / 2n }, x: Number(width % 2n) / 2, y: Number(height % 2n) / 2 };
}

/** The spot after it has moved for some generations. */
export function carried({ cell, x, y }: Spot, velocity: Velocity | undefined, generations: bigint): Spot {
  if (!velocity) return { cell, x, y };
  const { per } = velocity;
  const [dx, dy] = [velocity.x * generations, velocity.y * generations];
  return {
    cell: { x: cell.x + dx / per, y: cell.y + dy / per },
    x: x + Number(dx % per) / Number(per),
    y: y + Number(dy % per) / Number(per),
  };
}

/** In cells. */
export function offsetBetween(from: Spot, to: Spot): { x: number; y: number } {
  return { x: Number(to.cell.x - from.cell.x) + to.x - from.x, y: Number(to.cell.y - from.cell.y) + to.y - from.y };
}

/** The zoom at which a rectangle just fills a picture. */
function zoomToFill({ width, height }: Bounds, size: Size): number {
  return Math.min(size.width / Number(width), size.height / Number(height));
}

function fitted(bounds: Bounds, size: Size): View {
  return { ...middleSpot(bounds), zoom: Math.min(LARGEST_FITTED, FITTED_SHARE * zoomToFill(bounds, size)) };
}

/** A move, `share` of the way through its time. Unless it is linear, it starts and ends gently. */
export function between(from: View, to: View, share: number, isLinear: boolean = false): View {
  if (share >= 1) return to;
  const eased = isLinear ? share : share * share * (3 - 2 * share);
  const { x, y } = offsetBetween(from, to);
  return { ...from, x: from.x + eased * x, y: from.y + eased * y, zoom: from.zoom * (to.zoom / from.zoom) ** eased };
}

/** `first` is the frame of the pattern at its start, and `live` holds its cells at this moment, if it has any. */
export function viewAt(script: Script, moment: Moment, first: Bounds, live: Bounds | null, size: Size): View {
  const whole = fitted(first, size);
  const viewOf = ({ x = 0, y = 0, zoom = whole.zoom, fits }: Waypoint): View => {
    if (fits) return live ? fitted(live, size) : whole;
    return { ...carried({ ...whole, x: whole.x + x, y: whole.y + y }, script.track, moment.generation), zoom };
  };
  const { from, to, share } = legAt(script, moment);
  return between(viewOf(from), viewOf(to), share, to.isLinear);
}

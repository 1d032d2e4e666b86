// Sums on rectangles that several parts of a plan need.
import { type Bounds, widen } from '../cells/bounds';
import type { Box } from '../identify/shape';
import { greatest, least } from '../numbers';

export interface Point {
  x: bigint;
  y: bigint;
}

export function floorDivide(value: bigint, divisor: bigint): bigint {
  return (value - (value < 0n ? divisor - 1n : 0n)) / divisor;
}

export function boundsOfBox({ left, top, right, bottom }: Box): Bounds {
  return { x: BigInt(left), y: BigInt(top), width: BigInt(right - left + 1), height: BigInt(bottom - top + 1) };
}

export function boxOfBounds({ x, y, width, height }: Bounds): Box {
  return { left: Number(x), top: Number(y), right: Number(x + width - 1n), bottom: Number(y + height - 1n) };
}

/** The longer side. */
export function extentOf({ width, height }: Bounds): bigint {
  return greatest(width, height);
}

export function middleOf({ x, y, width, height }: Bounds): Point {
  return { x: x + width / 2n, y: y + height / 2n };
}

export function movedBy(bounds: Bounds, dx: bigint, dy: bigint): Bounds {
  return { ...bounds, x: bounds.x + dx, y: bounds.y + dy };
}

export function withMargin(bounds: Bounds): Bounds {
  return widen(bounds, 2n + extentOf(bounds) / 25n);
}

/** The part of `bounds` that lies in `limit`. They must overlap. */
export function clipped(bounds: Bounds, limit: Bounds): Bounds {
  const x = greatest(bounds.x, limit.x);
  const y = greatest(bounds.y, limit.y);
  const width = least(bounds.x + bounds.width, limit.x + limit.width) - x;
  return { x, y, width, height: least(bounds.y + bounds.height, limit.y + limit.height) - y };
}

/** Whether two rectangles of one size hold the same squares. */
export function areEqual(one: Uint8Array, other: Uint8Array): boolean {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return at === other.length;
}

/** The part of a box that moves by `dx` and `dy` which lies within `length` of its front. */
export function frontOf(box: Bounds, dx: bigint, dy: bigint, length: bigint): Bounds {
  const width = dx === 0n ? box.width : least(box.width, length);
  const height = dy === 0n ? box.height : least(box.height, length);
  return movedBy({ ...box, width, height }, dx > 0n ? box.width - width : 0n, dy > 0n ? box.height - height : 0n);
}

import { greatest, least } from '../numbers';

/** A rectangle of cells. x grows to the right and y downwards. */
export interface Bounds {
  readonly x: bigint;
  readonly y: bigint;
  readonly width: bigint;
  readonly height: bigint;
}

export function encloses(outer: Bounds, inner: Bounds): boolean {
  return (
    outer.x <= inner.x &&
    outer.y <= inner.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

export function union(a: Bounds, b: Bounds): Bounds {
  const x = least(a.x, b.x);
  const y = least(a.y, b.y);
  return {
    x,
    y,
    width: greatest(a.x + a.width, b.x + b.width) - x,
    height: greatest(a.y + a.height, b.y + b.height) - y,
  };
}

export function widen({ x, y, width, height }: Bounds, across: bigint, down: bigint = across): Bounds {
  return { x: x - across, y: y - down, width: width + 2n * across, height: height + 2n * down };
}

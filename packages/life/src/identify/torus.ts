import { Cells } from '../cells/cells';
import type { Grid } from '../rules/grid';

/** Where the widest empty band along a ring ends. */
function cutAfterWidestGap(places: number[], side: number): number {
  const sorted = [...new Set(places)].sort((a, b) => a - b);
  const gaps = sorted.map((place, index) => place - (index ? sorted[index - 1] : sorted[sorted.length - 1] - side));
  return sorted[gaps.indexOf(gaps.reduce((widest, gap) => Math.max(widest, gap)))];
}

/** The cells of a plain torus laid out flat, so that a ship that lies across an edge is in one piece. */
export function unrolled(cells: Cells, { width, height }: Grid): Cells {
  const list = [...cells].map(([x, y, state]) => [Number(x), Number(y), state]);
  const [left, top] = [width, height].map((side, axis) =>
    cutAfterWidestGap(
      list.map((cell) => cell[axis]),
      side,
    ),
  );
  return Cells.from(
    list.map(
      ([x, y, state]) => [width && x < left ? x + width : x, height && y < top ? y + height : y, state] as const,
    ),
  );
}

/** The shorter way round a ring; `side` is 0 for an endless one. */
export function shorterWay(distance: number, side: number): number {
  return side === 0 ? distance : distance - side * Math.round(distance / side);
}

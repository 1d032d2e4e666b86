import { Cells } from '../cells/cells';
import type { Grid } from '../grids/grid';

/** Where the widest empty band along a ring ends. */
function cutAfterWidestGap(places: number[], side: number): number {
  const sorted = [...new Set(places)].sort((a, b) => a - b);
  const gaps = sorted.map((place, index) => place - (index ? sorted[index - 1] : sorted[sorted.length - 1] - side));
  return sorted[gaps.indexOf(gaps.reduce((widest, gap) => Math.max(widest, gap)))];
}

/** The cells of a plain torus laid out flat, so that a ship that lies across an edge is in one piece. */
export function unrolled(cells: Cells, { width, height }: Grid): Cells {
  const list = [...cells].map(([x, y, state]) => [Number(x), Number(y), state]);
  const left = cutAfterWidestGap(
    list.map(([x]) => x),
    width,
  );
  const top = cutAfterWidestGap(
    list.map(([, y]) => y),
    height,
  );
  // What lies before a cut goes round to the far side. An endless side is 0, so nothing moves along it.
  return Cells.from(list.map(([x, y, state]) => [x < left ? x + width : x, y < top ? y + height : y, state] as const));
}

/** The shorter way round a ring; `side` is 0 for an endless one. */
export function shorterWay(distance: number, side: number): number {
  return side === 0 ? distance : distance - side * Math.round(distance / side);
}

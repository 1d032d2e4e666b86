// Single cells, and the lines and rectangles between them.
import { LabError } from '@lab/core';
import { type Bounds, union } from '../cells/bounds';
import { Cells } from '../cells/cells';

/** Where a cell lies. */
export interface Place {
  readonly x: bigint;
  readonly y: bigint;
}

const LONGEST_LINE = 1_000_000;

/** The rectangle that has these two cells in opposite corners. */
export function boundsBetween(one: Place, other: Place): Bounds {
  return union({ ...one, width: 1n, height: 1n }, { ...other, width: 1n, height: 1n });
}

/** The cells, all in one state, on straight lines from each place to the next. */
export function cellsAlong(path: readonly Place[], state: number): Cells {
  // The line is drawn near the origin, where numbers are exact, and then moved.
  const [first] = path;
  const corners = path.map(({ x, y }) => [Number(x - first.x), Number(y - first.y)]);
  const cells: [x: number, y: number, state: number][] = [[0, 0, state]];
  for (let index = 1; index < corners.length; index++) {
    const [fromX, fromY] = corners[index - 1];
    const [dx, dy] = [corners[index][0] - fromX, corners[index][1] - fromY];
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    if (cells.length + steps > LONGEST_LINE) throw new LabError('too-large', 'a line is at most 1,000,000 cells long');
    for (let step = 1; step <= steps; step++) {
      cells.push([fromX + Math.round((dx * step) / steps), fromY + Math.round((dy * step) / steps), state]);
    }
  }
  return Cells.from(cells).translate(first.x, first.y);
}

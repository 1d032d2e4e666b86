import { LabError } from '@lab/core';
import { type Bounds, union, widen } from '../cells/bounds';
import { drawBox } from '../formats/boxed';
import { frameOf, type Pattern } from '../pattern/pattern';
import { runnable } from '../pattern/settle';
import { generationsOf } from '../simulation/generations';

const MAX_BOX_CELLS = 25_000_000n;

function withinLimit(frame: Bounds): Bounds {
  if (frame.width * frame.height <= MAX_BOX_CELLS) return frame;
  throw new LabError('too-large', `a box of ${frame.width}x${frame.height} is past the limit of 25 million cells`);
}

/**
 * `generations` in the classic box. On a bounded grid the box is the grid; otherwise one box fits them all, with a
 * margin of a cell.
 */
export function* generationBoxes(pattern: Pattern, count: number = 1): Generator<string> {
  const first = runnable(pattern);
  const { grid } = first.rule;
  let frame = withinLimit(frameOf(first));
  if (!grid?.width || !grid.height) {
    for (const next of generationsOf(first, count)) {
      if (next.cells.bounds) frame = withinLimit(union(frame, frameOf(next)));
    }
    frame = widen(frame, grid?.width ? 0n : 1n, grid?.height ? 0n : 1n);
  }
  for (const next of generationsOf(first, count)) yield drawBox(next, frame);
}

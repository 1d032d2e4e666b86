// A likeness is a text or a picture in cells.
import type { Cells } from '../cells/cells';
import { type Direction, directed } from './direction';
import type { Pattern } from './pattern';
import { gridToFill, type PatternOptions, settle } from './settle';

/** The most cells a side to which a likeness is scaled. */
export const MOST_LIKENESS_SIDE = 8192;
/** Most likenesses dissolve in a few generations, so a film rests on the first for this long. */
const SECONDS_TO_READ = 2;

const DISSOLVING: Direction = { hold: SECONDS_TO_READ, stop: 100n, framed: 'start' };

interface Likeness {
  /** They lie in a rectangle of this size from (0, 0). */
  cells: Cells;
  width: number;
  height: number;
  name?: string;
  /** It is a picture cell for cell, perhaps of a pattern that is worth a film of its own. */
  isExact: boolean;
}

/** With `wrap` and no `grid`, the rectangle is the torus. */
export function settleLikeness({ cells, width, height, name, isExact }: Likeness, options: PatternOptions): Pattern {
  const grid = gridToFill({ width, height }, options);
  const pattern = settle({ cells, name, comments: [] }, { ...options, grid });
  return directed(pattern, isExact ? { hold: SECONDS_TO_READ } : DISSOLVING);
}

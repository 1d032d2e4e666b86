// A likeness is a text or a picture in cells.
import type { Cells } from '../cells/cells';
import { directed } from './direction';
import type { Pattern } from './pattern';
import { gridToFill, type PatternOptions, settle } from './settle';

/** The most cells a side to which a likeness is scaled. */
export const MOST_LIKENESS_SIDE = 8192;
/** Most likenesses dissolve in a few generations, so a film rests on the first for this long. */
const SECONDS_TO_READ = 2;

/** The pattern of cells that fill a rectangle from (0, 0). With `wrap` and no `grid`, that is its torus. */
export function settleLikeness(
  cells: Cells,
  size: { width: number; height: number },
  name: string | undefined,
  options: PatternOptions,
): Pattern {
  const draft = { cells, name, comments: [], size: [size.width, size.height] as [number, number] };
  return directed(settle(draft, { ...options, grid: gridToFill(size, options) }), { hold: SECONDS_TO_READ });
}

// What the stage's worker tells the page, besides the viewer's own frame.
import type { Grid, StateStyle } from '@lab/life/ui/patterns';
import type { Frame } from '@lab/viewer';
import type { Source } from '../state';

export interface PageFrame extends Frame {
  /** Only the first frame after a pattern is opened, or an edit is complete, has one. */
  description?: Description;
}

/** All that changes only when a pattern is opened or edited. */
export interface Description {
  source: Source;
  author: string | undefined;
  comments: readonly string[];
  /** Without the grid. */
  rule: string;
  grid: Grid | null;
  /** How each state is shown, from state 0 up. */
  states: StateStyle[];
  /** Of the earliest generation. */
  population: bigint;
}

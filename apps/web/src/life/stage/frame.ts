// What the page and the stage's worker tell each other. Lengths are in the screen's own pixels.

import type { Place, Point } from '@lab/life/editor';
import type { Bounds, Grid, StateStyle } from '@lab/life/ui/patterns';
import type { Source } from '../state';

/** The page's colours, each written `#rrggbb`. */
export interface Theme {
  background: string;
  alive: string;
  dying: string;
  trail: string;
}

export interface Display {
  width: number;
  height: number;
  /** The screen's pixels to one of CSS. */
  pixelRatio: number;
  theme: Theme;
  showsTrails: boolean;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** All that may change from one frame to the next, apart from the picture. */
export interface Status {
  generation: bigint;
  population: bigint;
  /** The earliest generation that can be shown, and the one that is being worked towards. */
  first: bigint;
  target: bigint;
  selection: Bounds | null;
  /** Where the keyboard draws and selects, once it has been used. */
  cursor: (Place & { state: number }) | null;
  canUndo: boolean;
  canRedo: boolean;
  isFollowing: boolean;
}

export interface Frame {
  /** A pixel for each square of the camera's sight, as in an `ImageData`. The page hands its buffer back for reuse. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
  columns: number;
  rows: number;
  /** The colour of all that the squares leave out. */
  background: string;
  corner: Point;
  side: number;
  board: Box | null;
  selection: Box | null;
  cursor: Box | null;
  status: Status;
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

export type Tool = 'move' | 'draw' | 'erase' | 'select';

/** How a ship moves. */
export interface Velocity {
  dx: number;
  dy: number;
  period: number;
}

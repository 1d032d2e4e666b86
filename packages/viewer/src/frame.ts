// What a player and its stage tell each other. Lengths are in the screen's own pixels.

import type { Bounds } from '@lab/life';

/** A place on the screen, from its top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** The colours of a rule that has none of its own, each written `#rrggbb`. */
export interface Theme {
  background: string;
  alive: string;
  dying: string;
  trail: string;
}

export const LIGHT: Theme = { background: '#ffffff', alive: '#1b2a41', dying: '#d9731a', trail: '#2563eb' };

/** The screen that a stage paints for. */
export interface Display {
  width: number;
  height: number;
  /** The screen's pixels to one of CSS. */
  pixelRatio: number;
  theme: Theme;
  showsTrails: boolean;
}

/** A rectangle on the screen, which may reach far beyond it. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A script's text on the cells. `x` and `y` are its middle. With no colour, it takes one that stands out. */
export interface Label {
  lines: string[];
  x: number;
  y: number;
  size: number;
  color: string | undefined;
  opacity: number;
}

/** How fast a pattern plays. */
export interface Pace {
  framesPerSecond: number;
  /** The generations from one frame to the next. */
  step: bigint;
}

/** All that may change from one frame to the next, apart from the picture. */
export interface Status {
  generation: bigint;
  population: bigint;
  /** The earliest generation that can be shown, and the one that is being worked towards. */
  first: bigint;
  target: bigint;
  /** Whether the camera follows the cells. While it is `searching`, it is finding out whether they are a ship. */
  following: 'off' | 'searching' | 'on';
  /** The pace that the pattern's script asks for, if it does. */
  pace?: Pace;
  /** Only a stage that edits has these. The cursor is where the keyboard draws and selects, once it has been used. */
  selection?: Bounds | null;
  cursor?: { x: bigint; y: bigint; state: number } | null;
  canUndo?: boolean;
  canRedo?: boolean;
}

/** One picture of a stage. */
export interface Frame {
  /** A pixel for each square of the camera's sight, as in an `ImageData`. A player hands its buffer back for reuse. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
  columns: number;
  rows: number;
  /** The colour of all that the squares leave out, and whether it is a dark one. */
  background: string;
  isDark: boolean;
  /** Where the first square lies, and a square's side. */
  corner: Point;
  side: number;
  /** The pattern's bounded grid, if it has one. */
  board: Box | null;
  selection?: Box | null;
  cursor?: Box | null;
  /** What the pattern's script says of grid lines, and its texts that are in view. */
  grid?: { isShown?: boolean; color?: string };
  labels?: Label[];
  status: Status;
  /** Whether playing has come to the script's `STOP`. */
  stops?: boolean;
  /** Why time has stopped short, as when memory ran out. */
  failure?: string;
  /** Anything else that the viewer should be told. */
  notice?: string;
}

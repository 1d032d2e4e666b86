import { callback, flag, oneOf, optionsParser, satisfying, text, vastNumber, wholeNumber } from '@lab/core/options';
import * as v from 'valibot';
import type { Area } from '../cells/cells';
import { THEMES } from './drawing/themes';

export const MAX_SIDE = 8192;
export const MAX_VIEW = 1e100;
const MAX_FRAMES = 100_000;
export const MAX_FPS = 50;
const MAX_STEP = 1e50;
const MAX_HOLD = 600;
const MAX_PLAYS = 65_535;

/** Gives the dots of a text, from their top left corner. */
export type Font = (text: string) => { dots: [x: number, y: number][]; width: number };

/** Whatever is left out is chosen to suit the pattern. */
export interface AnimationOptions {
  /** A frame for each generation shown; fewer only if the first comes round again. */
  frames?: number;
  /** Generations to pass before the first frame. */
  from?: number | bigint;
  /** Generations from one frame to the next. */
  step?: number | bigint;
  fps?: number;
  /** Seconds to rest on the first frame. By default, a text or a picture that dissolves rests long enough to be read. */
  hold?: number;
  /** How many times it plays. By default, for ever. */
  plays?: number;
  /** Pixels to a cell's side. */
  cell?: number;
  /** In pixels, with the label if there is one. */
  size?: { width: number; height: number };
  /** The cells to show. */
  view?: Area;
  /** Whether the camera travels with the pattern. By default it does for whatever moves off, unless there is a `view`. */
  follow?: boolean;
  /** By default `light`, or the rule's own colours if it has any. */
  theme?: 'light' | 'dark' | 'mono';
  /** Of live cells. */
  color?: string;
  /** A colour, or `transparent`. */
  background?: string;
  gridColor?: string;
  /** By default there are grid lines where cells are 6 pixels or more, unless the background is transparent. */
  gridlines?: boolean;
  /** False draws a hexagonal rule on the sheared square grid that its files use. */
  hexagons?: boolean;
  /** Cells that have died fade out. */
  trail?: boolean;
  /** A cell's colour tells how long it has lived, and with `trail` how long it has been dead. */
  age?: boolean;
  /** Prints the generation and population. */
  label?: boolean;
  /** False passes over the LifeViewer script in the pattern's comments. Otherwise each option beats what that says. */
  script?: boolean;
  /** Draws a script's labels, which are left out without it. `await fontFor(pattern)` gives it. */
  font?: Font;
}

export function isTransparent({ background }: AnimationOptions): boolean {
  return background?.toLowerCase() === 'transparent';
}

const side: v.GenericSchema<unknown, number> = wholeNumber(1, MAX_SIDE);
const viewSide: v.GenericSchema<unknown, number | bigint> = vastNumber(1, MAX_VIEW);

export const parseAnimationOptions: (options: AnimationOptions) => AnimationOptions = optionsParser<AnimationOptions>({
  frames: wholeNumber(1, MAX_FRAMES),
  from: vastNumber(0),
  step: vastNumber(1, MAX_STEP),
  fps: satisfying((fps) => typeof fps === 'number' && fps > 0 && fps <= MAX_FPS, `above 0 and up to ${MAX_FPS}`),
  hold: satisfying(
    (hold) => typeof hold === 'number' && hold >= 0 && hold <= MAX_HOLD,
    `from 0 to ${MAX_HOLD} seconds`,
  ),
  plays: wholeNumber(1, MAX_PLAYS),
  cell: side,
  size: v.object({ width: side, height: side }, 'a width and a height'),
  view: v.object(
    { x: vastNumber(-Infinity), y: vastNumber(-Infinity), width: viewSide, height: viewSide },
    'x, y, width and height',
  ),
  follow: flag,
  theme: oneOf(Object.keys(THEMES) as (keyof typeof THEMES)[]),
  color: text,
  background: text,
  gridColor: text,
  gridlines: flag,
  hexagons: flag,
  trail: flag,
  age: flag,
  label: flag,
  script: flag,
  font: callback(),
});

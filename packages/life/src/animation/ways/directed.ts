// The film of a pattern that builds something or dissolves, and says by when.
import { portion, type Work } from '@lab/core';
import { type Bounds, widen } from '../../cells/bounds';
import { crop } from '../../cells/crop';
import type { ParsedPattern } from '../../pattern/pattern';
import { Run } from '../../simulation/run';
import { fixedCamera } from '../camera';
import { OLDEST, TRAIL_SHADES } from '../drawing/lifetimes';
import { extentOf } from '../geometry';
import { placeCells } from '../lattice';
import { type Layout, layOut } from '../layout';
import { FEWEST_SAMPLES, reaching, sampling } from '../samples';
import type { Plan, Scene } from '../scene';
import { evenly, lastGeneration, until } from '../schedule';

const MOST_FRAMES = 220;
/** With a step from the options. */
const MOST_STEPPED_FRAMES = 1200;
const REST_MS = 3000;
/** What is built is shown as a banner: about so many pixels long, in cells too small for grid lines. */
const BANNER_LENGTH = 800;
const LARGEST_CELL = 5;
/** At a pixel a cell, dots look grey. A banner of up to this many cells in all, and this many long, gets two. */
const MOST_DOUBLED_CELLS = 250_000n;
const LONGEST_DOUBLED = 1200;
/** Up to this many cells still get a pixel each. */
const LONGEST_BANNER = 2000;
/** A glider keeps its shape from frame to frame at a step of this, or a multiple. */
const GLIDER_PERIOD = 4;
/** From this step on, a swarm is large enough that HashLife, in steps of a power of two, films it sooner than tiles. */
const LEAST_LEAP = 64;

function layOutBanner(built: Bounds, { lattice, options }: Scene): Layout {
  const wanted = widen(built, 8n + extentOf(built) / 25n);
  const length = Number(extentOf(wanted));
  const least = length <= LONGEST_DOUBLED && wanted.width * wanted.height <= MOST_DOUBLED_CELLS ? 2 : 1;
  const fitting = Math.max(least, Math.min(LARGEST_CELL, Math.round(BANNER_LENGTH / length)));
  const cell = options.cell ?? (options.size || length > LONGEST_BANNER ? undefined : fitting);
  return layOut(wanted, false, lattice, { ...options, cell });
}

function stepFor(generations: number): number {
  const least = Math.ceil(generations / MOST_FRAMES);
  if (least >= LEAST_LEAP) return 2 ** Math.ceil(Math.log2(least));
  return least <= 2 ? least : GLIDER_PERIOD * Math.ceil(least / GLIDER_PERIOD);
}

/** The last generation that is found with nothing in the area, or else the first. */
function* awaitingEntrance(pattern: ParsedPattern, area: Bounds, stop: bigint): Work<ParsedPattern> {
  const run = new Run(pattern);
  const stride = BigInt(stepFor(Number(stop - pattern.generation)));
  let empty = pattern;
  for (let next = pattern; next.generation < stop && !crop(next.cells, area).bounds; ) {
    empty = next;
    next = yield* portion(reaching(run, next.generation + stride), 0, 0);
  }
  return empty;
}

/** Undefined if the direction does not apply: its end has passed, or holds nothing, or the camera is to travel. */
export function* planningDirected(scene: Scene): Work<Plan | undefined> {
  const { pattern, lattice, view, options, direction } = scene;
  const { stop, framed } = direction;
  if (!framed || stop === undefined || stop <= pattern.generation || options.follow) return undefined;
  const builds = framed === 'end';
  const subject = builds ? yield* portion(reaching(new Run(pattern), stop), 0, 0.6) : pattern;
  const built = placeCells(subject.cells, lattice);
  if (!built) return undefined;
  const layout = view ? layOut(view, true, lattice, options) : layOutBanner(built, scene);
  const { from, frames, step } = options;
  const mayWait = builds && from === undefined && frames === undefined;
  const start = mayWait ? yield* awaitingEntrance(pattern, lattice.cover(layout.view), stop) : pattern;
  const generations = Number(stop - start.generation);
  const stride = step ?? stepFor(generations);
  // What was built last gets the time to take the colour of the rest, and trails to fade.
  const afterglow = options.age ? OLDEST : options.trail ? (TRAIL_SHADES + 1) * Number(stride) : 0;
  const schedule =
    frames === undefined
      ? until(generations + (builds ? afterglow : 0), pattern.rule, MOST_STEPPED_FRAMES, stride)
      : evenly(frames, step);
  return {
    start,
    schedule,
    camera: fixedCamera(layout),
    samples: layout.scale > 1 ? yield* portion(sampling(start, schedule, FEWEST_SAMPLES), 0.6, 1) : [],
    ending: lastGeneration(schedule) >= generations ? 'settles' : 'cut',
    restMs: builds ? REST_MS : undefined,
    gait: builds && step === undefined && frames === undefined && stride >= LEAST_LEAP ? 'leaping' : undefined,
    mayRepeat: false,
  };
}

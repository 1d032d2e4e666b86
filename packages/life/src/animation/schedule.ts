// Which generations to show, from what the pattern is.

import { countLeaves, distinctLeaves } from '../cells/measure';
import type { Fate } from '../identify/fate';
import { floorLog2, greatest } from '../numbers';
import type { ParsedPattern } from '../pattern/pattern';
import { leapingHorizon } from './horizon';
import type { AnimationOptions } from './options';

export const USUAL_FRAMES = 300;
const MOST_LOOP_FRAMES = 1000;
/** A longer period is that of many oscillators together, and leaping through it would show only flicker. */
const LONGEST_LOOP = 30_000;
/** Every pixel of a zoomed-out frame changes, so those are dear. */
const FRAMES_FROM_AFAR = 60;
/** A change that is smaller than the pattern's width divided by this would not be seen. */
const FINEST_DETAIL = 10_000n;
const LARGE_EXTENT = 1500;
/** Of a pattern whose fate is unknown, this many times its width in generations are shown; more if it is large. */
const NEAR_HORIZON = 3n;
const FAR_HORIZON = 8n;
/** A pattern with no structure for HashLife to use is shown for no more tile steps than this. */
const MOST_TILE_STEPS = 5e7;

/** Frame i shows the generation floor(i × `generations` / `perFrames`) after the first. */
export interface Schedule {
  frames: number;
  generations: bigint;
  perFrames: bigint;
  /** The frame after the last would be the first again. */
  loops: boolean;
}

export function generationOf({ generations, perFrames }: Schedule, frame: number): bigint {
  return (BigInt(frame) * generations) / perFrames;
}

function evenly(frames: number, step: number | bigint, loops: boolean = false): Schedule {
  return { frames, generations: BigInt(step), perFrames: 1n, loops };
}

function onePeriod(period: number, step: bigint | undefined): Schedule {
  if (step === undefined) {
    const frames = period <= MOST_LOOP_FRAMES ? period : USUAL_FRAMES;
    return { frames, generations: BigInt(period), perFrames: BigInt(frames), loops: true };
  }
  let frames = 1;
  while (frames < MOST_LOOP_FRAMES && (BigInt(frames) * step) % BigInt(period) !== 0n) frames++;
  return evenly(frames, step, (BigInt(frames) * step) % BigInt(period) === 0n);
}

function untilGeneration(last: number, step: bigint | undefined, { rule }: ParsedPattern): Schedule {
  // An odd step lets blinkers blink; where the background alternates, an even one keeps it from flashing.
  const least = Math.max(1, Math.ceil(last / (USUAL_FRAMES - 1)));
  const chosen = step ?? BigInt(rule.backgroundPeriod > 1 ? least + (least % 2) : least | 1);
  return evenly(Math.min(USUAL_FRAMES, Math.ceil(last / Number(chosen)) + 1), chosen);
}

function openEnded(pattern: ParsedPattern, step: bigint | undefined): Schedule {
  const { tree, bounds } = pattern.cells;
  const extent = bounds ? greatest(bounds.width, bounds.height) : 1n;
  const tiles = countLeaves(tree);
  const widths = extent < LARGE_EXTENT ? NEAR_HORIZON : FAR_HORIZON;
  const affordable = Math.min(Number(widths * extent), MOST_TILE_STEPS / tiles);
  if (extent < LARGE_EXTENT) {
    return untilGeneration(Math.max(USUAL_FRAMES - 1, step ? Number(step) * USUAL_FRAMES : affordable), step, pattern);
  }
  const isRegular = tiles > 4 * distinctLeaves(tree);
  const firstVisible = extent / (FINEST_DETAIL * BigInt(pattern.rule.range));
  const leapt = isRegular && step === undefined ? leapingHorizon(pattern, widths * extent, firstVisible) : undefined;
  // If nothing can cross a pixel in the generations that are within reach, every frame would be the same.
  if (leapt !== undefined && leapt < firstVisible) return evenly(1, 1);
  const horizon = leapt ?? BigInt(Math.ceil(affordable));
  // A power of two suits HashLife.
  return evenly(FRAMES_FROM_AFAR, step ?? 1n << BigInt(floorLog2(greatest(1n, horizon / BigInt(FRAMES_FROM_AFAR)))));
}

export function chooseSchedule(
  pattern: ParsedPattern,
  fate: Fate,
  isBoard: boolean,
  options: AnimationOptions,
): Schedule {
  const step = options.step === undefined ? undefined : BigInt(options.step);
  const period = fate.kind === 'repeats' ? fate.period : fate.kind === 'gun' ? fate.gun.period : undefined;
  if (options.frames !== undefined) {
    return evenly(
      options.frames,
      step ?? 1n,
      period !== undefined && (BigInt(options.frames) * (step ?? 1n)) % BigInt(period) === 0n,
    );
  }
  if (isBoard && (fate.kind === 'unknown' || (period ?? 0) > USUAL_FRAMES)) return evenly(USUAL_FRAMES, step ?? 1n);
  if (period !== undefined) return period <= LONGEST_LOOP ? onePeriod(period, step) : evenly(USUAL_FRAMES, step ?? 1n);
  if (fate.kind === 'dies out') return untilGeneration(fate.lifespan, isBoard ? (step ?? 1n) : step, pattern);
  if (fate.kind !== 'settles') return openEnded(pattern, step);
  if (isBoard) return untilGeneration(fate.lifespan + (fate.period ?? 1) - 1, step ?? 1n, pattern);
  // What is left gets a little time to show what it does.
  const encore =
    fate.period === 1
      ? 0
      : Math.max(fate.lifespan / 20, Math.min(USUAL_FRAMES - 1, Math.max(30, fate.period ?? USUAL_FRAMES)));
  return untilGeneration(fate.lifespan + Math.floor(encore), step, pattern);
}

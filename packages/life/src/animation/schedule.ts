// Which generations the frames show.
import { floorLog2, greatest } from '../numbers';
import type { Automaton } from '../rules/parsed-rule';

export const USUAL_FRAMES = 300;
const MOST_LOOP_FRAMES = 1000;
/** A film that gathers speed has reached its full step after this share of its frames. */
const SHARE_TO_FULL_SPEED = 0.4;
const FRAMES_TO_DOUBLE = 8;

export interface Schedule {
  frames: number;
  /** How many generations after the first frame's. */
  generationOf(frame: number): bigint;
  /** How long a frame stays, if the frames differ in that. */
  millisecondsOf?(frame: number): number;
}

export function lastGeneration({ frames, generationOf }: Schedule): bigint {
  return generationOf(frames - 1);
}

/** The last frame that shows this generation or an earlier one. */
export function frameAt({ frames, generationOf }: Schedule, generation: bigint): number {
  let [low, high] = [0, frames - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (generationOf(middle) <= generation) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Whether the frame after the last would come a whole number of periods after the first. */
export function closesLoop({ frames, generationOf }: Schedule, period: number): boolean {
  return generationOf(frames) % BigInt(period) === 0n;
}

export function evenly(frames: number, step: number | bigint = 1): Schedule {
  return { frames, generationOf: (frame: number): bigint => BigInt(frame) * BigInt(step) };
}

/** A frame a generation, unless those are more than `most`. With a step, it takes as many periods as close the loop. */
export function onePeriod(period: number, step?: number | bigint, most: number = MOST_LOOP_FRAMES): Schedule {
  if (step === undefined) {
    const frames = period <= most ? period : USUAL_FRAMES;
    return { frames, generationOf: (frame: number): bigint => (BigInt(frame) * BigInt(period)) / BigInt(frames) };
  }
  let frames = 1;
  while (frames < MOST_LOOP_FRAMES && !closesLoop(evenly(frames, step), period)) frames++;
  return evenly(frames, step);
}

/** An odd step lets blinkers blink; where the background alternates, an even one keeps it from flashing. */
function steadyStep(least: number, { backgroundPeriod }: Automaton): number {
  const step = Math.max(1, Math.ceil(least));
  return step % 2 === backgroundPeriod % 2 ? step : step + 1;
}

/** Up to generation `last`, if `most` frames reach it. Without a step, they do. */
export function until(last: number, rule: Automaton, most: number, step?: number | bigint): Schedule {
  const chosen = step ?? steadyStep(last / (most - 1), rule);
  return evenly(Math.min(most, Math.ceil(last / Number(chosen)) + 1), chosen);
}

/** Up to generation `last` in steps that start small, so that the first moves of a small pattern can be followed. */
export function gatheringSpeed(last: number, rule: Automaton, most: number): Schedule {
  const generationsAt = (fullStep: number): number[] => {
    const generations = [0];
    for (let frame = 1; frame < most && generations[frame - 1] < last; frame++) {
      const step = fullStep ** Math.min(1, frame / (SHARE_TO_FULL_SPEED * most));
      generations.push(generations[frame - 1] + steadyStep(Math.floor(step), rule));
    }
    return generations;
  };
  let fullStep = Math.max(1, last / most);
  while ((generationsAt(fullStep).at(-1) as number) < last) fullStep *= 1.02;
  return listed(generationsAt(fullStep).map(BigInt));
}

function listed(generations: bigint[]): Schedule {
  return { frames: generations.length, generationOf: (frame: number): bigint => generations[frame] };
}

/** The power of two, which suits a leaping engine, that takes `frames` steps or up to twice as many to reach `last`. */
function leapTo(last: bigint, frames: number): bigint {
  return 1n << BigInt(floorLog2(greatest(1n, last / BigInt(frames))));
}

export function inLeaps(last: bigint, most: number): Schedule {
  const step = leapTo(last, Math.ceil(most / 2));
  return evenly(Number(last / step) + 1, step);
}

/** Up to generation `last` in leaps that keep doubling. */
export function doubling(last: bigint): Schedule {
  const generations: bigint[] = [];
  for (let next = 0n; next <= last; next += leapTo(next, FRAMES_TO_DOUBLE)) generations.push(next);
  return listed(generations);
}

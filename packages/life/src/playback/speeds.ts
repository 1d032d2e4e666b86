import { checkArgument, checkInteger } from '@lab/core';

/** Generations a second at the first speeds. Each speed after them is twice as fast as the one before. */
const FIRST_RATES: number[] = [1, 2, 4, 8, 15, 30, 60];

/** A player's speeds are numbered from 0 to `fastest`. At `everyFrame`, each of 60 frames a second is one generation. */
export const SPEEDS: Readonly<Record<'watchable' | 'everyFrame' | 'fastest', number>> = {
  watchable: 4,
  everyFrame: 6,
  fastest: 200,
};

/** How a speed is played. */
export interface Pace {
  framesPerSecond: number;
  /** The generations from one frame to the next. */
  step: bigint;
}

/** The pace of a speed on a screen that draws at most 30 or 60 frames a second. */
export function paceOf(speed: number, screenRate: 30 | 60 = 60): Pace {
  checkInteger('the speed', speed, 0);
  checkArgument(speed <= SPEEDS.fastest, 'the speed', `at most ${SPEEDS.fastest}`, speed);
  checkArgument(screenRate === 30 || screenRate === 60, "the screen's rate", '30 or 60', screenRate);
  const top = FIRST_RATES.indexOf(screenRate);
  return { framesPerSecond: FIRST_RATES[Math.min(speed, top)], step: 1n << BigInt(Math.max(0, speed - top)) };
}

/** The speed that comes nearest to a pace in generations a second. */
export function speedNear({ framesPerSecond, step }: Pace): number {
  return Math.min(SPEEDS.fastest, Math.max(0, Math.round(Math.log2(framesPerSecond * Number(step)))));
}

import { checkString, LabError, quote } from '@lab/core';

/** From left to right. */
export const FORWARD = 'forward';
/** From top to bottom. */
export const DOWN = 'down';
/** From right to left. */
export const BACKWARD = 'backward';
/** From bottom to top. */
export const UP = 'up';

/** The four directions of the game. */
export type ClassicDirection = typeof FORWARD | typeof DOWN | typeof BACKWARD | typeof UP;
/** The four directions of the game, and the diagonals. */
export type Direction = ClassicDirection | 'down-forward' | 'down-backward' | 'up-backward' | 'up-forward';

/** Rows down and columns to the right, from one letter to the next. */
export const STEPS: Readonly<Record<Direction, readonly [down: number, right: number]>> = {
  forward: [0, 1],
  down: [1, 0],
  'down-forward': [1, 1],
  'down-backward': [1, -1],
  backward: [0, -1],
  up: [-1, 0],
  'up-backward': [-1, -1],
  'up-forward': [-1, 1],
};

/** Inside the package a direction is an index into this list. Opposites lie `AXES` apart, and so share an axis. */
export const DIRECTIONS: readonly Direction[] = Object.keys(STEPS) as Direction[];
export const DIRECTION_COUNT = 8;
/** Rows, columns and the two diagonals. */
export const AXES = 4;
export const CLASSIC_DIRECTIONS: readonly ClassicDirection[] = [FORWARD, DOWN, BACKWARD, UP];

/** Each direction's step in a flat array of rows that are `stride` apart. */
export function flatSteps(stride: number): Int32Array {
  return Int32Array.from(DIRECTIONS, (direction) => STEPS[direction][0] * stride + STEPS[direction][1]);
}

/** The direction with left and right exchanged. */
export function mirrored(direction: Direction): Direction {
  return direction.replace(/forward|backward/, (way) => (way === FORWARD ? BACKWARD : FORWARD)) as Direction;
}

/** Reads `classic`, `all` or names of directions, separated by commas or spaces. */
export function parseDirections(text: string): Direction[] {
  checkString('text', text);
  const names = text.toLowerCase().match(/[^\s,]+/g) ?? [''];
  const named = names.flatMap((name): readonly Direction[] => {
    if (name === 'all') return DIRECTIONS;
    return name === 'classic' ? CLASSIC_DIRECTIONS : [checkDirection(name, 'directions')];
  });
  return DIRECTIONS.filter((direction) => named.includes(direction));
}

/** `option` is the option that holds the name, if one does. */
export function checkDirection(name: string, option?: string): Direction {
  if (Object.hasOwn(STEPS, name)) return name as Direction;
  throw new LabError('bad-direction', `${quote(name)} is not a direction; they are ${DIRECTIONS.join(', ')}`, {
    option,
  });
}

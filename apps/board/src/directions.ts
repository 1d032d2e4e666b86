import type { Direction } from '@lab/boardgame';
import { InvalidArgumentError } from 'commander';

export const DIRECTION_NAMES: Record<Direction, string> = { u: 'up', d: 'down', l: 'left', r: 'right' };

/** A direction from its letter or its name, in either case. */
export function findDirection(text: string): Direction | undefined {
  const typed = text.toLowerCase();
  const directions = Object.keys(DIRECTION_NAMES) as Direction[];
  return directions.find((direction) => typed === direction || typed === DIRECTION_NAMES[direction]);
}

export function parseDirection(text: string): Direction {
  const direction = findDirection(text);
  if (!direction) throw new InvalidArgumentError('Write u, d, l or r.');
  return direction;
}

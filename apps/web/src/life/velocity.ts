import type { Classification } from '@lab/life/ui/identify';
import type { Velocity } from './stage/frame';

/** How a pattern moves, if it is known to. */
export function velocityOf({ dx = 0, dy = 0, period }: Classification): Velocity | undefined {
  return period && (dx !== 0 || dy !== 0) ? { dx, dy, period } : undefined;
}

// Von Neumann's original rule of 29 states.
import {
  arrowOf,
  arrowState,
  CONFLUENT,
  GROUND,
  isFed,
  isHit,
  LAST_UNDER_CONSTRUCTION,
  type Neighbour,
} from './states';

/** A cell under construction takes in a bit each generation. These are the finished cells, for the numbers 9 to 17. */
const FINISHED: number[] = [11, 12, 17, 18, 19, 20, 25, 9, 10];

/** Whether a confluent takes in a pulse: some ordinary arrows point at it, and all of them are excited. */
export function takesPulse(around: Neighbour[]): boolean {
  const inputs = around.filter(({ inward }) => inward && !inward.isSpecial);
  return inputs.length > 0 && inputs.every(({ inward }) => inward?.isExcited);
}

export function stepConfluent(state: number, around: Neighbour[]): number {
  const isPending = (state - CONFLUENT) % 2 === 1;
  return CONFLUENT + (takesPulse(around) ? 1 : 0) + (isPending ? 2 : 0);
}

export function jvn29(state: number, around: Neighbour[]): number {
  if (state <= LAST_UNDER_CONSTRUCTION) {
    const number = 2 * state + Number(isHit(around, false) || isHit(around, true));
    return number <= LAST_UNDER_CONSTRUCTION ? number : FINISHED[number - 9];
  }
  const arrow = arrowOf(state);
  if (!arrow) return isHit(around, true) ? GROUND : stepConfluent(state, around);
  if (isHit(around, !arrow.isSpecial)) return GROUND;
  return arrowState(arrow.direction, arrow.isSpecial, isFed(arrow, around));
}

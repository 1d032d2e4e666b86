// Tim Hutton's rule of 32 states, in which construction works the same in all four directions.
import { stepConfluent } from './jvn29';
import { stepCrossing } from './nobili32';
import {
  type Arrow,
  arrowOf,
  arrowState,
  CONFLUENT,
  FIRST_CROSSING,
  GROUND,
  hits,
  isFed,
  isHit,
  LAST_UNDER_CONSTRUCTION,
  type Neighbour,
  opposite,
} from './states';

/** Hits are looked for from the west, south, east and north. */
const HIT_ORDER: number[] = [2, 3, 0, 1];
/** What states 4 to 8 become with no hit. */
const WITHOUT_HIT: number[] = [8, 7, 17, 15, 8];

function stepOrdinary(arrow: Arrow, around: Neighbour[]): number {
  const { direction, isExcited } = arrow;
  const target = around[direction].state;
  if (isHit(around, true)) return GROUND;
  if (isFed(arrow, around)) {
    const isIdleSpecial = target >= 17 && target <= 20;
    const retracts = target === 8 || isIdleSpecial || target === (isExcited ? 4 : 5);
    if (retracts) return GROUND;
    return isExcited && target === 7 ? 1 : arrowState(direction, false, true);
  }
  if (isExcited && target === 7) return GROUND;
  return isExcited && target <= 3 ? arrowState(direction, true, true) : arrowState(direction, false);
}

function stepSpecial(arrow: Arrow, around: Neighbour[]): number {
  const { direction, isExcited } = arrow;
  const target = around[direction].state;
  const isHitByOrdinary = isHit(around, false);
  if (isExcited && target === GROUND) {
    const others = around.filter(({ side }) => side !== direction);
    return arrowState(direction, true, isHit(others, true));
  }
  const hasOrdinaryInput = around.some(({ inward }) => inward?.isSpecial === false);
  if (isExcited && target <= LAST_UNDER_CONSTRUCTION && hasOrdinaryInput) {
    if (target <= 4) return arrowState(direction, !isHitByOrdinary, true);
    return isHitByOrdinary ? GROUND : arrowState(direction, false);
  }
  return isHitByOrdinary ? GROUND : arrowState(direction, true, isFed(arrow, around));
}

function stepConstruction(state: number, around: Neighbour[]): number {
  const isHitByOrdinary = isHit(around, false);
  if (state >= 1 && state <= 3) return 2 * state + Number(isHitByOrdinary);
  const first = HIT_ORDER.map((side) => around[side]).find((each) => hits(each, false) || hits(each, true));
  if (!first) return state === GROUND ? GROUND : WITHOUT_HIT[state - 4];

  // What is built is turned to suit the direction of the first hit.
  const direction = opposite(first.side);
  const ordinary = (turns: number): number => arrowState(direction + turns, false);
  const special = (turns: number): number => arrowState(direction + turns, true);
  if (state === GROUND) return isHitByOrdinary ? 1 : ordinary(0);
  if (!isHitByOrdinary) return [8, ordinary(3), special(1), special(3), ordinary(0)][state - 4];
  const fromFive = hits(first, true) ? CONFLUENT + direction : special(0);
  return [ordinary(2), fromFive, special(2), CONFLUENT, ordinary(1)][state - 4];
}

function stepJunction(state: number, around: Neighbour[]): number {
  if (isHit(around, true)) return GROUND;
  const inputs = around.filter(({ inward }) => inward).length;
  const exits = around.filter(({ isExit }) => isExit).length;
  const isCrossing = state >= FIRST_CROSSING || (state === CONFLUENT && inputs === 2 && exits === 2);
  return isCrossing ? stepCrossing(around) : stepConfluent(state, around);
}

export function hutton32(state: number, around: Neighbour[]): number {
  if (state <= LAST_UNDER_CONSTRUCTION) return stepConstruction(state, around);
  const arrow = arrowOf(state);
  if (!arrow) return stepJunction(state, around);
  return arrow.isSpecial ? stepSpecial(arrow, around) : stepOrdinary(arrow, around);
}

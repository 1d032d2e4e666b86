// Super: History, with further live states that hand their colour on, and markers that fade or spread.
import { history, WALL } from './history';
import { type BaseRule, isOdd, type Marking, setOf } from './marking';

const STATES = 26;
/** From here up, a cell that dies leaves no trail. */
const FIRST_TRACELESS = 13;
const LIVE_STATES = 0x2aaaaaa;

function afterDeath(state: number): number {
  if (state >= FIRST_TRACELESS) return 0;
  return state === 5 ? 4 : state + 1;
}

/** The state in a set that has just one, or 0. */
function onlyMember(set: number): number {
  return set !== 0 && (set & (set - 1)) === 0 ? 31 - Math.clz32(set) : 0;
}

/** `parents` are the live states beside the cell. */
function afterBirth(state: number, parents: number): number {
  if (state === 4 || state === 8) return state - 1;
  const only = onlyMember(parents);
  const besidesThree = onlyMember(parents & ~setOf(3));
  const besidesSeven = onlyMember(parents & ~setOf(7));
  if (only >= 9) return only;
  if (besidesThree >= FIRST_TRACELESS) return besidesThree;
  if (besidesSeven === 9 || besidesSeven === 11) return besidesSeven;
  return parents & setOf(1, 3, 5, 9, 11) ? 1 : FIRST_TRACELESS;
}

function stayingDead(state: number, beside: number): number {
  switch (state) {
    case 14:
      return 0;
    case 16:
      return beside & (LIVE_STATES | setOf(14)) ? 14 : state;
    case 18:
      return beside & setOf(22) ? 22 : state;
    case 20:
      return beside & setOf(18) ? 18 : state;
    case 22:
      return beside & setOf(20) ? 20 : state;
    case 24:
      return beside & (LIVE_STATES | setOf(14, 18)) ? 18 : state;
    default:
      return state;
  }
}

function next(state: number, beside: number, cells: Uint8Array, lives: BaseRule): number {
  if (state === WALL) return WALL;
  if (beside & setOf(WALL)) {
    if (state === 7 || state === 8 || state >= FIRST_TRACELESS) return 0;
    if (isOdd(state)) return afterDeath(state);
  }
  if (isOdd(state)) return lives(cells, isOdd) ? state : afterDeath(state);
  return lives(cells, isOdd) ? afterBirth(state, beside & LIVE_STATES) : stayingDead(state, beside);
}

export const superMarking: Marking = {
  word: 'Super',
  states: STATES,
  disturbing: [WALL],
  legend: history.legend,
  next,
};

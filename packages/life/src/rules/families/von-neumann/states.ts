// The states of von Neumann's self-reproducing automaton, and what a cell sees of its four neighbours.
//
//   0        ground
//   1 to 8   under construction
//   9 to 24  arrows, in fours that point east, north, west and south: ordinary, excited, special, special and excited
//   25 to 28 confluents: 25, plus 1 if a pulse is pending, plus 2 if one is being emitted
//   29 to 31 crossings, in the rules of 32 states: emitting along the row, along the column, or both
import { AT } from '../../lookup-rule';

export const GROUND = 0;
export const LAST_UNDER_CONSTRUCTION = 8;
export const CONFLUENT = 25;
export const FIRST_CROSSING = 29;

/** Directions count anticlockwise from east. These are the neighbours that lie in them. */
const PLACES: number[] = [AT.E, AT.N, AT.W, AT.S];
const DIRECTIONS: number[] = [0, 1, 2, 3];

export interface Arrow {
  direction: number;
  isSpecial: boolean;
  isExcited: boolean;
}

export function arrowOf(state: number): Arrow | undefined {
  if (state <= LAST_UNDER_CONSTRUCTION || state >= CONFLUENT) return undefined;
  const bits = state - 9;
  return { direction: bits & 3, isExcited: (bits & 4) !== 0, isSpecial: (bits & 8) !== 0 };
}

export function arrowState(direction: number, isSpecial: boolean, isExcited: boolean = false): number {
  return 9 + (direction % 4) + (isExcited ? 4 : 0) + (isSpecial ? 8 : 0);
}

export function opposite(direction: number): number {
  return (direction + 2) % 4;
}

export interface Neighbour {
  /** The direction in which it lies. */
  side: number;
  state: number;
  /** The neighbour, if it is an arrow that points at the cell. */
  inward: Arrow | undefined;
  /** Whether it is an arrow that points elsewhere. */
  isExit: boolean;
  /** Whether it is a confluent that sends a pulse this way. */
  emits: boolean;
}

function emitsTowards(state: number, side: number): boolean {
  if (state < FIRST_CROSSING) return state >= CONFLUENT + 2;
  return state === FIRST_CROSSING + 2 || state === FIRST_CROSSING + (side % 2);
}

/** The four neighbours, by the direction in which they lie. */
export function neighboursOf(cells: Uint8Array): Neighbour[] {
  return DIRECTIONS.map((side) => {
    const state = cells[PLACES[side]];
    const arrow = arrowOf(state);
    const inward = arrow?.direction === opposite(side) ? arrow : undefined;
    return { side, state, inward, isExit: arrow !== undefined && !inward, emits: emitsTowards(state, side) };
  });
}

/** Whether an excited arrow of the given kind points at the cell from this neighbour. */
export function hits({ inward }: Neighbour, isSpecial: boolean): boolean {
  return inward?.isExcited === true && inward.isSpecial === isSpecial;
}

export function isHit(around: Neighbour[], isSpecial: boolean): boolean {
  return around.some((neighbour) => hits(neighbour, isSpecial));
}

/** Whether an arrow gets a pulse from its own kind or a confluent, on a side other than the one it points to. */
export function isFed({ direction, isSpecial }: Arrow, around: Neighbour[]): boolean {
  return around.some((neighbour) => neighbour.side !== direction && (hits(neighbour, isSpecial) || neighbour.emits));
}

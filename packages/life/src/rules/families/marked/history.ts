// History: cells that have been alive leave a trail, and marks stay where they are put.
import { type BaseRule, isOdd, type Marking, setOf } from './marking';

export const WALL = 6;

/** What each state becomes if the base rule makes the cell alive, and if it makes it dead. */
const IF_ALIVE: number[] = [1, 1, 1, 3, 3, 5];
const IF_DEAD: number[] = [0, 2, 2, 4, 4, 4];

function next(state: number, beside: number, cells: Uint8Array, lives: BaseRule): number {
  if (state === WALL) return WALL;
  const isKilled = isOdd(state) && (beside & setOf(WALL)) !== 0;
  return !isKilled && lives(cells, isOdd) ? IF_ALIVE[state] : IF_DEAD[state];
}

export const history: Marking = {
  word: 'History',
  states: 7,
  disturbing: [WALL],
  legend: {
    names: ['empty', 'alive', 'trail', 'marked and alive', 'marked', 'alive at the start', 'wall'],
    colors: ['#14161c', '#3ddc5a', '#20338c', '#e4ffe4', '#e5413a', '#ffe04a', '#777b85'],
  },
  next,
};

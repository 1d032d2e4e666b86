// How two gliders make a pond, in each of the eight orientations. Generation 0 is just before they meet.
import { MOVES, type Moves, placeAfter } from '../algebra/orientation';
import { Cells } from '../cells/cells';
import { LIFE, readRule } from '../rules/rule';
import { Run } from '../simulation/run';
import { type Course, courseOf, type Place } from './encounter';

/** Cells from one pond to the next. Any closer, and a glider could not pass the pond beside its own. */
export const PITCH = 7;
const POND_SIDE = 4;
export const GLIDER_PERIOD = 4;
/** The generations from the meeting to the pond. */
export const SETTLING = 9;

function placesIn(rows: string[], left: number, top: number): Place[] {
  return rows.flatMap((row, y) => [...row].flatMap((mark, x): Place[] => (mark === 'o' ? [[left + x, top + y]] : [])));
}

export const POND: readonly Place[] = placesIn(['.oo.', 'o..o', 'o..o', '.oo.'], 0, 0);
/** They come from above. The first passes close to the pond on the left, but does it no harm. */
const GLIDERS: readonly { cells: Place[]; heading: Place }[] = [
  { cells: placesIn(['.o.', '..o', 'ooo'], 0, -1), heading: [1, 1] },
  { cells: placesIn(['o.o', 'oo.', '.o.'], 6, -1), heading: [-1, 1] },
];

export interface Recipe {
  /** The side from which the gliders come. */
  outward: Place;
  /** The side on which a finished neighbour may stand. */
  inward: Place;
  gliders: { phases: Place[][]; heading: Place }[];
  /** Of each glider, and of the collision. */
  making: Course[];
  pond: Course;
}

/** The cells in each of the first generations. */
function evolve(start: readonly Place[], generations: number): Place[][] {
  const run = new Run({ cells: Cells.from(start), rule: readRule(LIFE), generation: 0n, comments: [] }, 'steady');
  return Array.from({ length: generations }, (_, generation) =>
    Array.from(run.advance(Math.sign(generation)).pattern.cells, ([x, y]): Place => [Number(x), Number(y)]),
  );
}

export function listRecipes(): Recipe[] {
  const flights = GLIDERS.map(({ cells }) => evolve(cells, GLIDER_PERIOD));
  const collision = evolve(
    GLIDERS.flatMap(({ cells }) => cells),
    SETTLING + 1,
  );
  return Object.values(MOVES).map((moves: Moves): Recipe => {
    const turn = (generations: Place[][]): Place[][] =>
      generations.map((cells) => cells.map(([x, y]) => placeAfter(moves, x, y, POND_SIDE)));
    const point = ([x, y]: Place): Place => placeAfter(moves, x, y, 1);
    const gliders = GLIDERS.map(({ heading }, index) => ({ phases: turn(flights[index]), heading: point(heading) }));
    const courses = gliders.map(({ phases, heading: [dx, dy] }) =>
      courseOf(phases, [dx / GLIDER_PERIOD, dy / GLIDER_PERIOD], -Infinity, 0),
    );
    return {
      outward: point([0, -1]),
      inward: point([-1, 0]),
      gliders,
      making: [...courses, courseOf(turn(collision), [0, 0], 0, SETTLING)],
      pond: courseOf([POND], [0, 0], SETTLING, Infinity),
    };
  });
}

/** The cells of the two gliders, so many generations before they meet. */
export function glidersBefore({ gliders }: Recipe, generations: number): Place[] {
  const periods = Math.ceil(generations / GLIDER_PERIOD);
  return gliders.flatMap(({ phases, heading: [dx, dy] }) =>
    phases[periods * GLIDER_PERIOD - generations].map(([x, y]): Place => [x - periods * dx, y - periods * dy]),
  );
}

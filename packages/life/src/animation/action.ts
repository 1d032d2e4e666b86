// Where the action is: around all cells but those of ships that are flying away from the rest.
import { type Bounds, encloses, union } from '../cells/bounds';
import { bulkOf } from '../cells/bulk';
import { withoutEscapees } from '../identify/escapees';
import { canTakeApart, Probe } from '../identify/probe';
import { boxOf, isWithinReach, shapeOf } from '../identify/shape';
import { boundsOfBox, boxOfBounds, extentOf } from './geometry';
import { placeCells } from './lattice';
import { MOST_UNZOOMED } from './layout';
import type { Sample } from './samples';
import type { Scene } from './scene';

const MOST_LISTED_CELLS = 30_000n;
/** Ships are a crowd if they leave the rest less than this share of the cells. */
const SHARE_OF_CROWD = 0.7;
/** In tile steps. */
const MOST_WORK = 3e6;

/** The part of the picture that is to be seen in a sample that has cells. Samples come in order. */
export type Locate = (sample: Sample) => Bounds;

/** Follows the action as it spreads from a rectangle of the pattern. */
export function actionFrom(home: Bounds, { live: { rule, generation: first }, lattice }: Scene): Locate {
  const probe = new Probe(rule);
  probe.limit = MOST_WORK;
  // What leaves a circuit or a colony is a part of it.
  const hasShips = canTakeApart(rule) && (!rule.legend || rule.underlying !== undefined);
  let reach = home;
  return ({ cells, generation }: Sample): Bounds => {
    const whole = placeCells(cells, lattice) as Bounds;
    if (encloses(reach, cells.bounds as Bounds)) return whole;
    if (cells.population > MOST_LISTED_CELLS || !isWithinReach(cells)) {
      const bulk = bulkOf(cells, MOST_UNZOOMED);
      reach = union(reach, bulk);
      return bulk === cells.bounds ? whole : lattice.place(bulk);
    }
    if (!hasShips || (first + generation) % BigInt(rule.backgroundPeriod) !== 0n) return whole;
    const shape = shapeOf(cells);
    const rest = withoutEscapees(shape, boxOfBounds(reach), probe);
    // Where there are only ships, they are the action.
    if (rest.length === 0) return whole;
    reach = union(reach, boundsOfBox(boxOf(rest)));
    const action = lattice.placeShape(rest);
    // A crowd of ships, such as a breeder's, belongs to the picture as long as it does not make that much wider.
    const isCrowd = rest.length <= SHARE_OF_CROWD * shape.length;
    return isCrowd && 4n * extentOf(whole) <= 5n * extentOf(action) ? whole : action;
  };
}

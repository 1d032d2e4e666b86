import { type Bounds, encloses, widen } from '../../../cells/bounds';
import { bulkOf, densestSpot } from '../../../cells/bulk';
import { crop } from '../../../cells/crop';
import { type Cycle, isMoving, populationAt } from '../../../identify/cycle';
import type { Fate } from '../../../identify/fate';
import type { ParsedPattern } from '../../../pattern/pattern';
import { actionFrom, type Locate } from '../../action';
import { extentOf, withMargin } from '../../geometry';
import { LARGE_EXTENT } from '../../horizon';
import { placeCells } from '../../lattice';
import { layOut, MOST_UNZOOMED } from '../../layout';
import type { Sample } from '../../samples';
import type { Scene } from '../../scene';

export type Outcome = Extract<Fate, { kind: 'settles' | 'dies out' | 'unknown' }>;

/** Fewer cells than this, far apart, are specks and no machine. The film opens on those within this many of one. */
const LEAST_MACHINE_CELLS = 1000n;
export const OPENING_RADIUS = 100n;

/** What the camera is to look at. */
export interface Subject {
  /** The part of the picture that it takes at the start. */
  box: Bounds;
  locate: Locate;
  /** Nothing outside `box` is ever wanted. */
  isFixed?: boolean;
}

/** The ships that the pattern ends as, if they hold half of its cells then. */
export function finalFleet(outcome: Outcome): Cycle[] {
  const parts = (outcome.kind === 'settles' && outcome.parts) || [];
  const ships = parts.filter(isMoving);
  return 2 * populationAt(ships, 0) >= populationAt(parts, 0) ? ships : [];
}

export function chooseSubject(scene: Scene, outcome: Outcome): Subject {
  const { live, lattice, view, options } = scene;
  const { cells, rule } = live;
  const fixedOn = (box: Bounds): Subject => ({ box, locate: (): Bounds => box, isFixed: true });
  if (view && !(options.follow && options.view)) return fixedOn(view);
  const bounds = cells.bounds as Bounds;
  const box = placeCells(cells, lattice) as Bounds;
  if (outcome.kind === 'settles' && outcome.lifespan === 0 && finalFleet(outcome).length > 0) {
    return { box, locate: (sample: Sample): Bounds => placeCells(sample.cells, lattice) as Bounds };
  }
  const locate = actionFrom(bounds, scene);
  if (extentOf(box) < LARGE_EXTENT || options.follow) return { box, locate };
  if (cells.population >= LEAST_MACHINE_CELLS) {
    const bulk = bulkOf(cells, MOST_UNZOOMED);
    return bulk === bounds ? { box, locate } : fixedOn(withMargin(lattice.place(bulk)));
  }
  // Of specks, the camera shows as much as the largest can have reached.
  const spot = { ...densestSpot(cells), width: 1n, height: 1n };
  const near = ({ cells, generation }: Sample): Sample => {
    const within = crop(cells, widen(spot, OPENING_RADIUS + generation * BigInt(rule.range)));
    return { generation, cells: within.bounds ? within : cells };
  };
  return { box, locate: (sample: Sample): Bounds => locate(near(sample)) };
}

/** The pattern without the cells that are too far off to affect the subject in time, unless a label has to count them. */
export function withinReachOf(pattern: ParsedPattern, subject: Subject, last: bigint, scene: Scene): ParsedPattern {
  const { cells, rule } = pattern;
  if (!subject.isFixed || rule.grid || scene.options.label) return pattern;
  const { view } = layOut(subject.box, Boolean(scene.view), scene.lattice, scene.options);
  const reach = widen(scene.lattice.cover(withMargin(withMargin(view))), last * BigInt(rule.range));
  return encloses(reach, cells.bounds as Bounds) ? pattern : { ...pattern, cells: crop(cells, reach) };
}

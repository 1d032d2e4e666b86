// What a loop shows of a gun, a rake or a puffer: the machine, and the start of what it puts out.
import type { Work } from '@lab/core';
import { type Bounds, union, widen } from '../../cells/bounds';
import type { Growth } from '../../identify/growth/growth';
import type { History } from '../../identify/history';
import { greatest, least } from '../../numbers';
import { actionFrom } from '../action';
import { boundsOfBox, clipped, extentOf, frontOf, movedBy } from '../geometry';
import { placeCells } from '../lattice';
import { sampling } from '../samples';
import type { Scene } from '../scene';
import { onePeriod } from '../schedule';

const SAMPLES_OF_GUN = 24;
/** At least this many cells of its streams are shown beside a gun. */
const LEAST_OUTPUT = 7n;
/** Behind a puffer, this many periods of its output are shown, within these numbers of cells or half its own width. */
const PERIODS_BEHIND = 3n;
const LEAST_BEHIND = 40n;
const MOST_BEHIND = 80n;
/** A dirty puffer's plume takes long to settle. Its head is what lies within this many cells of the front, at least. */
const LEAST_HEAD = 110n;

/** Around a gun in all its phases, and the start of its streams. */
export function* framingGun({ machine, at, period }: Growth, history: History, scene: Scene): Work<Bounds> {
  const home = boundsOfBox(machine());
  const box = scene.lattice.place(home);
  // A stream of ships that are too large to be told from the gun must not stretch the picture far.
  const limit = widen(box, LEAST_OUTPUT + extentOf(box) / 3n);
  const live = history.patternOf({ generation: at, cells: yield* history.recalling(at) });
  const phases = yield* sampling(live, onePeriod(period), SAMPLES_OF_GUN);
  const gun = clipped(phases.map(actionFrom(home, { ...scene, live })).reduce(union, box), limit);
  const streams = clipped(
    placeCells(phases[phases.length - 1].cells, scene.lattice) as Bounds,
    widen(gun, LEAST_OUTPUT),
  );
  return widen(union(gun, streams), greatest(LEAST_OUTPUT, extentOf(gun) / 12n));
}

/** Where a moving machine would be at the start, had it always kept its course. */
export function tracedBack({ machine, at, period, dx, dy }: Growth, { lattice }: Scene): Bounds {
  const { x, y, per } = lattice.shift(dx, dy);
  const [now, generations] = [BigInt(at), per * BigInt(period)];
  return movedBy(lattice.place(boundsOfBox(machine())), (-x * now) / generations, (-y * now) / generations);
}

/** Whether a moving machine comes only after a long story of another kind, as the highway of Langton's ant does. */
export function emergesLate(traced: Bounds, { live, lattice }: Scene): boolean {
  const start = placeCells(live.cells, lattice) as Bounds;
  return extentOf(union(start, traced)) > extentOf(start) + extentOf(traced) + MOST_BEHIND;
}

/** Around the head of a puffer or a rake at the start, and a few periods of its output behind it. */
export function framePuffer(traced: Bounds, { dx, dy }: Growth, { live, lattice }: Scene): Bounds {
  const { x, y, per } = lattice.shift(dx, dy);
  const head = frontOf(traced, x, y, greatest(LEAST_HEAD, (5n * extentOf(live.cells.bounds as Bounds)) / 4n));
  const stride = [x, y, -x, -y].reduce(greatest);
  const mostBehind = greatest(MOST_BEHIND, extentOf(head) / 2n);
  const behind = greatest(LEAST_BEHIND, least((PERIODS_BEHIND * stride) / per, mostBehind));
  return widen(union(head, movedBy(head, (-x * behind) / stride, (-y * behind) / stride)), behind / 6n);
}

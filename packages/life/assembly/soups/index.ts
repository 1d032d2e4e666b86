// The kernel of the soup search: a plane of two states that is quick to empty, to step, to count and to take apart.
// A function returns false, or 0, if the plane has run out of memory or of steps.
import { listTileCells } from './clusters';
import { unfold } from './fold';
import { fly, forgetGliders, GLIDER_PERIOD, LONGEST_FLIGHT, liftedCells, putAllBack } from './gliders';
import { axisCells, countTiles, forgetMeasures, isWatching, startWatching } from './measure';
import { mirrorY } from './mirror';
import { emptyPlane, run, runTraced } from './plane';
import { isFolded } from './store';

export { listClusters } from './clusters';
export { fold } from './fold';
export { addGliderShape } from './gliders';
export { fingerprint } from './measure';
export { addRow } from './plane';
export { startStore as start } from './store';

/** Empties the plane, and allows it so many steps of a tile. */
export function clear(steps: i32): void {
  emptyPlane(steps);
  forgetGliders();
  forgetMeasures();
}

/** Puts every cell on the tiles: the lifted gliders, and the half that is folded away. */
function spreadOut(): bool {
  if (!putAllBack()) return false;
  countTiles();
  return unfold();
}

export function advance(generations: i32): bool {
  let left = generations;
  while (left >= GLIDER_PERIOD && !isWatching) {
    const flight = min(left & -GLIDER_PERIOD, LONGEST_FLIGHT);
    if (!(fly(flight) && run(flight))) return false;
    left -= flight;
  }
  return left === 0 || ((left & 1 ? spreadOut() : putAllBack()) && run(left));
}

export function population(): i32 {
  const cells = countTiles() + liftedCells();
  return isFolded ? 2 * cells - (mirrorY === 0 ? axisCells : 0) : cells;
}

export function watch(): bool {
  return spreadOut() && startWatching();
}

export function trace(generations: i32): bool {
  return spreadOut() && runTraced(generations);
}

export function listCells(): usize {
  return spreadOut() ? listTileCells() : 0;
}

// Renato Nobili's rule of 32 states: a confluent can let two signals cross, or hold a pulse until it has an exit.
import { jvn29, stepConfluent, takesPulse } from './jvn29';
import { CONFLUENT, FIRST_CROSSING, hits, isHit, type Neighbour } from './states';

/** A crossing passes each axis's pulse on along that axis. */
export function stepCrossing([east, north, west, south]: Neighbour[]): number {
  const alongRow = hits(east, false) || hits(west, false);
  const alongColumn = hits(north, false) || hits(south, false);
  if (alongRow && alongColumn) return FIRST_CROSSING + 2;
  if (alongColumn) return FIRST_CROSSING + 1;
  return alongRow ? FIRST_CROSSING : CONFLUENT;
}

function isCrossing([east, north, west, south]: Neighbour[]): boolean {
  const leadsInto = (from: Neighbour, to: Neighbour): boolean => from.inward?.isSpecial === false && to.isExit;
  return (leadsInto(east, west) || leadsInto(west, east)) && (leadsInto(north, south) || leadsInto(south, north));
}

export function nobili32(state: number, around: Neighbour[]): number {
  if (state < CONFLUENT || isHit(around, true)) return jvn29(state, around);
  if (isCrossing(around)) return stepCrossing(around);
  const confluent = state >= FIRST_CROSSING ? CONFLUENT : state;
  const holdsPulse = !around.some(({ isExit }) => isExit) && !takesPulse(around);
  return holdsPulse ? confluent : stepConfluent(confluent, around);
}

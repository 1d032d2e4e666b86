// When a helper may work in the store. The leader opens a round, and closes it before anything moves or is freed.
import { announce, newRound } from '../team';
import { publishLayout } from './store';

const SPINS: i32 = 50_000;

/** The round that is open, or 0. */
const OPEN_ROUND: usize = 0;
const IS_HELPER_IN: usize = 64;
const door: usize = memory.data(128, 64);

export function openRound(): void {
  const round = newRound();
  publishLayout();
  atomic.store<i32>(door, round, OPEN_ROUND);
  announce(round);
}

/** Returns once the helper has left. */
export function closeRound(): void {
  atomic.store<i32>(door, 0, OPEN_ROUND);
  for (let spins = 0; atomic.load<i32>(door, IS_HELPER_IN); spins++) {
    if (spins > SPINS) atomic.wait<i32>(door + IS_HELPER_IN, 1, -1);
  }
}

export function isOpen(round: i32): bool {
  return atomic.load<i32>(door, OPEN_ROUND) === round;
}

/** The helper comes in first, and only then looks whether the round is still open. */
export function comeIn(): void {
  atomic.store<i32>(door, 1, IS_HELPER_IN);
}

export function leave(): void {
  atomic.store<i32>(door, 0, IS_HELPER_IN);
  atomic.notify(door + IS_HELPER_IN, 1);
}

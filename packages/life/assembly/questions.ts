// How a helper learns what a lookup rule makes of some cells: it posts them, and waits for the leader's reply.

/** Some 100 microseconds, after which the leader must be away. */
const SPINS: i32 = 200_000;
const NAP_NANOSECONDS: i64 = 100_000;

const IS_OPEN: usize = 16;
const STATE: usize = 20;
/** It starts with the cells, as in an entry of the table of answers. */
export const question: usize = memory.data(64, 64);

export function askLeader(cells: v128): u32 {
  v128.store(question, cells);
  atomic.store<i32>(question, 1, IS_OPEN);
  for (let spins = 0; hasQuestion(); spins = min(SPINS, spins + 1)) {
    if (spins === SPINS) atomic.wait<i32>(question + IS_OPEN, 1, NAP_NANOSECONDS);
  }
  return load<u32>(question, STATE);
}

export function hasQuestion(): bool {
  return atomic.load<i32>(question, IS_OPEN) !== 0;
}

export function reply(state: u32): void {
  store<u32>(question, state, STATE);
  atomic.store<i32>(question, 0, IS_OPEN);
}

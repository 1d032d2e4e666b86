// The leader lends half of a list to the helper, and never waits for it. When it has done its own half, it lists what is
// still lacking. What the helper has worked out by then is remembered, so the leader soon catches up, and lends again.
import { BATCH } from './desk';
import { BLOCK_LEVEL } from './leaves';
import { END, frame, HAS_LENT, level, squaresLeft, startList } from './stack';
import { exponent, listLacking, setExponent } from './step';

/** A shorter list is mostly about one event, which both threads would work out. */
const LEAST_SQUARES: usize = 32;
/** Below this, a loan is paid back too soon to be worth the exchange. */
const LEAST_LEVEL: i32 = BLOCK_LEVEL + 1;

/** It goes up before and after the terms are written, so it is odd in between. */
const NUMBER: usize = 0;
const COUNT: usize = 4;
const LEVEL: usize = 8;
const EXPONENT: usize = 12;
/** The number of the last loan that the helper finished. */
const FINISHED: usize = 64;
const LIST: usize = 128;
const terms: usize = memory.data(<i32>LIST + 2 * 9 * <i32>BATCH, 64);

/** The loan that the helper works on. */
let taken: i32 = -1;

function post(squares: usize, count: usize): void {
  atomic.add<i32>(terms, 1, NUMBER);
  store<usize>(terms, count, COUNT);
  store<i32>(terms, level, LEVEL);
  store<i32>(terms, exponent, EXPONENT);
  memory.copy(terms + LIST, squares, 4 * count);
  atomic.add<i32>(terms, 1, NUMBER);
}

/** A loan that is cancelled keeps the helper busy until it has heard of that. */
export function isHelperBusy(): bool {
  return atomic.load<i32>(terms, FINISHED) !== load<i32>(terms, NUMBER);
}

/** The helper drops its work before it next does any. */
export function cancelLoan(): void {
  if (load<usize>(terms, COUNT)) post(0, 0);
}

export function lendIfWorthIt(): void {
  const count = squaresLeft() >> 1;
  if (squaresLeft() < LEAST_SQUARES || level < LEAST_LEVEL) return;
  if (load<usize>(terms, COUNT) && isHelperBusy()) return;
  store<usize>(frame, load<usize>(frame, END) - 4 * count, END);
  store<bool>(frame, true, HAS_LENT);
  post(load<usize>(frame, END), count);
}

export function reclaimIfDue(): void {
  if (!load<bool>(frame, HAS_LENT) || squaresLeft()) return;
  store<bool>(frame, false, HAS_LENT);
  cancelLoan();
  listLacking();
}

/** Puts the latest loan on the helper's stack, if it is new. Terms that change while they are read are dropped. */
export function takeLoan(): void {
  const number = atomic.load<i32>(terms, NUMBER);
  if (number === taken) return;
  const count = load<usize>(terms, COUNT);
  memory.copy(startList(count, load<i32>(terms, LEVEL)), terms + LIST, 4 * count);
  setExponent(load<i32>(terms, EXPONENT));
  taken = number;
  // Unlike a load, an addition cannot be done before the reads above.
  if (number & 1 || number !== atomic.add<i32>(terms, 0, NUMBER)) startList(0, 0);
}

export function reportFinished(): void {
  if (load<i32>(terms, FINISHED) !== taken) atomic.store<i32>(terms, taken, FINISHED);
}

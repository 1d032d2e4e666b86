// The first thread works out the root's result, and is the only one that makes room.
import { collect } from './collect';
import { takeHelpersCount } from './helper';
import { cancelLoan, isHelperBusy, lendIfWorthIt, reclaimIfDue } from './loan';
import { closeRound, openRound } from './sharing';
import { startList } from './stack';
import {
  batchCount,
  blockCount,
  exponent,
  isDone,
  listUnknown,
  proceed,
  repeats,
  resetCounts,
  resultCount,
  setExponent,
} from './step';
import { isCrowded, setShared } from './store';
import { grow } from './table';

/** False if the memory has run out. */
export function makeRoom(): bool {
  if (!isCrowded()) return true;
  cancelLoan();
  return grow() || collect();
}

export function dropStep(): void {
  cancelLoan();
  startList(0, 0);
}

/** Starts on the result of the node whose address is at `place`. */
export function beginStep(place: usize, level: i32, stepExponent: i32): void {
  setExponent(stepExponent);
  startList(0, level);
  listUnknown(place, place + 4);
}

export function isUnderWay(stepExponent: i32): bool {
  return exponent === stepExponent && !isDone();
}

/** Goes on until the step is done, the store is crowded or about `budget` results have been worked out. */
export function workOn(budget: i32, isHelped: bool): void {
  resetCounts();
  if (isHelped) openRound();
  while (resultCount < budget && !isDone() && !isCrowded()) {
    if (isHelped) {
      inline.always(lendIfWorthIt());
      setShared(isHelperBusy());
    }
    proceed();
    inline.always(reclaimIfDue());
  }
  if (isHelped) closeRound();
  setShared(false);
}

/** How many results the leader worked out in the last call. */
export function leadersResults(): i32 {
  return resultCount;
}

export function leadersBatches(): i32 {
  return batchCount;
}

export function leadersBlocks(): i32 {
  return blockCount;
}

/** How many the helper added to the leader's. */
export function helpersResults(): i32 {
  return takeHelpersCount() - repeats;
}

// The second thread works out what the leader lends it. What either finds is remembered for both.
import { awaitRound } from '../team';
import { prepareHelper } from './leaves';
import { reportFinished, takeLoan } from './loan';
import { comeIn, isOpen, leave } from './sharing';
import { takeHelpersStack } from './stack';
import { isDone, proceed, repeats, resetCounts, resultCount } from './step';
import { isCrowded, joinStore } from './store';

const added: usize = memory.data(64, 64);

/** How many results the helper has added to the leader's since this was last asked. */
export function takeHelpersCount(): i32 {
  const count = load<i32>(added);
  store<i32>(added, 0);
  return count;
}

function workThrough(round: i32): void {
  joinStore();
  resetCounts();
  while (isOpen(round)) {
    takeLoan();
    if (isDone()) reportFinished();
    else if (!isCrowded()) proceed();
  }
  store<i32>(added, load<i32>(added) + resultCount - repeats);
}

/** The helper's whole life. */
export function help(thread: i32): void {
  prepareHelper();
  takeHelpersStack();
  for (let round = awaitRound(thread, 0); round; round = awaitRound(thread, round)) {
    comeIn();
    if (isOpen(round)) workThrough(round);
    leave();
  }
}

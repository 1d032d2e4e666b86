// Garbage collection. Nothing moves, so it can happen in the middle of a step.
import { roots, stackTop } from './stack';
import {
  crowdedAt,
  FREE,
  frontier,
  indexOf,
  kinds,
  LEAF,
  liveRecords,
  NODE,
  RESULT,
  recordAt,
  records,
  SHORT_RESULT,
  SHORT_STAMP,
  settleFrontier,
} from './store';
import { refill } from './table';

const MARKED: u8 = 4;

let marked: u32 = 0;

function kindOf(square: usize): u8 {
  return load<u8>(kinds + indexOf(square));
}

/** Marks the squares that a node's links lead to, from its first to `lastLink`. */
function markLinks(node: usize, lastLink: usize, withResults: bool): void {
  for (let link = node; link <= node + lastLink; link += 4) {
    if (load<usize>(link)) mark(load<usize>(link), withResults);
  }
}

function mark(square: usize, withResults: bool): void {
  const kind = kindOf(square);
  if (kind & MARKED) return;
  store<u8>(kinds + indexOf(square), kind | MARKED);
  marked++;
  if (kind !== LEAF) inline.always(markLinks(square, withResults ? SHORT_RESULT : 12, withResults));
}

/** The squares on the stack always keep their own results, since the step is built from those. */
function markInUse(withResults: bool): void {
  marked = 0;
  for (let entry = roots(); entry < stackTop(); entry += 4) {
    const square = load<usize>(entry);
    if (square < records) continue;
    mark(square, withResults);
    if (kindOf(square) & NODE) markLinks(square, SHORT_RESULT, withResults);
  }
}

function isFreed(square: usize): bool {
  return square !== 0 && kindOf(square) === FREE;
}

function forgetFreedResults(node: usize): void {
  if (isFreed(load<usize>(node, RESULT))) store<usize>(node, 0, RESULT);
  if (!isFreed(load<usize>(node, SHORT_RESULT))) return;
  store<usize>(node, 0, SHORT_RESULT);
  store<u32>(node, 0, SHORT_STAMP);
}

/** Frees what is not in use, and returns whether that leaves enough room to go on. */
export function collect(): bool {
  settleFrontier();
  markInUse(true);
  const keepsResults = marked < crowdedAt() - (crowdedAt() >> 2);
  if (!keepsResults) {
    for (let kind = kinds; kind < kinds + frontier; kind++) store<u8>(kind, load<u8>(kind) & ~MARKED);
    markInUse(false);
  }
  for (let kind = kinds; kind < kinds + frontier; kind++) {
    store<u8>(kind, select<u8>(load<u8>(kind) & ~MARKED, FREE, load<u8>(kind) & MARKED));
  }
  for (let index: u32 = 0; index < frontier && !keepsResults; index++) {
    if (load<u8>(kinds + index) === NODE) forgetFreedResults(recordAt(index));
  }
  refill();
  return liveRecords() < crowdedAt() - (crowdedAt() >> 3);
}

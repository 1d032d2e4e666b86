// A generation steps only the boxes in which a cell can see a change, and then has their tiles take the changes on.
import { wakeMap } from '../tiling/store';
import { around, grown, heightOf, isEmpty, noBox, widthOf } from './box';
import { firstBytes } from './lanes';
import { cutUp, PART_BOX, PART_BYTES, PART_COLUMN, PART_ROW, parts } from './parts';
import { reachX, reachY } from './settings';
import {
  CHANGED,
  cornerOf,
  DUE,
  findOrAdd,
  LIVE,
  NEXT_CHANGED,
  NEXT_DUE,
  NEXT_LIVE,
  notesOf,
  rowBytes,
  toNext,
} from './tile';
import { stepTile } from './window';

/** The first tile of each list, or 0. */
export let firstChanged: u32 = 0;
let firstDue: u32 = 0;

export function resetLists(): void {
  firstChanged = firstDue = 0;
}

/** A tile that is marked in the wake map is not swept away, though its last cell may just have died. */
export function noteChange(tile: u32, cells: v128): void {
  const notes = notesOf(tile);
  v128.store(notes, around(v128.load(notes, CHANGED), cells), CHANGED);
  if (load<bool>(wakeMap + tile)) return;
  store<bool>(wakeMap + tile, true);
  store<u32>(notes, firstChanged, NEXT_CHANGED);
  firstChanged = tile;
}

/** Gives each tile within reach of a change its due box. False if the memory runs out, which nothing else can make it do. */
function findDueTiles(): bool {
  for (let tile = firstChanged; tile; tile = load<u32>(notesOf(tile), NEXT_CHANGED)) {
    store<bool>(wakeMap + tile, false);
    const end = cutUp(tile, grown(v128.load(notesOf(tile), CHANGED), reachX, reachY));
    for (let part = parts; part < end; part += PART_BYTES) {
      const seer = findOrAdd(load<i64>(part, PART_COLUMN), load<i64>(part, PART_ROW));
      if (!seer) return false;
      const notes = notesOf(seer);
      const due = v128.load(notes, DUE);
      v128.store(notes, around(due, v128.load(part, PART_BOX)), DUE);
      if (!isEmpty(due)) continue;
      store<u32>(notes, firstDue, NEXT_DUE);
      firstDue = seer;
    }
  }
  return true;
}

/** Those beyond the box keep their states, since they may not have been stepped. */
function copyNext(corner: usize, width: i32, height: i32): void {
  const distance = toNext;
  const lastStart = (width - 1) & ~15;
  const isInBox = firstBytes(width - lastStart);
  for (let row = corner, end = corner + height * rowBytes; row < end; row += rowBytes) {
    const last = row + lastStart;
    for (let at = row; at < last; at += 16) v128.store(at, v128.load(at + distance));
    v128.store(last, v128.bitselect(v128.load(last + distance), v128.load(last), isInBox));
  }
}

function takeOnChanges(tile: u32, isAlternating: bool): void {
  const notes = notesOf(tile);
  const changed = v128.load(notes, CHANGED);
  const live = v128.load(notes, NEXT_LIVE);
  v128.store(notes, live, LIVE);
  v128.store(notes, noBox(), DUE);
  if (!isEmpty(changed)) copyNext(cornerOf(tile, changed), widthOf(changed), heightOf(changed));
  // Where odd and even generations step differently, cells that did not change this time may do so next time.
  const unsettled = isAlternating ? around(changed, live) : changed;
  if (!isEmpty(unsettled)) noteChange(tile, unsettled);
}

/** False if the memory runs out. The cells are then those of the generation before. */
export function stepGeneration(cellParity: i32, isAlternating: bool): bool {
  if (!findDueTiles()) return false;
  for (let tile = firstDue; tile; tile = load<u32>(notesOf(tile), NEXT_DUE)) stepTile(tile, cellParity);
  const due = firstDue;
  resetLists();
  for (let tile = due; tile; tile = load<u32>(notesOf(tile), NEXT_DUE)) takeOnChanges(tile, isAlternating);
  return true;
}

// The tiles that are awake in a round, as a list that is cut into strips across the universe.
import {
  BANDS,
  bands,
  capacity,
  hasRim,
  INNER,
  KIND,
  lists,
  RIM,
  record,
  SPARE,
  takeMarks,
  used,
  wakeMap,
} from '../tiling/store';
import { outdate } from '../tiling/tally';

/** A strip is worth the bookkeeping if it has this many tiles. */
const LEAST_STRIP: u32 = 24;

/** Where each strip's part of the list starts, and where the last one ends. The last strip touches the first. */
export const strips: usize = memory.data(4 * (BANDS + 1), 64);
/** For each band, first its number of tiles, and then where its next tile goes. */
const places: usize = memory.data(4 * BANDS, 64);

/** The first of the rim tiles that are awake. Each names the next in its spare word. */
export let firstRimTile: u32 = 0;
export let rimTiles: u32 = 0;

/** Leaves only the inner tiles in the list, and returns its new end. */
function setRimAside(end: usize): usize {
  let kept = lists;
  for (let entry = lists; entry < end; entry += 4) {
    const tile = load<u32>(entry);
    const kind = load<i32>(record(tile), KIND);
    store<u32>(kept, tile);
    if (kind === INNER) kept += 4;
    if (kind !== RIM) continue;
    store<u32>(record(tile), firstRimTile, SPARE);
    firstRimTile = tile;
    rimTiles++;
  }
  return kept;
}

/** Lists the inner tiles that are marked, as one strip, and counts them. The marks are cleared unless `isKept`. */
export function listAwake(isKept: bool): u32 {
  const map = wakeMap;
  let end = lists;
  for (let first: u32 = 0; first < used; first += 64) {
    // Tile 0 stands for what lies off the grid, and is never stepped.
    let awake = inline.always(takeMarks(map + first)) & ~(<u64>(first === 0));
    if (awake) inline.always(outdate(first, awake));
    for (; awake; awake &= awake - 1, end += 4) store<u32>(end, first + <u32>ctz(awake));
  }
  for (let entry = lists; isKept && entry < end; entry += 4) store<u8>(map + load<u32>(entry), 1);
  firstRimTile = rimTiles = 0;
  if (hasRim) end = setRimAside(end);
  store<usize>(strips, lists);
  store<usize>(strips, end, 4);
  return (end - lists) >> 2;
}

/** Sorts the list by band, and returns the number of strips that it then has. */
export function cutIntoStrips(): i32 {
  const start = lists;
  const end = load<usize>(strips, 4);
  const bandOf = bands;
  memory.fill(places, 0, 4 * BANDS);
  for (let entry = start; entry < end; entry += 4) {
    const place = places + 4 * <usize>load<u8>(bandOf + load<u32>(entry));
    store<u32>(place, load<u32>(place) + 1);
  }

  let next = start + 4 * capacity;
  let count = 0;
  store<usize>(strips, next);
  for (let place = places; place < places + 4 * BANDS; place += 4) {
    const tiles = load<u32>(place);
    // An empty last strip would come between two that touch on a torus.
    if (tiles && next - load<usize>(strips + 4 * count) >= 4 * LEAST_STRIP) store<usize>(strips + 4 * ++count, next);
    store<usize>(place, next);
    next += 4 * tiles;
  }
  store<usize>(strips + 4 * ++count, next);

  for (let entry = start; entry < end; entry += 4) {
    const tile = load<u32>(entry);
    const place = places + 4 * <usize>load<u8>(bandOf + tile);
    const to = load<usize>(place);
    store<u32>(to, tile);
    store<usize>(place, to + 4);
  }
  return count;
}

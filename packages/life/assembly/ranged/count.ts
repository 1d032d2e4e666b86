// Counts the neighbours of a row of cells, from a window of running sums.

export const MAX_TILE_SIDE: i32 = 1024;
/** The counts of the row, a lane each. */
export const counts: usize = memory.data(4 * MAX_TILE_SIDE + 64, 16);
const upsideDownCounts: usize = memory.data(4 * MAX_TILE_SIDE + 64, 16);

// A tap is one look-up in the window: its column and row from the cell, and the weight of what it finds. Taps come
// in fours.
const TAP_BYTES: usize = 12;

let taps: usize = 0;
/** The same taps turned over, if the cells are triangles; else 0. */
let upsideDownTaps: usize = 0;
let tapBytes: usize = 0;

/** Whether the taps are the corners of a box, in reading order, with the weights 1, -1, -1 and 1. */
export let isBox = false;

let sums: usize = 0;
let stride: i32 = 0;
let lastRow: i32 = 0;

export function setTaps(list: usize, upsideDownList: usize, count: usize): void {
  taps = list;
  upsideDownTaps = upsideDownList;
  tapBytes = count * TAP_BYTES;
  isBox = count === 4 && !upsideDownList;
  // Four such weights may also lie at the corners of a slanting shape.
  isBox = isBox && load<i32>(list) === load<i32>(list, 24) && load<i32>(list, 12) === load<i32>(list, 36);
  isBox = isBox && load<i32>(list, 4) === load<i32>(list, 16) && load<i32>(list, 28) === load<i32>(list, 40);
  for (let corner: usize = 0; corner < 4; corner++) {
    if (load<i32>(list + corner * TAP_BYTES, 8) !== (corner === 0 || corner === 3 ? 1 : -1)) isBox = false;
  }
}

export function tapCount(): i32 {
  return tapBytes / TAP_BYTES;
}

/**
 * `firstColumn` is the place in the window's row 0 that is in line with the first cell to be counted. The rows above
 * the window are zeros, like its row -1, and those below it are like its last.
 */
export function setWindow(firstColumn: usize, rowBytes: i32, rows: i32): void {
  sums = firstColumn;
  stride = rowBytes;
  lastRow = rows - 1;
}

function placeOf<Lane>(tap: usize, row: i32): usize {
  return sums + load<i32>(tap) * sizeof<Lane>() + max(-1, min(lastRow, row + load<i32>(tap, 4))) * stride;
}

/** Where a box's corner looks, for the first cell of a row. */
export function cornerOf(corner: usize, row: i32): usize {
  return inline.always(placeOf<u16>(taps + corner * TAP_BYTES, row));
}

function addUp<Lane>(list: usize, row: i32, to: usize, bytes: usize): void {
  for (let tap = list; tap < list + tapBytes; tap += 4 * TAP_BYTES) {
    // The first four taps replace the counts of the row before, and the others add to theirs.
    const kept = i32x4.splat(tap === list ? 0 : -1);
    const a = inline.always(placeOf<Lane>(tap, row));
    const b = inline.always(placeOf<Lane>(tap + TAP_BYTES, row));
    const c = inline.always(placeOf<Lane>(tap + 2 * TAP_BYTES, row));
    const d = inline.always(placeOf<Lane>(tap + 3 * TAP_BYTES, row));
    const weightA = v128.load_splat<Lane>(tap, 8);
    const weightB = v128.load_splat<Lane>(tap, 8 + TAP_BYTES);
    const weightC = v128.load_splat<Lane>(tap, 8 + 2 * TAP_BYTES);
    const weightD = v128.load_splat<Lane>(tap, 8 + 3 * TAP_BYTES);
    for (let at: usize = 0; at < bytes; at += 16) {
      const first = v128.add<Lane>(
        v128.mul<Lane>(v128.load(a + at), weightA),
        v128.mul<Lane>(v128.load(b + at), weightB),
      );
      const second = v128.add<Lane>(
        v128.mul<Lane>(v128.load(c + at), weightC),
        v128.mul<Lane>(v128.load(d + at), weightD),
      );
      v128.store(to + at, v128.add<Lane>(v128.add<Lane>(first, second), v128.and(v128.load(to + at), kept)));
    }
  }
}

/** Gives every other cell of the row its count as a triangle that is upside down. */
function mixInUpsideDown<Lane>(row: i32, bytes: usize, isFirstUpsideDown: bool): void {
  addUp<Lane>(upsideDownTaps, row, upsideDownCounts, bytes);
  const evenLanes = sizeof<Lane>() === 2 ? i32x4.splat(0xffff) : i64x2.splat(0xffff_ffff);
  const upsideDown = isFirstUpsideDown ? evenLanes : v128.not(evenLanes);
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(counts + at, v128.bitselect(v128.load(upsideDownCounts + at), v128.load(counts + at), upsideDown));
  }
}

/** Fills `counts` for cells that are in line with a row of the window. */
export function countRow<Lane>(row: i32, width: i32, isFirstOdd: bool): void {
  const bytes = ((width + 15) & ~15) * sizeof<Lane>();
  inline.always(addUp<Lane>(taps, row, counts, bytes));
  if (upsideDownTaps) mixInUpsideDown<Lane>(row, bytes, isFirstOdd);
}

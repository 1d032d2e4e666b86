// Steps the cells of a tile that are due. The live cells that they can see are copied into a window, summed, and counted.
import { findTile } from '../tiling/store';
import {
  around,
  bottomOf,
  box,
  contains,
  grown,
  heightOf,
  isEmpty,
  leftOf,
  noBox,
  overlap,
  rightOf,
  topOf,
  widthOf,
} from './box';
import { setWindow, tapCount } from './count';
import { cutUp, PART_BOX, PART_BYTES, PART_COLUMN, PART_ROW, PART_SHIFT, parts } from './parts';
import {
  birthReachX,
  birthReachY,
  directionCount,
  directions,
  fewestParents,
  hasStateWeights,
  laneBytes,
  reachX,
  reachY,
  sumsBoxes,
} from './settings';
import { changedBox, liveBox, stepRectangle } from './step';
import { gather, gatherBytes, sumAcrossRows, sumAlongRows, sumBothWays } from './sums';
import { CHANGED, cornerOf, DUE, LIVE, NEXT_LIVE, notesOf, rowBytes, SLACK_BYTES, side, toNext } from './tile';

/** No tap lies more than this many rows or columns outside the neighbourhood. */
const MOST_SUMS: i32 = 4;
/** A window starts with rows of zeros, for the sums and the taps that look above it. */
const ZERO_ROWS: i32 = 2;
/** In a tile step, the kernel gets through this many cells for one tap or sum. */
const CELLS_PER_TILE_STEP: f64 = 600;
const TILE_STEPS_PER_RECTANGLE: f64 = 20;

// A piece is the live cells of a part: the address of the first, and their box where they are seen. Pieces replace parts.
const PIECE_CORNER: usize = 0;
const PIECE_BOX: usize = 16;

let start: usize = 0;
let liveBytes: usize = 0;
let piecesEnd: usize = 0;
export let work: f64 = 0;

/** The bytes in a row of the window for a rectangle of this width. Both ends have room for the outermost taps. */
function strideFor(width: i32): i32 {
  return laneBytes * max(32, (width + 2 * (reachX + MOST_SUMS) + 15) & ~15);
}

/** Returns where the window ends. */
export function placeWindow(at: usize): usize {
  start = at;
  work = 0;
  const bytes = ((side + 2 * reachY + ZERO_ROWS + 1) * strideFor(side) + 2 * SLACK_BYTES) & ~127;
  liveBytes = at + bytes;
  return liveBytes + bytes / 2;
}

/** Lists the pieces within reach of some cells of a tile, and returns the box around them. */
function findPieces(tile: u32, due: v128): v128 {
  let seen = noBox();
  piecesEnd = parts;
  for (let part = parts, end = cutUp(tile, grown(due, reachX, reachY)); part < end; part += PART_BYTES) {
    const source = findTile(load<i64>(part, PART_COLUMN), load<i64>(part, PART_ROW));
    if (!source) continue;
    const live = overlap(v128.load(notesOf(source), LIVE), v128.load(part, PART_BOX));
    if (isEmpty(live)) continue;
    const piece = i32x4.add(live, v128.load(part, PART_SHIFT));
    store<usize>(piecesEnd, cornerOf(source, live), PIECE_CORNER);
    v128.store(piecesEnd, piece, PIECE_BOX);
    piecesEnd += PART_BYTES;
    seen = around(seen, piece);
  }
  return seen;
}

/** The sum of the cells left of column `x` and above row `y`. `origin` is the lane of the tile's cell (0, 0). */
function cellsBefore(x: i32, y: i32, seen: v128, origin: usize, stride: i32): i32 {
  if (x <= leftOf(seen) || y <= topOf(seen)) return 0;
  return load<u16>(origin + 2 * (min(x, rightOf(seen)) - 1) + (min(y, bottomOf(seen)) - 1) * stride);
}

/** Takes off the outer rows and columns whose cells have too few live ones in sight to be born. */
function trimmed(area: v128, seen: v128, origin: usize, stride: i32): v128 {
  const lastX = rightOf(seen);
  const lastY = bottomOf(seen);
  const most = inline.always(cellsBefore(lastX, lastY, seen, origin, stride)) - fewestParents;
  let left = leftOf(area);
  let top = topOf(area);
  let right = rightOf(area);
  let bottom = bottomOf(area);
  while (
    left < leftOf(seen) &&
    inline.always(cellsBefore(left + reachX + 1, lastY, seen, origin, stride)) < fewestParents
  )
    left++;
  while (top < topOf(seen) && inline.always(cellsBefore(lastX, top + reachY + 1, seen, origin, stride)) < fewestParents)
    top++;
  while (right > lastX && inline.always(cellsBefore(right - 1 - reachX, lastY, seen, origin, stride)) > most) right--;
  while (bottom > lastY && inline.always(cellsBefore(lastX, bottom - 1 - reachY, seen, origin, stride)) > most)
    bottom--;
  return box(left, top, right, bottom);
}

/** Sums the pieces along the plan's directions. `origin` is the lane of the tile's cell (0, 0). */
function sumAlongDirections<Lane>(origin: usize, firstRow: usize, end: usize, stride: i32): void {
  const size = <i32>sizeof<Lane>();
  memory.fill(start, 0, end - start);
  for (let piece = parts; piece < piecesEnd; piece += PART_BYTES) {
    const cells = v128.load(piece, PIECE_BOX);
    const to = origin + topOf(cells) * stride + leftOf(cells) * size;
    gather<Lane>(
      load<usize>(piece, PIECE_CORNER),
      rowBytes,
      to,
      stride,
      widthOf(cells),
      heightOf(cells),
      hasStateWeights,
    );
  }
  for (let direction = directions; direction < directions + 8 * directionCount; direction += 8) {
    const distance = load<i32>(direction) * size + load<i32>(direction, 4) * stride;
    if (distance === size) sumAlongRows<Lane>(firstRow, end);
    else sumAcrossRows<Lane>(firstRow, end, distance);
  }
}

/** The same for boxes of live cells. They are first put side by side as bytes, from the start of a vector of the window. */
function sumBoxes(seen: v128, margin: i32, firstRow: usize, end: usize, stride: i32): void {
  const first = (margin + 2 * leftOf(seen)) & ~31;
  const left = (first - margin) >> 1;
  const width = (rightOf(seen) - left + 15) & ~15;
  memory.fill(start, 0, firstRow - start);
  memory.fill(liveBytes, 0, width * heightOf(seen));
  for (let piece = parts; piece < piecesEnd; piece += PART_BYTES) {
    const cells = v128.load(piece, PIECE_BOX);
    const to = liveBytes + (topOf(cells) - topOf(seen)) * width + leftOf(cells) - left;
    gatherBytes(load<usize>(piece, PIECE_CORNER), rowBytes, to, width, widthOf(cells), heightOf(cells));
  }
  sumBothWays(liveBytes, width, firstRow, end, stride, first);
}

/** Makes the sums for an area, and returns the part of it that they show to need stepping. Row 0 is the top of what is seen. */
function fill(seen: v128, area: v128): v128 {
  const size = laneBytes;
  const stride = strideFor(widthOf(area));
  // Below the last live cell, the sums of boxes stay as they are.
  const rows = (sumsBoxes ? bottomOf(seen) : bottomOf(area) + reachY) - topOf(seen);
  const firstRow = start + ZERO_ROWS * stride;
  const end = firstRow + rows * stride;
  const margin = (MOST_SUMS + reachX - leftOf(area)) * size;
  const origin = firstRow + margin - topOf(seen) * stride;

  if (size === 4) {
    sumAlongDirections<u32>(origin, firstRow, end, stride);
  } else if (hasStateWeights || !sumsBoxes) {
    sumAlongDirections<u16>(origin, firstRow, end, stride);
  } else {
    sumBoxes(seen, margin, firstRow, end, stride);
    // Only then is it certain that no sum has wrapped round.
    if (widthOf(seen) * heightOf(seen) < 1 << 16) area = trimmed(area, seen, origin, stride);
  }
  setWindow(firstRow + margin + leftOf(area) * size, stride, rows);
  work += <f64>((directionCount * rows * stride) / size) / CELLS_PER_TILE_STEP;
  return area;
}

/** Works out a tile's next states, and its next boxes. `parity` is that of the cell (0, 0), which triangles need. */
export function stepTile(tile: u32, parity: i32): void {
  const notes = notesOf(tile);
  const due = v128.load(notes, DUE);
  const live = v128.load(notes, LIVE);
  v128.store(notes, noBox(), CHANGED);
  v128.store(notes, live, NEXT_LIVE);
  const seen = findPieces(tile, due);
  // Cells that are far from all the live ones see too few of them to be born.
  const near = overlap(due, grown(seen, birthReachX, birthReachY));
  if (isEmpty(near)) return;
  const area = fill(seen, near);
  if (isEmpty(area)) return;

  const corner = cornerOf(tile, area);
  const firstRow = topOf(area) - topOf(seen);
  if (laneBytes === 4) stepRectangle<u32>(corner, corner + toNext, rowBytes, area, firstRow, parity);
  else stepRectangle<u16>(corner, corner + toNext, rowBytes, area, firstRow, parity);
  work += TILE_STEPS_PER_RECTANGLE + (<f64>tapCount() * widthOf(area) * heightOf(area)) / CELLS_PER_TILE_STEP;
  v128.store(notes, changedBox, CHANGED);
  v128.store(notes, contains(due, live) ? liveBox : around(live, liveBox), NEXT_LIVE);
}

// The inner loops of the engine for ranged rules. src/engines/ranged decides which rectangles to step, and where in
// the memory everything lies. A tile is a square of states, a byte each.
import { arenaStart, reserve as reserveUpTo } from '../arena';
import { bytesToPlanes, occupied } from '../planes';
import { firstBytes, resetLanes } from './lanes';
import { stepRectangle } from './step';
import { gather as gatherLanes, sumAcrossRows, sumAlongRows, sumBothWays } from './window';

export { setTaps, setWindow } from './count';
export { boxes, setBands } from './step';
export { stateWeights } from './window';

/** A block of 32×32 cells on its way out, as planes. */
export const transfer: usize = memory.data(8 * 128, 16);

let tileSide: usize = 0;
let hasWideLanes = false;
let hasStateWeights = false;

export function firstFreeByte(): usize {
  return arenaStart();
}

export function reset(side: usize, laneBytes: i32, isWeighted: bool): void {
  resetLanes();
  tileSide = side;
  hasWideLanes = laneBytes === 4;
  hasStateWeights = isWeighted;
}

export function reserve(end: f64): bool {
  return reserveUpTo(<u64>end);
}

export function clear(start: usize, bytes: usize): void {
  memory.fill(start, 0, bytes);
}

export function gather(from: usize, to: usize, stride: usize, width: i32, height: i32): void {
  if (hasWideLanes) gatherLanes<u32>(from, tileSide, to, stride, width, height, hasStateWeights);
  else gatherLanes<u16>(from, tileSide, to, stride, width, height, hasStateWeights);
}

/** Makes each lane a running sum, by adding the one that lies `distance` bytes before it. */
export function sum(start: usize, end: usize, distance: usize): void {
  if (hasWideLanes) {
    if (distance === 4) sumAlongRows<u32>(start, end);
    else sumAcrossRows<u32>(start, end, distance);
  } else if (distance === 2) sumAlongRows<u16>(start, end);
  else sumAcrossRows<u16>(start, end, distance);
}

export function sumBoxes(start: usize, end: usize, stride: usize, first: usize, last: usize): void {
  if (hasWideLanes) sumBothWays<u32>(start, end, stride, first, last);
  else sumBothWays<u16>(start, end, stride, first, last);
}

export function step(now: usize, next: usize, width: i32, height: i32, firstRow: i32, parity: i32): void {
  if (hasWideLanes) stepRectangle<u32>(now, next, tileSide, width, height, firstRow, parity);
  else stepRectangle<u16>(now, next, tileSide, width, height, firstRow, parity);
}

/** Copies a rectangle from one tile to another. */
export function copy(from: usize, to: usize, width: i32, height: i32): void {
  for (let row: usize = 0; row < <usize>height * tileSide; row += tileSide) {
    for (let x = 0; x < width; x += 16) {
      const at = to + row + x;
      v128.store(at, v128.bitselect(v128.load(from + row + x), v128.load(at), firstBytes(width - x)));
    }
  }
}

export function countCells(tile: usize): i32 {
  let count = 0;
  for (let at = tile; at < tile + tileSide * tileSide; at += 16) count += popcnt(occupied(v128.load(at)));
  return count;
}

/** Writes the block with this top-left cell to `transfer`, and returns whether it holds any cell. */
export function takeBlock(corner: usize, planeCount: i32): bool {
  return bytesToPlanes(corner, tileSide, transfer, planeCount);
}

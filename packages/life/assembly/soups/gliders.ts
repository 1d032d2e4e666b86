// Much of a soup's work would go into gliders that have left it. So a glider with empty space around it is lifted off
// the tiles and moved by arithmetic. It is put back before anything, even at the speed of light, could come near it.
import { countTiles } from './measure';
import { addRow, awake, awakeEnd, eraseTile, now } from './plane';
import { findTile, GLIDER_AREA, isFolded } from './store';
import {
  BORDER,
  COLUMN,
  E,
  ENTRY_BYTES,
  HEIGHT,
  N,
  POPULATION,
  ROW,
  rowOffset,
  S,
  tileColumnOf,
  tileRowOf,
  W,
  WIDTH,
} from './tile';

export const GLIDER_PERIOD: i32 = 4;
const GLIDER_CELLS: i32 = 5;
/** The most generations between two looks at the space around the lifted gliders. */
export const LONGEST_FLIGHT: i32 = 12;
/**
 * How far around a glider's 3×3 box there must be no live cell. Before the last generation of a flight, other cells
 * spread by 11 at most, and the glider by 3. Cells affect each other within 2.
 */
const CLEARANCE: i32 = 16;

/** For each 3×3 shape, in reading order from bit 0, two bytes: its move in x and in y if it is a glider, or else 0. */
const COURSES: usize = GLIDER_AREA;
/** The lifted gliders. Each is the left and the top of its box, and its shape. */
const LIFTED: usize = COURSES + 2 * 512;
const TOP: usize = 4;
const SHAPE: usize = 8;
const GLIDER_BYTES: usize = 16;
/** Each is compared with each, so their number is kept small. */
const LIFTED_LIMIT: usize = LIFTED + 32 * GLIDER_BYTES;

let liftedEnd: usize = LIFTED;

/** Says that five cells in a 3×3 box come back after four generations, moved by one cell diagonally. */
export function addGliderShape(shape: i32, dx: i32, dy: i32): void {
  store<i8>(COURSES + 2 * shape, dx);
  store<i8>(COURSES + 2 * shape, dy, 1);
}

export function forgetGliders(): void {
  liftedEnd = LIFTED;
}

export function liftedCells(): i32 {
  return GLIDER_CELLS * <i32>((liftedEnd - LIFTED) / GLIDER_BYTES);
}

/** Whether there are no live cells near a box, but for those of one tile or one lifted glider, which is `own`. */
function isClear(left: i32, top: i32, own: usize): bool {
  if (isFolded && top < CLEARANCE) return false;
  for (let other = LIFTED; other < liftedEnd; other += GLIDER_BYTES) {
    const distance = max(abs(load<i32>(other) - left), abs(load<i32>(other, TOP) - top));
    if (distance <= CLEARANCE + 2 && other !== own) return false;
  }
  const firstColumn = tileColumnOf(left - CLEARANCE);
  const lastColumn = tileColumnOf(left + 2 + CLEARANCE);
  const lastRow = tileRowOf(top + 2 + CLEARANCE);
  for (let row = tileRowOf(top - CLEARANCE); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const tile = findTile(column, row);
      if (tile && tile !== own && load<u16>(tile, POPULATION)) return false;
    }
  }
  return true;
}

function populationBeside(tile: usize, direction: usize): i32 {
  return load<u16>(load<u32>(tile + direction), POPULATION);
}

/** Lifts the five cells of a tile, if they are a glider in the clear. */
function tryToLift(tile: usize): void {
  let columns = 0;
  let top = 0;
  for (let y = HEIGHT - 1; y >= 0; y--) {
    const row = load<i32>(tile + now + rowOffset(y));
    columns |= row;
    top = select(y, top, row);
  }
  if (top > HEIGHT - 3) return;
  let shape = 0;
  for (let y = 0; y < 3; y++) shape |= ((load<i32>(tile + now + rowOffset(top + y)) >> ctz(columns)) & 7) << (3 * y);
  const x = load<i32>(tile, COLUMN) * WIDTH + ctz(columns) - BORDER;
  const y = load<i32>(tile, ROW) * HEIGHT + top;
  if (!load<i8>(COURSES + 2 * shape) || !isClear(x, y, tile)) return;
  eraseTile(tile);
  store<i32>(liftedEnd, x);
  store<i32>(liftedEnd, y, TOP);
  store<i32>(liftedEnd, shape, SHAPE);
  liftedEnd += GLIDER_BYTES;
}

/** False if the plane is full. */
function putBack(glider: usize): bool {
  for (let y = 0; y < 3; y++) {
    const row = (load<i32>(glider, SHAPE) >> (3 * y)) & 7;
    if (!addRow(load<i32>(glider), load<i32>(glider, TOP) + y, row)) return false;
  }
  liftedEnd -= GLIDER_BYTES;
  v128.store(glider, v128.load(liftedEnd));
  return true;
}

export function putAllBack(): bool {
  while (liftedEnd > LIFTED) {
    if (!putBack(LIFTED)) return false;
  }
  return true;
}

/** Leaves just those gliders lifted that are safe for a flight, and moves them on by it. False if the plane is full. */
export function fly(generations: i32): bool {
  countTiles();
  for (let glider = LIFTED; glider < liftedEnd; ) {
    if (isClear(load<i32>(glider), load<i32>(glider, TOP), glider)) {
      glider += GLIDER_BYTES;
    } else {
      // Those that were clear are far from this one, so they stay clear.
      if (!putBack(glider)) return false;
      countTiles();
    }
  }
  for (let entry = awake; entry < awakeEnd && liftedEnd < LIFTED_LIMIT; entry += ENTRY_BYTES) {
    const tile: usize = load<u32>(entry);
    const beside =
      populationBeside(tile, N) | populationBeside(tile, E) | populationBeside(tile, S) | populationBeside(tile, W);
    if (((load<u16>(tile, POPULATION) ^ GLIDER_CELLS) | beside) === 0) tryToLift(tile);
  }
  const periods = generations / GLIDER_PERIOD;
  for (let glider = LIFTED; glider < liftedEnd; glider += GLIDER_BYTES) {
    const course = COURSES + 2 * load<i32>(glider, SHAPE);
    store<i32>(glider, load<i32>(glider) + periods * load<i8>(course));
    store<i32>(glider, load<i32>(glider, TOP) + periods * load<i8>(course, 1), TOP);
  }
  return true;
}

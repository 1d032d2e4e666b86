// A tile of the lookup engine: 32×32 states of a byte each, inside a border that copies the cells around it.
// A cell is due for a step only if it or a neighbour has just changed, and a bit for each cell says which are.
import { BLOCKS, record, wakeMap } from '../tiling/store';

export const ROW_BYTES: usize = 40;
export const CELLS_BYTES: usize = 34 * ROW_BYTES;

// What follows a tile's links.
/** The cell (0, 0). The border lies one row and one column out from the tile's own cells. */
export const CELLS: usize = BLOCKS + ROW_BYTES + 1;
/** The next generation of the rows that change, 32 bytes each. */
export const NEXT: usize = BLOCKS + CELLS_BYTES;
/** A word for each row, with a bit for each cell that is due. There are two spare words on either side. */
export const DUE: usize = NEXT + 32 * 32 + 8;
/** The same for the cells that differ in `NEXT`. */
export const CHANGED: usize = DUE + 34 * 4;
/** A bit for each row whose word in `DUE`, or in `CHANGED`, is not 0. */
export const DUE_ROWS: usize = CHANGED + 32 * 4;
export const CHANGED_ROWS: usize = DUE_ROWS + 4;
/** The next tile in the list of those with cells that are due, and in the list of those with changes to carry out. */
export const NEXT_DUE: usize = DUE_ROWS + 8;
export const NEXT_CHANGED: usize = DUE_ROWS + 12;
export const CONTENT_BYTES: usize = DUE_ROWS + 16 - BLOCKS;

/** A tile in this list is also marked in the wake map, so that it is not swept away. */
let firstDue: u32 = 0;

/** All ones if the rule reads any cell at a corner. */
let corners: u32 = 0;

export function setNeighbours(neighbours: i32): void {
  corners = neighbours & 0b101_000_101 ? -1 : 0;
}

/** Marks the cells that can see some cells of a row. `beside` also has the bits to their left and right. */
export function markAround(at: usize, y: i32, cells: u32, beside: u32): void {
  const due = at + DUE + 4 * y;
  const aboveAndBelow = cells | (beside & corners);
  store<u32>(due - 4, load<u32>(due - 4) | aboveAndBelow);
  store<u32>(due, load<u32>(due) | beside);
  store<u32>(due + 4, load<u32>(due + 4) | aboveAndBelow);
}

export function markRowsDue(tile: u32, rows: u32): void {
  const at = record(tile);
  const before = load<u32>(at, DUE_ROWS);
  store<u32>(at, before | rows, DUE_ROWS);
  if (before || !rows) return;
  store<bool>(wakeMap + tile, true);
  store<u32>(at, firstDue, NEXT_DUE);
  firstDue = tile;
}

/** Returns the first tile with cells that are due, or 0, and starts a new list. */
export function takeDueList(): u32 {
  const first = firstDue;
  firstDue = 0;
  return first;
}

/** The bits for a place from -1 to 32 and for the two beside it, as far as they lie in a tile. */
function threeAround(place: i32): u32 {
  return <u32>(((<u64>7) << (place + 1)) >> 2);
}

/** Writes a cell that the tile does not step itself. It may lie on the border, at -1 or 32. */
export function writeCell(tile: u32, x: i32, y: i32, state: u8): void {
  const at = record(tile);
  store<u8>(at + CELLS + y * ROW_BYTES + x, state);
  markAround(at, y, <u32>(((<u64>1) << (x + 1)) >> 1), threeAround(x));
  markRowsDue(tile, threeAround(y));
}

// A soup is active in a few small patches, so its tiles are small, and they step two generations at a time.
//
// A tile owns 28×12 cells. It is stepped in a window of 32×16 that has two of its neighbours' cells on every side, and
// it is stored in that form with the border left empty. Vector j holds the window's rows j, j+4, j+8 and j+12, so the
// rows above and below a vector are the vectors before and after it. Bit 0 of a row is its leftmost cell.

export const WIDTH: i32 = 28;
export const HEIGHT: i32 = 12;
export const BORDER: i32 = 2;
/** The bits of a row that the tile owns. */
export const OWN_COLUMNS: i32 = 0x3ffffffc;
export const WINDOW_BYTES: usize = 64;

// A tile's record starts with two windows, which hold the present generation in turn.
/** A window of the cells that have been alive while the soup was traced. */
export const TRAIL: usize = 128;
/** The addresses of the eight neighbours, clockwise from the north. */
export const NEIGHBOURS: usize = 192;
export const COLUMN: usize = 224;
export const ROW: usize = 228;
export const NEXT_IN_BUCKET: usize = 232;
/** The sides on which cells changed in the last step. */
export const CHANGED_SIDES: usize = 236;
/** The sides on which there may be no tile yet. */
export const OPEN_SIDES: usize = 240;
export const FINGERPRINT: usize = 244;
export const POPULATION: usize = 248;
/** These two bytes are 0 while the tile is on a list, and else `ENTRY_BYTES`, so that adding it takes no branch. */
export const IS_ASLEEP: usize = 250;
export const IS_COUNTED: usize = 251;
/** The live cells of the top row. */
export const TOP_POPULATION: usize = 252;
export const TILE_BYTES: usize = 256;

export const ENTRY_BYTES: usize = 4;

// The offsets of the neighbours' addresses.
export const N: usize = NEIGHBOURS;
export const NE: usize = NEIGHBOURS + 4;
export const E: usize = NEIGHBOURS + 8;
export const SE: usize = NEIGHBOURS + 12;
export const S: usize = NEIGHBOURS + 16;
export const SW: usize = NEIGHBOURS + 20;
export const W: usize = NEIGHBOURS + 24;
export const NW: usize = NEIGHBOURS + 28;

// The bits of `sidesOf` that concern each neighbour.
export const NEAR_N: i32 = 0x10000;
export const NEAR_NE: i32 = 0x0008;
export const NEAR_E: i32 = 0x8888;
export const NEAR_SE: i32 = 0x8000;
export const NEAR_S: i32 = 0x80000;
export const NEAR_SW: i32 = 0x1000;
export const NEAR_W: i32 = 0x1111;
export const NEAR_NW: i32 = 0x0001;

const OUTER_COLUMNS: i32 = 0x3000000c;

/**
 * Says which neighbours' windows some cells reach into, given their four vectors joined by "or". The first lane then
 * holds the tile's top two rows, and the last its bottom two. It is 0 only if there are no cells.
 */
export function sidesOf(cells: v128): i32 {
  const none = i32x4.splat(0);
  const emptyEnds = i8x16.bitmask(i8x16.eq(v128.and(cells, i32x4.splat(OUTER_COLUMNS)), none));
  const emptyLanes = i32x4.bitmask(i32x4.eq(cells, none));
  return (emptyEnds | (emptyLanes << 16)) ^ 0xfffff;
}

/** Where a window keeps the tile's row `y`, from 0 to 11. */
export function rowOffset(y: i32): usize {
  return (((y + BORDER) & 3) << 4) | ((y + BORDER) & 12);
}

export function tileColumnOf(x: i32): i32 {
  return (x - ((x >> 31) & (WIDTH - 1))) / WIDTH;
}

export function tileRowOf(y: i32): i32 {
  return (y - ((y >> 31) & (HEIGHT - 1))) / HEIGHT;
}

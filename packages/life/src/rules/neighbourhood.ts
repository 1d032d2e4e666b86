/** A 3×3 neighbourhood is a number of nine bits in reading order; these are the cells' bits. */
export const CELL = { NW: 1, N: 2, NE: 4, W: 8, CENTRE: 16, E: 32, SW: 64, S: 128, SE: 256 } as const;

export const NEIGHBOURHOODS = 512;
export const ALL_ALIVE = 511;

export const MOORE: number = ALL_ALIVE - CELL.CENTRE;
export const VON_NEUMANN: number = CELL.N | CELL.E | CELL.S | CELL.W;
/** Hexagons are laid out as a sheared square grid, on which two corners do not touch the cell. */
export const HEXAGONAL: number = MOORE - CELL.NE - CELL.SW;

/** For each cell in reading order, the cell that takes its place. These two make all turns and reflections. */
export const MIRRORED: readonly number[] = [2, 1, 0, 5, 4, 3, 8, 7, 6];
export const TRANSPOSED: readonly number[] = [0, 3, 6, 1, 4, 7, 2, 5, 8];

/** A neighbourhood with its cells moved as `places` says. */
export function rearranged(cells: number, places: readonly number[]): number {
  let moved = 0;
  for (let place = 0; place < 9; place++) moved |= ((cells >> places[place]) & 1) << place;
  return moved;
}

/** A 3×3 neighbourhood is a number of nine bits in reading order; these are the cells' bits. */
export const CELL = { NW: 1, N: 2, NE: 4, W: 8, CENTRE: 16, E: 32, SW: 64, S: 128, SE: 256 } as const;

export const NEIGHBOURHOODS = 512;

export const MOORE: number = NEIGHBOURHOODS - 1 - CELL.CENTRE;

/** The cells that count as neighbours, by a rule's last letter. */
export const NEIGHBOURS_BY_SUFFIX: Record<string, number> = {
  '': MOORE,
  V: CELL.N | CELL.E | CELL.S | CELL.W,
  H: MOORE - CELL.NE - CELL.SW,
};

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A place for a word, as one number: its first cell, then three bits for its direction. */
export type Spot = number;

export const toSpot = (cell: number, direction: number): Spot => (cell << 3) | direction;
export const cellOf = (spot: Spot): number => spot >> 3;
export const directionOf = (spot: Spot): number => spot & 7;
export const axisOf = (direction: number): number => direction & 3;

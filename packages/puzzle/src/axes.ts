// These are read in hot loops. Bundlers inline them only from a file that imports nothing.

/** Rows, columns and the two diagonals. */
export const AXES = 4;
export const DIRECTION_COUNT = 8;

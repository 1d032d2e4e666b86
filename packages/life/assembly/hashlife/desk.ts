// The leader and the helper each have room of their own in which to step a block.

/** Two blocks of nine planes, and a leaf. */
const DESK_BYTES: usize = 2 * 9 * 128 + 64;
const desks: usize = memory.data(2 * <i32>DESK_BYTES, 64);

export let desk: usize = desks;

export function sitAtHelpersDesk(): void {
  desk = desks + DESK_BYTES;
}

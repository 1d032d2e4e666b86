// GIF and deflate both fill a byte from its lowest bit. A place in the output is counted in bits from the start of the
// memory, so 32 bits reach 512 MiB. The build sets that as the memory's limit, and the largest picture needs under 330.

/** Stores up to 56 bits at a place in the output. All before them is kept, and all after them is 0. */
export function storeBits(bit: u32, bits: u64): void {
  store<u64>(bit >> 3, u64(load<u8>(bit >> 3)) | (bits << (bit & 7)));
}

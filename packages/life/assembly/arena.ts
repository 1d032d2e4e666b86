/** Makes the memory reach to `end`. Pages cost nothing until they are touched. */
export function reserve(end: u64): bool {
  const pages = <i32>((end + 0xffff) >> 16) - memory.size();
  return pages <= 0 || memory.grow(pages) >= 0;
}

/** The first byte past the module's own data, on a cache line. */
export function arenaStart(): usize {
  return (__heap_base + 63) & ~63;
}

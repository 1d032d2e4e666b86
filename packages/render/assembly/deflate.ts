// Deflate (RFC 1951) for pictures of cells. Their bytes take few values, so literals are cheap and a short copy from afar
// does not pay; and most of them lie in long runs, which are crossed sixteen at a time and never hashed.
import { addCopy, addLiteral, beginBlocks, endBlocks, LONGEST_COPY, SHORTEST_COPY } from './blocks';
import { differences } from './change';
import { HASH_BITS, LAST_SEEN, SEEN_BEFORE, WINDOW } from './memory';

/** A hash covers this many bytes, so no shorter copy from afar is found. */
const HASHED_BYTES: u32 = 8;
/** How many earlier places with the same hash are tried. */
const MOST_TRIES: u32 = 8;
/** Of the places that a copy covers, only so many at its end are remembered. */
const MOST_REMEMBERED: u32 = 8;
/** An odd number whose bits look random. */
const HASH_FACTOR: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;

/** How many bytes are the same from two addresses on, up to `most`. */
function sameBytes(one: usize, other: usize, most: u32): u32 {
  for (let length: u32 = 0; length < most; length += 16) {
    const bits = differences(one + length, other + length);
    if (bits !== 0) return min(most, length + ctz(bits));
  }
  return most;
}

/** Notes the bytes at an address, and returns the last address with the same hash, or 0. */
function remember(at: usize): usize {
  const slot = LAST_SEEN + 4 * u32((load<u64>(at) * HASH_FACTOR) >> (64 - HASH_BITS));
  const last = load<u32>(slot);
  store<u32>(SEEN_BEFORE + 4 * (at % WINDOW), last);
  store<u32>(slot, at);
  return last;
}

/** Compresses the bytes between two addresses to `output`, and returns the address after the last that it wrote. */
export function deflate(start: usize, end: usize, output: usize): usize {
  memory.fill(LAST_SEEN, 0, 4 << HASH_BITS);
  beginBlocks(output);
  for (let at = start; at < end; ) {
    const most = min<u32>(LONGEST_COPY, end - at);
    let length = at > start ? sameBytes(at, at - 1, most) : 0;
    let distance: u32 = 1;
    let toBeat = max(HASHED_BYTES - 1, length);
    let earlier = remember(at);
    // The input lies far into the memory, so the address 0 is outside the window.
    for (let tries = MOST_TRIES; tries > 0 && toBeat < most && at - earlier < WINDOW; tries--) {
      const same = sameBytes(at, earlier, most);
      if (same > toBeat) {
        length = toBeat = same;
        distance = at - earlier;
      }
      earlier = load<u32>(SEEN_BEFORE + 4 * (earlier % WINDOW));
    }
    if (length < SHORTEST_COPY) {
      addLiteral(load<u8>(at++));
      continue;
    }
    addCopy(length, distance);
    for (let back = min(length - 1, MOST_REMEMBERED); back > 0; back--) remember(at + length - back);
    at += length;
  }
  return endBlocks();
}

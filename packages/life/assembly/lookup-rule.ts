// A rule that is a function of the states of 3×3 cells. The function itself is JavaScript. The kernel asks it once
// about each neighbourhood that occurs, and keeps the answers in a hash table, so no rule is ever expanded in full.

/** Each row is three states, the westmost in the lowest byte. */
declare function askRule(top: u32, middle: u32, bottom: u32): u32;

// An entry is the first eight cells, and then the ninth cell with the answer above it. An entry that is all zeros is
// both a free one and the right answer for empty space.
const ENTRY_BYTES: usize = 12;
const FIRST_BITS: u32 = 11;
const MOST_BITS: u32 = 20;

let answers: usize = 0;
let bits: u32 = 0;
let mostBits: u32 = 0;
let room: u32 = 0;
let topMask: u32 = 0;
let bottomMask: u32 = 0;

function rowMask(cells: i32): u32 {
  return (cells & 1) * 0xff + (cells & 2) * 0x7f80 + (cells & 4) * 0x3fc000;
}

/** Searches run on past the table's end instead of wrapping round, and at most a quarter of the slots are filled. */
function tableBytes(slotBits: u32): usize {
  return (ENTRY_BYTES * 5) << (slotBits - 2);
}

function forgetAnswers(): void {
  memory.fill(answers, 0, tableBytes(bits) + ENTRY_BYTES);
  room = 1 << (bits - 2);
}

/** Keeps the answers from `start` on, in at most a sixteenth of `memoryLimit`, and returns where their room ends. */
export function placeAnswers(start: usize, memoryLimit: f64): usize {
  answers = start;
  mostBits = MOST_BITS;
  while (mostBits > FIRST_BITS && 16 * <f64>tableBytes(mostBits) > memoryLimit) mostBits--;
  return (start + tableBytes(mostBits) + ENTRY_BYTES + 63) & ~63;
}

/** To be called once the memory reaches past the answers. `neighbours` has a bit for each cell that the rule reads. */
export function startRule(neighbours: i32): void {
  topMask = rowMask(neighbours);
  bottomMask = rowMask(neighbours >> 6);
  bits = FIRST_BITS;
  forgetAnswers();
}

/** Goes on from an entry that is not the one wanted. */
function search(first: usize, key: u64, last: u32): u32 {
  let entry = first;
  for (; load<u64>(entry) | load<u16>(entry, 8); entry += ENTRY_BYTES) {
    if (load<u64>(entry) === key && load<u8>(entry, 8) === last) return load<u8>(entry, 9);
  }
  if (!(key | last)) return 0;
  const state = askRule(<u32>key & 0xffffff, <u32>(key >> 24) & 0xffffff, <u32>(key >> 48) | (last << 16));
  store<u64>(entry, key);
  store<u16>(entry, last | (state << 8), 8);
  if (--room === 0) {
    // The answers are dropped, not moved. Asking again for those that still matter costs little.
    bits = min(mostBits, bits + 3);
    forgetAnswers();
  }
  return state;
}

/** The next state of the middle cell. Each row holds three states in its low bytes, and anything above them. */
export function nextState(top: u32, middle: u32, bottom: u32): u32 {
  const lower = bottom & bottomMask;
  const key = <u64>(top & topMask) | ((<u64>(middle & 0xffffff)) << 24) | ((<u64>lower) << 48);
  const last = lower >> 16;
  const hash = (key + <u64>last * 0x2545f491) * (((<u64>0x9e3779b9) << 32) | 0x7f4a7c15);
  const entry = answers + ENTRY_BYTES * <u32>(hash >> (64 - bits));
  if ((load<u64>(entry) ^ key) | (load<u8>(entry, 8) ^ last)) return search(entry, key, last);
  return load<u8>(entry, 9);
}

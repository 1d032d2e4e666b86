// The number of cells in each tile, in even and in odd generations, so that a count need not visit tiles that sleep.
// Each group of 64 tiles has a word for either parity, with a bit for each tally that is out of date, and then the tallies.

const TALLIES: usize = 16;
const GROUP_BYTES: usize = TALLIES + 64 * 4;
/** The sum of the tallies of either parity. */
const totals: usize = memory.data(16, 16);

let groups: usize = 0;
let groupsEnd: usize = 0;
/** The groups are set up only when a count is wanted, which most runs never do. */
let isSetUp = false;

export function tallyBytes(tiles: u32): usize {
  return (tiles >> 6) * GROUP_BYTES;
}

/** Forgets all tallies, and keeps those of this many tiles from `start` on. */
export function placeTallies(start: usize, tiles: u32): void {
  groups = start;
  groupsEnd = start + tallyBytes(tiles);
  isSetUp = false;
}

function groupOf(tile: u32): usize {
  return groups + (tile >> 6) * GROUP_BYTES;
}

/** Notes that some tiles may change, in the group of 64 that `member` is in. */
export function outdate(member: u32, tiles: u64): void {
  if (isSetUp) v128.store(groupOf(member), v128.or(v128.load(groupOf(member)), i64x2.splat(tiles)));
}

function setUp(): void {
  memory.fill(groups, 0, groupsEnd - groups);
  for (let group = groups; group < groupsEnd; group += GROUP_BYTES) v128.store(group, i32x4.splat(-1));
  v128.store(totals, i32x4.splat(0));
  isSetUp = true;
}

/** A bit for each of the 64 tiles from `first` on, and below `end`, whose tally must now be set. */
export function takeOutdated(first: u32, end: u32, parity: i32): u64 {
  if (!isSetUp) setUp();
  const word = groupOf(first) + 8 * parity;
  const tiles = load<u64>(word);
  store<u64>(word, 0);
  return end - first < 64 ? tiles & (((<u64>1) << (end - first)) - 1) : tiles;
}

export function setTally(tile: u32, parity: i32, cells: u32): void {
  const tally = groupOf(tile) + TALLIES + 4 * (tile & 63) + 2 * parity;
  store<u64>(totals + 8 * parity, load<u64>(totals + 8 * parity) + cells - load<u16>(tally));
  store<u16>(tally, cells);
}

export function totalTally(parity: i32): f64 {
  return <f64>load<u64>(totals + 8 * parity);
}

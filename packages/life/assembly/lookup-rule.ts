// A rule that is a function of the states of 3×3 cells. The function itself is JavaScript. The kernel asks it once
// about each neighbourhood that occurs, and keeps the answers in a hash table, so no rule is ever expanded in full.
// Each thread has a table of its own. Only the leader can call the function, so a helper knows just what it has logged.
import { logEntry, nextLogged } from './answer-log';

/** Each row is three states, the westmost in the lowest byte. */
declare function askRule(top: u32, middle: u32, bottom: u32): u32;

// An entry is a word for each row of cells, with the answer in the highest byte of the last. A free entry is all zeros,
// which is also the right answer for empty space.
const ANSWER: usize = 11;
const IS_USED: usize = 12;
const ENTRY_BYTES: usize = 16;
const FIRST_BYTES: usize = 1 << 14;
/** A memory that starts with twice this sets off a collection in V8. */
const MOST_BYTES: usize = 1 << 24;
/** What a core's own cache holds. */
const CACHED_BYTES: usize = 1 << 20;

/** A table of n bytes lies n bytes after this, so it can be copied to one of twice its size. */
let start: usize = 0;
let bytes: usize = 0;
let mostBytes: usize = 0;
let room: u32 = 0;
let isHelper = false;
/** Set when a helper meets cells for which it has no answer. What it has worked out since is rubbish. */
let isStuck = false;

// Vectors that the inner loop loads, since V8 would build a constant afresh each time round.
/** For each row, where four runs of three cells come from, as far as the rule reads them. */
const RUNS: usize = 0;
const FACTORS: usize = 48;
const ENTRY_MASK: usize = 96;
const ANSWER_PLACES: usize = 112;
const vectors: usize = memory.data(128, 16);

function runsFor(cells: i32): v128 {
  const read = (cells & 1) * 0xff + (cells & 2) * 0x7f80 + (cells & 4) * 0x3fc000;
  return v128.or(i32x4(0x020100, 0x030201, 0x040302, 0x050403), i32x4.splat(~read));
}

function storeVectors(neighbours: i32): void {
  for (let row = 0; row < 3; row++) v128.store(vectors + 16 * row, runsFor((neighbours | 16) >> (3 * row)), RUNS);
  v128.store(vectors, i32x4.splat(0x9e3779b1), FACTORS);
  v128.store(vectors, i32x4.splat(0x85ebca6b), FACTORS + 16);
  v128.store(vectors, i32x4.splat(0xc2b2ae35), FACTORS + 32);
  v128.store(vectors, i32x4.splat(-ENTRY_BYTES), ENTRY_MASK);
  v128.store(vectors, i32x4.splat(0x0f0b0703), ANSWER_PLACES);
}

/** The room for one thread's answers: at most a sixteenth of the memory. */
export function answerBytes(memoryLimit: f64): usize {
  let size = MOST_BYTES;
  while (size > FIRST_BYTES && 32 * <f64>size > memoryLimit) size >>= 1;
  return 2 * size;
}

/** A table in the cache is kept nearly empty, since a collision costs as much as ten hits there. */
function startTable(size: usize): void {
  bytes = size;
  memory.fill(start + size, 0, size);
  const sixteenths: usize = size === mostBytes ? 12 : size > CACHED_BYTES ? 4 : 1;
  room = (size / ENTRY_BYTES / 16) * sixteenths;
}

/** `neighbours` has a bit for each cell that the rule reads. */
export function startRule(answers: usize, size: usize, neighbours: i32, forHelper: bool): void {
  start = answers;
  mostBytes = size >> 1;
  if (!forHelper) storeVectors(neighbours);
  isHelper = forHelper;
  startTable(FIRST_BYTES);
}

function tableShift(): i32 {
  return clz(bytes) + 1;
}

/** Where in the table four neighbourhoods are first looked for. */
function homesOf(tops: v128, middles: v128, bottoms: v128, shift: i32): v128 {
  const upper = i32x4.add(
    i32x4.mul(tops, v128.load(vectors, FACTORS)),
    i32x4.mul(middles, v128.load(vectors, FACTORS + 16)),
  );
  const hashes = i32x4.add(upper, i32x4.mul(bottoms, v128.load(vectors, FACTORS + 32)));
  return v128.and(i32x4.shr_u(hashes, shift), v128.load(vectors, ENTRY_MASK));
}

function homeOf(cells: v128): usize {
  const middle = v128.shuffle<i32>(cells, cells, 1, 1, 1, 1);
  const homes = inline.always(homesOf(cells, middle, v128.shuffle<i32>(cells, cells, 2, 2, 2, 2), tableShift()));
  return start + bytes + i32x4.extract_lane(homes, 0);
}

function cellsOf(entry: usize): v128 {
  return v128.and(v128.load(entry), i32x4(-1, -1, 0xffffff, 0));
}

function isFree(entry: usize): bool {
  return !load<bool>(entry, IS_USED);
}

/** The entry for these cells, or the free one where it belongs. */
function entryFor(cells: v128): usize {
  let entry = inline.always(homeOf(cells));
  while (!isFree(entry) && v128.any_true(v128.xor(inline.always(cellsOf(entry)), cells))) {
    entry += ENTRY_BYTES;
    if (entry === start + 2 * bytes) entry -= bytes;
  }
  return entry;
}

/** The largest table is emptied instead. */
function growTable(): void {
  const old = bytes;
  startTable(min<usize>(2 * old, mostBytes));
  if (bytes === old) return;
  for (let entry = start + old; entry < start + 2 * old; entry += ENTRY_BYTES) {
    if (isFree(entry)) continue;
    v128.store(entryFor(cellsOf(entry)), v128.load(entry));
    room--;
  }
}

/** Puts an entry at home in the table, and moves what was there to the entry's old place. */
function bringHome(entry: v128, cells: v128, place: usize): void {
  const home = inline.always(homeOf(cells));
  if (isFree(place)) room--;
  v128.store(place, v128.load(home));
  v128.store(home, entry);
}

function askAndLog(cells: v128): v128 {
  const state = askRule(i32x4.extract_lane(cells, 0), i32x4.extract_lane(cells, 1), i32x4.extract_lane(cells, 2));
  const entry = v128.or(cells, i32x4(0, 0, state << 24, 1));
  logEntry(entry);
  return entry;
}

function learnFromLog(): void {
  for (let logged = nextLogged(); logged; logged = nextLogged()) {
    if (room === 0) growTable();
    bringHome(v128.load(logged), cellsOf(logged), entryFor(cellsOf(logged)));
  }
}

/** The answer for three rows of cells that are not at home in the table. They are there afterwards. */
function search(cells: v128): u32 {
  if (isHelper) learnFromLog();
  if (room === 0) growTable();
  const place = inline.always(entryFor(cells));
  let entry = v128.load(place);
  if (isFree(place)) {
    if (isHelper) {
      isStuck = true;
      return 0;
    }
    entry = askAndLog(cells);
  }
  inline.always(bringHome(entry, cells, place));
  return i8x16.extract_lane_u(entry, <u8>ANSWER);
}

/** Whether a helper has lacked an answer since this was last asked. */
export function takeStuck(): bool {
  const wasStuck = isStuck;
  isStuck = false;
  return wasStuck;
}

/** One row of the neighbourhoods of four cells. `corner` is north-west of the first. */
function runsAt(corner: usize, stride: usize, row: usize): v128 {
  return i8x16.swizzle(v128.load64_zero(corner + row * stride), v128.load(vectors + 16 * row, RUNS));
}

/** Writes the next states of four cells in a row, and returns a bit for each that was at home, and so is right. */
function stepFour(corner: usize, stride: usize, next: usize, table: usize, shift: i32): u32 {
  const tops = inline.always(runsAt(corner, stride, 0));
  const middles = inline.always(runsAt(corner, stride, 1));
  const bottoms = inline.always(runsAt(corner, stride, 2));
  const homes = inline.always(homesOf(tops, middles, bottoms, shift));
  const a = v128.load(table + i32x4.extract_lane(homes, 0));
  const b = v128.load(table + i32x4.extract_lane(homes, 1));
  const c = v128.load(table + i32x4.extract_lane(homes, 2));
  const d = v128.load(table + i32x4.extract_lane(homes, 3));
  const ab = v128.shuffle<i32>(a, b, 0, 4, 1, 5);
  const cd = v128.shuffle<i32>(c, d, 0, 4, 1, 5);
  const answers = v128.shuffle<i64>(v128.shuffle<i32>(a, b, 2, 6, 3, 7), v128.shuffle<i32>(c, d, 2, 6, 3, 7), 0, 2);
  v128.store_lane<u32>(next, i8x16.swizzle(answers, v128.load(vectors, ANSWER_PLACES)), 0);
  const otherTops = v128.xor(v128.shuffle<i64>(ab, cd, 0, 2), tops);
  const otherMiddles = v128.xor(v128.shuffle<i64>(ab, cd, 1, 3), middles);
  const others = v128.or(v128.or(otherTops, otherMiddles), i32x4.shl(v128.xor(answers, bottoms), 8));
  return i32x4.bitmask(i32x4.eq(others, i32x4.splat(0)));
}

/**
 * For each bit i of `due`, writes the next state of the cell at `cells + i` to `next + i`. Rows lie `stride` apart.
 * The three cells after such a one may be written too, but rightly only if they are `wanted`.
 * The loop has no call and no branch, so it waits for many entries at once.
 */
export function stepCells(cells: usize, stride: usize, due: u64, wanted: u64, next: usize): void {
  const corner = cells - stride - 1;
  const table = start + bytes;
  const shift = inline.always(tableShift());
  let missed: u64 = 0;
  for (let rest = due & wanted; rest; rest &= ~((rest & -rest) * 15)) {
    const place = <usize>ctz(rest);
    missed |= (<u64>(15 ^ inline.always(stepFour(corner + place, stride, next + place, table, shift)))) << place;
  }
  if (missed & wanted) stepMissed(corner, stride, missed & wanted, next);
}

function stepMissed(corner: usize, stride: usize, missed: u64, next: usize): void {
  for (let rest = missed; rest; rest &= rest - 1) {
    const at = corner + <usize>ctz(rest);
    const upper = v128.shuffle<i32>(runsAt(at, stride, 0), runsAt(at, stride, 1), 0, 4, 1, 5);
    const cells = v128.shuffle<i64>(upper, v128.and(runsAt(at, stride, 2), i32x4(-1, 0, 0, 0)), 0, 2);
    store<u8>(next + <usize>ctz(rest), search(cells));
  }
}

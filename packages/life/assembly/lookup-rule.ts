// A rule that is a function of the states of 3×3 cells. The function itself is JavaScript. The kernel asks it once
// about each neighbourhood that occurs, and keeps the answers in a hash table, so no rule is ever expanded in full.
// Each thread has a table of its own. Only the leader can call the function, so a helper asks the leader.
import { askLeader, hasQuestion, question, reply } from './questions';

/** Each row is three states, the westmost in the lowest byte. */
declare function askRule(top: u32, middle: u32, bottom: u32): u32;

// An entry is a word for each row of cells, with the answer in the highest byte of the last. A free entry is all zeros,
// which is also the right answer for empty space.
const IS_USED: usize = 12;
const ENTRY_BYTES: usize = 16;
const FIRST_BYTES: usize = 1 << 14;
const MOST_BYTES: usize = 1 << 25;
/** What a core's own cache holds. */
const CACHED_BYTES: usize = 1 << 20;

/** A table of n bytes lies n bytes after this, so it can be copied to one of twice its size. */
let start: usize = 0;
let bytes: usize = 0;
let mostBytes: usize = 0;
let room: u32 = 0;
/** The cells that the rule reads, in the top and middle rows and in the bottom one. */
let upperMask: u64 = 0;
let lowerMask: u32 = 0;
let isHelper = false;

function rowMask(cells: i32): u32 {
  return (cells & 1) * 0xff + (cells & 2) * 0x7f80 + (cells & 4) * 0x3fc000;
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
  upperMask = <u64>rowMask(neighbours) | ((<u64>rowMask((neighbours >> 3) | 2)) << 32);
  lowerMask = rowMask(neighbours >> 6);
  isHelper = forHelper;
  startTable(FIRST_BYTES);
}

/** From the start of a table of 2^(64 - `shift`) bytes. */
function homeOf(upper: u64, lower: u32, shift: u64): usize {
  const hash =
    (upper + <u64>lower * (((<u64>0x2545f491) << 32) | 0x4f6cdd1d)) * (((<u64>0x9e3779b9) << 32) | 0x7f4a7c15);
  return <usize>(hash >> shift) & ~(ENTRY_BYTES - 1);
}

function tableShift(): u64 {
  return clz<u64>(bytes) + 1;
}

/** The entry for these cells, or the free one where it belongs. */
function entryFor(upper: u64, lower: u32): usize {
  let offset = homeOf(upper, lower, tableShift());
  while (true) {
    const entry = start + bytes + offset;
    if (isFree(entry) || (load<u64>(entry) === upper && (load<u32>(entry, 8) & 0xffffff) === lower)) return entry;
    offset = (offset + ENTRY_BYTES) & (bytes - 1);
  }
}

function isFree(entry: usize): bool {
  return !load<bool>(entry, IS_USED);
}

/** The largest table is emptied instead. */
function growTable(): void {
  const old = bytes;
  startTable(min<usize>(2 * old, mostBytes));
  if (bytes === old) return;
  for (let entry = start + old; entry < start + 2 * old; entry += ENTRY_BYTES) {
    if (isFree(entry)) continue;
    v128.store(entryFor(load<u64>(entry), load<u32>(entry, 8) & 0xffffff), v128.load(entry));
    room--;
  }
}

/** The answer for cells that are not at home in the table. They are there afterwards. */
function search(upper: u64, lower: u32): u32 {
  if (room === 0) growTable();
  const entry = entryFor(upper, lower);
  let state: u32 = load<u8>(entry, 11);
  if (isFree(entry)) {
    if (upper | lower) state = isHelper ? askLeader(upper, lower) : askRule(<u32>upper, <u32>(upper >> 32), lower);
    room--;
  }
  const home = start + bytes + homeOf(upper, lower, tableShift());
  v128.store(entry, v128.load(home));
  store<u64>(home, upper);
  store<u32>(home, lower | (state << 24), 8);
  store<bool>(home, true, IS_USED);
  return state;
}

/** To be called by the leader again and again while a helper works. */
export function answerHelper(): void {
  if (hasQuestion()) reply(search(load<u64>(question), load<u32>(question, 8)));
}

function upperRows(corner: usize, stride: usize, mask: u64): u64 {
  return (<u64>load<u32>(corner) | ((<u64>load<u32>(corner + stride)) << 32)) & mask;
}

/**
 * For each bit i of `due`, writes the next state of the cell at `cells + i` to `next + i`. Rows lie `stride` apart.
 * The first loop has no call and no branch, so it stays in registers and waits for many entries at once.
 */
export function stepCells(cells: usize, stride: usize, due: u64, next: usize): void {
  const corner = cells - stride - 1;
  const table = start + bytes;
  const shift = inline.always(tableShift());
  const upperCells = upperMask;
  const lowerCells = lowerMask;
  let missed: u64 = 0;
  for (let rest = due; rest; rest &= rest - 1) {
    const place = <usize>ctz(rest);
    const upper = inline.always(upperRows(corner + place, stride, upperCells));
    const lower = load<u32>(corner + place + 2 * stride) & lowerCells;
    const entry = table + inline.always(homeOf(upper, lower, shift));
    const answer = load<u32>(entry, 8);
    missed |= (<u64>(((load<u64>(entry) ^ upper) | ((answer ^ lower) << 8)) !== 0)) << place;
    store<u8>(next + place, answer >> 24);
  }
  if (missed) stepMissed(corner, stride, missed, next);
}

function stepMissed(corner: usize, stride: usize, missed: u64, next: usize): void {
  for (let rest = missed; rest; rest &= rest - 1) {
    const place = <usize>ctz(rest);
    const lower = load<u32>(corner + place + 2 * stride) & lowerMask;
    store<u8>(next + place, search(upperRows(corner + place, stride, upperMask), lower));
  }
}

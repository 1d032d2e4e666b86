// The search for a transposition. The places of a text are dealt to some lines in a repeating pattern, which is in
// `LAYOUT`, and a key lists the lines in the order in which they were read off.
import { below, seedDice, shuffle } from './dice';
import {
  BEST,
  COUNTS,
  costOfGram,
  gramAfter,
  LAYOUT,
  LETTER_COUNT,
  MAX_SCORED,
  PRESENT,
  SCRATCH,
  SYMBOLS,
  TRIED,
} from './memory';

/** Whole lines follow each other; or the lines take turns, block by block; or the text was written along the lines. */
enum Way {
  Lines,
  Blocks,
  Across,
}

/** What tells a true order: grams, repeats of symbols or of pairs of coordinates, or repeats at a keyword's period. */
enum Measure {
  Grams,
  Repeats,
  Coordinates,
  Period,
}

const READING: usize = SCRATCH;
/** For each line, how many symbols it has, and the address of the next one to be read; 32 bits each. */
const SIZES: usize = READING + MAX_SCORED;
const CURSORS: usize = SIZES + 4 * 256;
/** For each line, how many places it has in the pattern. */
const SHARES: usize = CURSORS + 4 * 256;
/** Symbols have six bits in the counters of pairs and of triples, which have 16 bits each. */
const TRIPLE_COUNTS: usize = COUNTS + 2 * 64 * 64;
/** A triple that recurs counts as so many pairs. */
const TRIPLE_WEIGHT: i32 = 4;
const MAX_LABELS: u32 = 6;

let way: Way = Way.Lines;
let measure: Measure = Measure.Grams;
let period: i32 = 0;
let count: i32 = 0;
let length: i32 = 0;
let cycle: i32 = 0;
let width: i32 = 0;

function readAcross(order: usize): void {
  for (let rank = 0, at = 0; rank < width; rank++) {
    for (let from = <i32>load<u8>(order + rank); from < count && at < length; from += width) {
      store<u8>(at++, load<u8>(from, SYMBOLS), READING);
    }
  }
}

function readLines(order: usize): void {
  const stride: usize = way === Way.Blocks ? width : 1;
  for (let rank = 0, start = SYMBOLS; rank < width; rank++) {
    const line: usize = 4 * <usize>load<u8>(order + rank);
    store<usize>(line, start, CURSORS);
    start += way === Way.Blocks ? 1 : load<u32>(line, SIZES);
  }
  const end = length;
  const step = cycle;
  for (let place = 0; place < step; place++) {
    const line: usize = 4 * <usize>load<u8>(place, LAYOUT);
    // A line that has several places in the pattern gives them its symbols in turn.
    const jump = stride * <usize>load<u8>(line >> 2, SHARES);
    let from = load<usize>(line, CURSORS);
    store<usize>(line, from + stride, CURSORS);
    for (let at = place; at < end; at += step, from += jump) store<u8>(at, load<u8>(from), READING);
  }
}

function gramCost(): i32 {
  let gram: u32 = 0;
  let cost = 0;
  for (let at = 0; at < 3; at++) gram = gramAfter(gram, load<u8>(at, READING));
  for (let at = 3, end = length; at < end; at++) {
    gram = gramAfter(gram, load<u8>(at, READING));
    cost += costOfGram(gram);
  }
  return cost;
}

/** Gives how often something had been counted before. */
function counted(address: usize): i32 {
  const before: i32 = load<u16>(address);
  store<u16>(address, before + 1);
  return before;
}

/** The ways to choose two equal pairs of neighbours, and two equal triples. No substitution changes them. */
function repeats(end: i32): i32 {
  const opening = ((<u32>load<u8>(0, READING)) << 6) | load<u8>(1, READING);
  let total = 0;
  for (let at = 2, triple = opening; at < end; at++) {
    triple = ((triple << 6) | load<u8>(at, READING)) & 0x3ffff;
    total += counted(COUNTS + 2 * (triple & 0xfff)) + TRIPLE_WEIGHT * counted(TRIPLE_COUNTS + 2 * triple);
  }
  for (let at = 2, triple = opening; at < end; at++) {
    triple = ((triple << 6) | load<u8>(at, READING)) & 0x3ffff;
    store<u16>(2 * (triple & 0xfff), 0, COUNTS);
    store<u16>(2 * triple, 0, TRIPLE_COUNTS);
  }
  return total;
}

/** The ways to choose two equal letters in one turn of a keyword. A symbol that is no letter takes no turn. */
function repeatsAtPeriod(): i32 {
  const turns: usize = 64 * period;
  let total = 0;
  for (let at = 0, turn: usize = 0, end = length; at < end; at++) {
    const symbol: i32 = load<u8>(at, READING);
    if (symbol >= LETTER_COUNT) continue;
    total += counted(COUNTS + turn + 2 * symbol);
    turn = turn + 64 === turns ? 0 : turn + 64;
  }
  memory.fill(COUNTS, 0, turns);
  return total;
}

function costOf(order: usize): i32 {
  if (way === Way.Across) readAcross(order);
  else readLines(order);
  if (measure === Measure.Grams) return gramCost();
  if (measure === Measure.Period) return -repeatsAtPeriod();
  if (measure === Measure.Repeats) return -repeats(length);
  for (let at = 0; at < length >> 1; at++) {
    store<u8>(at, MAX_LABELS * load<u8>(2 * at, READING) + load<u8>(2 * at + 1, READING), READING);
  }
  return -repeats(length >> 1);
}

/** Swaps two lines of the reading, or turns a run of them round or backwards. */
function move(): void {
  const kind = below(20);
  const first = kind < 2 ? 0 : below(width - 1);
  const last = kind < 2 ? width - 1 : first + 1 + below(width - 1 - first);
  const size = last - first + 1;
  const turn = 1 + below(size - 1);
  for (let rank = 0; rank < width; rank++) {
    let line: i32 = load<u8>(rank, PRESENT);
    if (kind >= 14) line = line === first ? last : line === last ? first : line;
    else if (line >= first && line <= last) {
      if (kind === 13) line = first + last - line;
      else line += line + turn > last ? turn - size : turn;
    }
    store<u8>(rank, line, TRIED);
  }
}

/** Says what is searched: a text of `symbols` symbols, of whose reading `scored` are scored. */
export function setOrders(symbols: i32, scored: i32, how: Way, places: i32, lines: i32, by: Measure, turns: i32): void {
  count = symbols;
  length = scored;
  way = how;
  cycle = places;
  width = lines;
  measure = by;
  period = turns;
  memory.fill(SIZES, 0, 4 * width);
  memory.fill(SHARES, 0, width);
  for (let place = 0; place < cycle; place++) {
    const line: usize = load<u8>(place, LAYOUT);
    store<u32>(4 * line, load<u32>(4 * line, SIZES) + (count + cycle - 1 - place) / cycle, SIZES);
    store<u8>(line, load<u8>(line, SHARES) + 1, SHARES);
  }
}

/** The cost of the best among the lines' own order and the tops of some climbs, each ended by so many idle moves. */
export function climbOrders(seed: u32, climbs: i32, moves: i32): i32 {
  seedDice(seed);
  for (let rank = 0; rank < width; rank++) store<u8>(rank, rank, BEST);
  let lowest = costOf(BEST);
  for (let climb = 0; climb < climbs; climb++) {
    memory.copy(PRESENT, BEST, width);
    shuffle(PRESENT, width);
    let present = costOf(PRESENT);
    for (let idle = 0; idle < moves; idle++) {
      move();
      const cost = costOf(TRIED);
      if (cost > present) continue;
      if (cost < present) idle = 0;
      present = cost;
      memory.copy(PRESENT, TRIED, width);
    }
    if (present >= lowest) continue;
    lowest = present;
    memory.copy(BEST, PRESENT, width);
  }
  return lowest;
}

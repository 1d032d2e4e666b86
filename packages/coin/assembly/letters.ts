// The search that gives each symbol a letter, by simulated annealing. Only the grams round a changed symbol are scored again.
import { allowance, below, otherThan, seedDice, shuffle } from './dice';
import { BEST, costOfGram, gramAfter, LETTER_COUNT, MAX_SCORED, PRESENT, SCRATCH, SYMBOLS } from './memory';

/** The gram that ends at each place, with three more after the end of the text; 32 bits each. */
const GRAMS: usize = SCRATCH;
/** For each place, the next one that has the same symbol; and for each symbol, its first place and its count. */
const NEXT_PLACES: usize = GRAMS + 4 * (MAX_SCORED + 3);
const FIRST_PLACES: usize = NEXT_PLACES + 4 * MAX_SCORED;
const USES: usize = FIRST_PLACES + 4 * MAX_SCORED;
/** How often the reading has each letter, and for each such count what it costs. */
const LETTER_USES: usize = USES + 4 * MAX_SCORED;
const SPREAD_COSTS: usize = LETTER_USES + 4 * LETTER_COUNT;
const NO_PLACE: i32 = -1;

/** The costs of the present key and of the best one. */
let present: i32 = 0;
let lowest: i32 = 0;

/** Lists the places of each symbol, and gives the cost of the reading under the present key. */
function start(length: i32, period: i32, symbolCount: i32): i32 {
  memory.fill(FIRST_PLACES, 0xff, 4 * symbolCount);
  memory.fill(USES, 0, 4 * symbolCount);
  let cost = 0;
  for (let at = 0, gram: u32 = 0; at < length + 3; at++) {
    const symbol = (at % period) * LETTER_COUNT + load<u8>(at, SYMBOLS);
    gram = gramAfter(gram, at < length ? load<u8>(symbol, PRESENT) : 0);
    store<u32>(4 * at, gram, GRAMS);
    cost += costOfGram(gram);
    if (at >= length) continue;
    store<i32>(4 * at, load<i32>(4 * symbol, FIRST_PLACES), NEXT_PLACES);
    store<i32>(4 * symbol, at, FIRST_PLACES);
    store<i32>(4 * symbol, load<i32>(4 * symbol, USES) + 1, USES);
  }
  memory.copy(BEST, PRESENT, symbolCount);
  return cost;
}

function flipGram(address: usize, bits: u32): i32 {
  const gram = load<u32>(address);
  store<u32>(address, gram ^ bits);
  return costOfGram(gram ^ bits) - costOfGram(gram);
}

/** Flips some bits of a symbol's letter, and gives the rise in cost. Doing it again undoes it. */
function flip(symbol: i32, bits: u32): i32 {
  store<u8>(symbol, load<u8>(symbol, PRESENT) ^ bits, PRESENT);
  let rise = 0;
  for (let at = load<i32>(4 * symbol, FIRST_PLACES); at !== NO_PLACE; at = load<i32>(4 * at, NEXT_PLACES)) {
    const gram = GRAMS + 4 * at;
    rise += flipGram(gram, bits) + flipGram(gram + 4, bits << 5);
    rise += flipGram(gram + 8, bits << 10) + flipGram(gram + 12, bits << 15);
  }
  return rise;
}

function takeMove(rise: i32, symbolCount: i32): void {
  present += rise;
  if (present >= lowest) return;
  lowest = present;
  memory.copy(BEST, PRESENT, symbolCount);
}

/** Finds so many alphabets that take turns. The key has the letters of one after those of another. */
export function annealAlphabets(seed: u32, length: i32, period: i32, moves: i32, hot: f32, cold: f32): i32 {
  seedDice(seed);
  const symbolCount = period * LETTER_COUNT;
  for (let symbol = 0; symbol < symbolCount; symbol++) store<u8>(symbol, symbol % LETTER_COUNT, PRESENT);
  for (let turn = 0; turn < period; turn++) shuffle(PRESENT + turn * LETTER_COUNT, LETTER_COUNT);
  present = lowest = start(length, period, symbolCount);
  for (let move = 0; move < moves; move++) {
    const alphabet = LETTER_COUNT * below(period);
    const first = alphabet + below(LETTER_COUNT);
    const second = alphabet + otherThan(first - alphabet, LETTER_COUNT);
    const bits: u32 = load<u8>(first, PRESENT) ^ load<u8>(second, PRESENT);
    const rise = flip(first, bits) + flip(second, bits);
    if (rise > 0 && rise > allowance(hot, cold, move, moves)) {
      flip(first, bits);
      flip(second, bits);
    } else takeMove(rise, symbolCount);
  }
  return lowest;
}

/** Gives a letter more uses, or fewer, and returns the rise in cost. */
function addUses(letter: u32, uses: i32): i32 {
  const before = load<i32>(4 * letter, LETTER_USES);
  store<i32>(4 * letter, before + uses, LETTER_USES);
  return load<i32>(4 * (before + uses), SPREAD_COSTS) - load<i32>(4 * before, SPREAD_COSTS);
}

/**
 * Finds a letter for each symbol, which several may share. A letter with many uses has more symbols to choose from,
 * which costs `spread` for each nat; without that, all would read as "the".
 */
export function annealHomophones(
  seed: u32,
  length: i32,
  symbolCount: i32,
  spread: f32,
  moves: i32,
  hot: f32,
  cold: f32,
): i32 {
  seedDice(seed);
  for (let uses = 0; uses <= length; uses++) {
    store<i32>(4 * uses, <i32>(spread * <f32>uses * Mathf.log(<f32>max(1, uses))), SPREAD_COSTS);
  }
  for (let symbol = 0; symbol < symbolCount; symbol++) store<u8>(symbol, below(LETTER_COUNT), PRESENT);
  present = start(length, 1, symbolCount);
  memory.fill(LETTER_USES, 0, 4 * LETTER_COUNT);
  for (let symbol = 0; symbol < symbolCount; symbol++) {
    present += addUses(load<u8>(symbol, PRESENT), load<i32>(4 * symbol, USES));
  }
  lowest = present;
  for (let move = 0; move < moves; move++) {
    const symbol = below(symbolCount);
    const uses = load<i32>(4 * symbol, USES);
    const before: u32 = load<u8>(symbol, PRESENT);
    const after: u32 = otherThan(before, LETTER_COUNT);
    const rise = flip(symbol, before ^ after) + addUses(before, -uses) + addUses(after, uses);
    if (rise > 0 && rise > allowance(hot, cold, move, moves)) {
      flip(symbol, before ^ after);
      addUses(after, -uses);
      addUses(before, uses);
    } else takeMove(rise, symbolCount);
  }
  return lowest;
}

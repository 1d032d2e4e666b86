// The searches for a square: among listed keywords, among any keywords, and among all squares.
import { allowance, below, otherThan, seedDice, shuffle } from './dice';
import { BEST, LETTER_COUNT, PRESENT, swapBytes, TRIED, WORDS } from './memory';
import { Cipher, GIVEN_UP, keepCosts, SIDE, SQUARE_ROOM, setReadings, triedCost } from './square-readings';

/** After a keyword come the other letters from A, or from its own last letter on. A `Free` square has no keyword. */
enum Filling {
  FromStart,
  Onward,
  Free,
}

const J: i32 = 9;
const LONGEST_KEYWORD: i32 = 14;

let size: i32 = 0;
let squareCount: i32 = 0;
let filling: Filling = Filling.Free;
let present: i32 = 0;
let lowest: i32 = 0;

export function setSquares(cipher: Cipher, length: i32, how: Filling): void {
  setReadings(cipher, length);
  size = cipher === Cipher.Morse ? LETTER_COUNT : SIDE * SIDE;
  squareCount = cipher === Cipher.FourSquare ? 2 : 1;
  filling = how;
  present = lowest = GIVEN_UP;
}

/** `memory.copy` leaves WebAssembly, which costs more than so few bytes do. */
function copyKey(to: usize, from: usize): void {
  for (let at: usize = 0; at < 2 * SQUARE_ROOM; at += 8) store<u64>(to + at, load<u64>(from + at));
}

/** Fills a square from the letters of a keyword, which may lie in the square itself. */
function fill(square: usize, keyword: usize, keywordLength: i32): void {
  const hasJ = size === LETTER_COUNT;
  let used: u32 = hasJ ? 0 : 1 << J;
  let cell = 0;
  let letter = 0;
  for (let at = 0; at < keywordLength; at++) {
    letter = load<u8>(keyword + at);
    if (letter === J && !hasJ) letter--;
    store<u8>(square + cell, letter);
    cell += <i32>(((used >> letter) & 1) === 0);
    used |= 1 << letter;
  }
  store<u8>(square, cell, SQUARE_ROOM - 1);
  const first: u32 = filling === Filling.Onward && cell > 0 ? load<u8>(square + cell - 1) : 0;
  // The letters that are left, turned round so that the first of them comes first.
  let left = rotr<u32>(~used & ((1 << LETTER_COUNT) - 1), first);
  for (; left !== 0; left &= left - 1) store<u8>(square + cell++, (ctz(left) + first) & 31);
}

/** Swaps two letters of a keyword, or changes, adds or drops one. */
function moveKeyword(square: usize): void {
  let length: i32 = load<u8>(square, SQUARE_ROOM - 1);
  const kind = below(8);
  const at = below(length + <i32>(kind === 0));
  if (kind === 0 && length < LONGEST_KEYWORD) {
    const letter = load<u8>(square + below(size));
    memory.copy(square + at + 1, square + at, length++ - at);
    store<u8>(square + at, letter);
  } else if (kind === 1 && length > 1) memory.copy(square + at, square + at + 1, --length - at);
  else swapBytes(square + at, square + otherThan(at, size));
  fill(square, square, length);
}

function swapLines(first: usize, second: usize, stride: i32): void {
  for (let at = 0; at < SIDE * stride; at += stride) swapBytes(first + at, second + at);
}

/** Mostly swaps two letters, and now and then two rows or columns, or the rows with the columns. */
function moveFreely(square: usize): void {
  const kind = size === LETTER_COUNT ? 0 : below(100);
  const first = below(kind < 90 ? size : SIDE);
  const second = otherThan(first, kind < 90 ? size : SIDE);
  if (kind < 90) swapBytes(square + first, square + second);
  if (kind >= 90 && kind < 95) swapLines(square + SIDE * first, square + SIDE * second, 1);
  if (kind >= 93 && kind < 99) swapLines(square + first, square + second, SIDE);
  for (let line = 1; kind === 99 && line < SIDE; line++) {
    for (let at = 0; at < line; at++) swapBytes(square + SIDE * line + at, square + SIDE * at + line);
  }
}

/** Takes the key that is tried, if it costs at most `allowed` more than the present one. */
function consider(allowed: i32): void {
  const cost = triedCost(size, present === GIVEN_UP ? GIVEN_UP : allowed);
  if (cost - present > allowed) return;
  present = cost;
  keepCosts();
  copyKey(PRESENT, TRIED);
  if (cost >= lowest) return;
  lowest = cost;
  copyKey(BEST, TRIED);
}

/** Tries the keywords that take up so many bytes. */
export function tryKeywords(bytes: usize): i32 {
  for (let word = WORDS; word < WORDS + bytes; word += 1 + <usize>load<u8>(word)) {
    fill(TRIED, word + 1, load<u8>(word));
    consider(-1);
  }
  return lowest;
}

/** The last tenth of the moves start from the best key, and take no step back. */
export function annealSquares(seed: u32, moves: i32, hot: f32, cold: f32): i32 {
  seedDice(seed);
  for (let square = TRIED; square < TRIED + squareCount * SQUARE_ROOM; square += SQUARE_ROOM) {
    fill(square, square, 0);
    shuffle(square, size);
    if (filling !== Filling.Free) fill(square, square, 2 + below(6));
  }
  consider(0);
  const warmMoves = moves - moves / 10;
  for (let move = 0; move < moves; move++) {
    if (move === warmMoves) {
      copyKey(TRIED, BEST);
      present = GIVEN_UP;
      consider(0);
    }
    copyKey(TRIED, PRESENT);
    const square = TRIED + SQUARE_ROOM * below(squareCount);
    if (filling === Filling.Free) moveFreely(square);
    else moveKeyword(square);
    consider(move < warmMoves ? allowance(hot, cold, move, warmMoves) : 0);
  }
  return lowest;
}

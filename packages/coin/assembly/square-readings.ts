// What a text costs under a square, or under the keyed alphabet of fractionated Morse, which counts as one here.
import { costOfGram, gramAfter, LAYOUT, SCRATCH, SYMBOLS, TRIED } from './memory';

/**
 * For `Playfair` and `FourSquare`, `LAYOUT` has two bytes for each two cells: the plain cells, or the plain letters.
 * For `Bifid`, each two symbols name the row and the column of a letter: twice a cipher letter, and one more for its column.
 * For `Morse`, `LAYOUT` has four bytes for each state and cell: the next state, two letters or `NO_LETTER`, and a cost.
 */
export enum Cipher {
  Playfair,
  FourSquare,
  Bifid,
  Morse,
}

export const SIDE: i32 = 5;
/** From one square of a key to the next. The byte before the next has the length of the keyword. */
export const SQUARE_ROOM: usize = 32;
const NO_LETTER: u32 = 31;
const MORSE_CELLS: u32 = 26;
/** A reading is scored in stretches of so many symbols, and given up once it is so far behind. */
const STRETCH: i32 = 24;
const HOPELESS: i32 = 200;
export const GIVEN_UP: i32 = 1 << 30;

/** The cell of each letter in each square, and its row and column in the first. */
const CELLS: usize = SCRATCH;
const COORDINATES: usize = CELLS + 2 * SQUARE_ROOM;
/** The cost so far after each stretch, under the present key and under the one that is tried. */
let presentCosts: usize = COORDINATES + 2 * SQUARE_ROOM;
let triedCosts: usize = COORDINATES + 4096;

let cipher: Cipher = Cipher.Playfair;
let length: i32 = 0;
let lastGram: u32 = 0;
let morseState: u32 = 0;

export function setReadings(kind: Cipher, symbols: i32): void {
  cipher = kind;
  length = symbols;
}

function pairsCost(from: i32, to: i32, isPlayfair: bool): i32 {
  let gram = lastGram;
  let cost = 0;
  for (let at = from; at < to; at += 2) {
    const first: u32 = load<u8>(load<u8>(at, SYMBOLS), CELLS);
    const second: u32 = load<u8>(load<u8>(at, SYMBOLS + 1) + (isPlayfair ? 0 : SQUARE_ROOM), CELLS);
    const plain: u32 = load<u16>(2 * (SIDE * SIDE * first + second), LAYOUT);
    gram = gramAfter(gram, isPlayfair ? load<u8>(plain & 0xff, TRIED) : plain & 0xff);
    cost += costOfGram(gram);
    gram = gramAfter(gram, isPlayfair ? load<u8>(plain >> 8, TRIED) : plain >> 8);
    cost += costOfGram(gram);
  }
  lastGram = gram;
  return cost;
}

function bifidCost(from: i32, to: i32): i32 {
  let gram = lastGram;
  let cost = 0;
  for (let at = from; at < to; at += 2) {
    const row: u32 = load<u8>(load<u8>(at, SYMBOLS), COORDINATES);
    const column: u32 = load<u8>(load<u8>(at, SYMBOLS + 1), COORDINATES);
    gram = gramAfter(gram, load<u8>(SIDE * row + column, TRIED));
    cost += costOfGram(gram);
  }
  lastGram = gram;
  return cost;
}

function morseCost(from: i32, to: i32): i32 {
  let gram = lastGram;
  let state = morseState;
  let cost = 0;
  for (let at = from; at < to; at++) {
    const entry = load<u32>(4 * (MORSE_CELLS * state + load<u8>(load<u8>(at, SYMBOLS), CELLS)), LAYOUT);
    state = entry & 0xff;
    cost += 2 * (entry >> 24);
    for (let shift: u32 = 8; shift <= 16; shift += 8) {
      const letter = (entry >> shift) & 0xff;
      gram = select(gram, gramAfter(gram, letter), letter === NO_LETTER);
      cost += select(0, costOfGram(gram), letter === NO_LETTER);
    }
  }
  lastGram = gram;
  morseState = state;
  return cost;
}

function findCells(size: i32): void {
  for (let cell = 0; cell < size; cell++) {
    const letter: usize = load<u8>(cell, TRIED);
    if (cipher === Cipher.Bifid) store<u16>(2 * letter, (cell / SIDE) | ((cell % SIDE) << 8), COORDINATES);
    else store<u8>(letter, cell, CELLS);
    if (cipher === Cipher.FourSquare) store<u8>(load<u8>(cell, TRIED + SQUARE_ROOM), cell, CELLS + SQUARE_ROOM);
  }
}

/**
 * The cost of the key that is tried, or `GIVEN_UP` once it can hardly come within `allowed` of the present one. Most
 * moves spoil a key, and show it within a stretch or two.
 */
export function triedCost(size: i32, allowed: i32): i32 {
  findCells(size);
  lastGram = 0;
  morseState = 0;
  let cost = 0;
  for (let from = 0, stretch: usize = 0; from < length; from += STRETCH, stretch += 4) {
    const to = min(length, from + STRETCH);
    if (cipher === Cipher.Playfair) cost += pairsCost(from, to, true);
    else if (cipher === Cipher.FourSquare) cost += pairsCost(from, to, false);
    else cost += cipher === Cipher.Bifid ? bifidCost(from, to) : morseCost(from, to);
    if (allowed < GIVEN_UP && cost > load<i32>(presentCosts + stretch) + allowed + HOPELESS) return GIVEN_UP;
    store<i32>(triedCosts + stretch, cost);
  }
  return cost;
}

/** Makes the key that was last tried the one that others are measured against. */
export function keepCosts(): void {
  const held = presentCosts;
  presentCosts = triedCosts;
  triedCosts = held;
}

// Writes literals and copies as deflate's blocks with dynamic Huffman codes (RFC 1951, section 3.2.7).
import { storeBits } from './bits';
import { chooseCodes, codeLengthOf, codeOf, countUse } from './huffman';
import { ALPHABET_BYTES, BLOCK_TOKENS, DISTANCES, HEADING, LITERALS, TOKENS } from './memory';

export const SHORTEST_COPY: u32 = 3;
export const LONGEST_COPY: u32 = 258;
const DYNAMIC_BLOCK: u32 = 2;
const END_OF_BLOCK: u32 = 256;
const LITERAL_SYMBOLS: u32 = 286;
const DISTANCE_SYMBOLS: u32 = 30;
const MOST_CODE_BITS: u32 = 15;

/** A heading lists the lengths of the codes. Beside the lengths themselves, its symbols stand for stretches of zeros. */
const HEADING_SYMBOLS: u32 = 19;
const MOST_HEADING_BITS: u32 = 7;
const FEW_ZEROS: u32 = 17;
const MANY_ZEROS: u32 = 18;

/** A token is a literal byte, or `(distance << 16) | length`. */
let tokensEnd: usize = 0;
let outputBit: u32 = 0;

function write(bits: u32, count: u32): void {
  storeBits(outputBit, bits);
  outputBit += count;
}

/** Writes a symbol's code, and then the lowest `extraBits` of `value`. */
function writeSymbol(alphabet: usize, symbol: u32, value: u32, extraBits: u32): void {
  const length = codeLengthOf(alphabet, symbol);
  write(codeOf(alphabet, symbol) | ((value & ((1 << extraBits) - 1)) << length), length + extraBits);
}

// A length's symbol tells its highest three bits, and a distance's its highest two. The rest follow as extra bits.

function lengthBits(length: u32): u32 {
  return length === LONGEST_COPY ? 0 : 29 - clz((length - SHORTEST_COPY) | 4);
}

function lengthSymbol(length: u32): u32 {
  if (length === LONGEST_COPY) return LITERAL_SYMBOLS - 1;
  return END_OF_BLOCK + 1 + 4 * lengthBits(length) + ((length - SHORTEST_COPY) >> lengthBits(length));
}

function distanceBits(distance: u32): u32 {
  return 30 - clz((distance - 1) | 2);
}

function distanceSymbol(distance: u32): u32 {
  return 2 * distanceBits(distance) + ((distance - 1) >> distanceBits(distance));
}

/** The heading's own code lengths come in this order: 16, 17, 18, 0, 8, 7, 9, 6, 10, 5… 1, 15. */
function headingSymbolAt(place: u32): u32 {
  if (place < 4) return (16 + place) % HEADING_SYMBOLS;
  return place % 2 === 0 ? 6 + place / 2 : 9 - place / 2;
}

/** Goes through the heading's list of an alphabet's code lengths, to count its symbols or to write them. */
function listLengths(alphabet: usize, symbols: u32, isCounting: bool): void {
  for (let symbol: u32 = 0; symbol < symbols; ) {
    let zeros: u32 = 0;
    while (zeros < 138 && symbol + zeros < symbols && codeLengthOf(alphabet, symbol + zeros) === 0) zeros++;
    const listed = zeros >= 11 ? MANY_ZEROS : zeros >= 3 ? FEW_ZEROS : codeLengthOf(alphabet, symbol);
    if (isCounting) countUse(HEADING, listed);
    else if (listed === MANY_ZEROS) writeSymbol(HEADING, listed, zeros - 11, 7);
    else if (listed === FEW_ZEROS) writeSymbol(HEADING, listed, zeros - 3, 3);
    else writeSymbol(HEADING, listed, 0, 0);
    symbol += zeros >= 3 ? zeros : 1;
  }
}

function writeHeading(isLast: bool): void {
  listLengths(LITERALS, LITERAL_SYMBOLS, true);
  listLengths(DISTANCES, DISTANCE_SYMBOLS, true);
  chooseCodes(HEADING, HEADING_SYMBOLS, MOST_HEADING_BITS);
  write(u32(isLast) | (DYNAMIC_BLOCK << 1), 3);
  write(LITERAL_SYMBOLS - 257, 5);
  write(DISTANCE_SYMBOLS - 1, 5);
  write(HEADING_SYMBOLS - 4, 4);
  for (let place: u32 = 0; place < HEADING_SYMBOLS; place++) write(codeLengthOf(HEADING, headingSymbolAt(place)), 3);
  listLengths(LITERALS, LITERAL_SYMBOLS, false);
  listLengths(DISTANCES, DISTANCE_SYMBOLS, false);
}

function startBlock(): void {
  memory.fill(LITERALS, 0, 3 * ALPHABET_BYTES);
  countUse(LITERALS, END_OF_BLOCK);
  tokensEnd = TOKENS;
}

function writeBlock(isLast: bool): void {
  chooseCodes(LITERALS, LITERAL_SYMBOLS, MOST_CODE_BITS);
  chooseCodes(DISTANCES, DISTANCE_SYMBOLS, MOST_CODE_BITS);
  writeHeading(isLast);
  for (let at = TOKENS; at < tokensEnd; at += 4) {
    const value: u32 = load<u16>(at);
    const distance: u32 = load<u16>(at, 2);
    if (distance === 0) {
      write(codeOf(LITERALS, value), codeLengthOf(LITERALS, value));
    } else {
      writeSymbol(LITERALS, lengthSymbol(value), value - SHORTEST_COPY, lengthBits(value));
      writeSymbol(DISTANCES, distanceSymbol(distance), distance - 1, distanceBits(distance));
    }
  }
  writeSymbol(LITERALS, END_OF_BLOCK, 0, 0);
}

function addToken(token: u32): void {
  store<u32>(tokensEnd, token);
  tokensEnd += 4;
  if (tokensEnd < TOKENS + 4 * BLOCK_TOKENS) return;
  writeBlock(false);
  startBlock();
}

export function beginBlocks(output: usize): void {
  outputBit = 8 * output;
  store<u8>(output, 0);
  startBlock();
}

export function addLiteral(byte: u32): void {
  countUse(LITERALS, byte);
  addToken(byte);
}

export function addCopy(length: u32, distance: u32): void {
  countUse(LITERALS, lengthSymbol(length));
  countUse(DISTANCES, distanceSymbol(distance));
  addToken((distance << 16) | length);
}

/** Writes the last block, and returns the address after it. */
export function endBlocks(): usize {
  writeBlock(true);
  return (outputBit + 7) >> 3;
}

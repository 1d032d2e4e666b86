// Formats that draw a pattern, a character for each cell.
import { quote } from '@lab/core';
import type { Bounds } from '../cells/bounds';
import type { TreeBuilder } from '../cells/builder';
import type { Cells } from '../cells/cells';
import { rowsOfRuns } from '../cells/runs';
import { malformed } from '../pattern/draft';

import { CHUNK_LENGTH } from './size-limits';

export interface Symbols {
  live: string;
  dead: string;
  /** Ends the sentence about a character that is neither. */
  expected: string;
}

/** Adds one drawn row, whose first character is the cell (x, y). */
export function addDrawnRow(builder: TreeBuilder, row: string, x: number, y: number, symbols: Symbols): void {
  let column = Math.floor(x / 32);
  let bit = x - 32 * column;
  let word = 0;
  for (const character of row) {
    if (symbols.live.includes(character)) word |= 1 << bit;
    else if (!symbols.dead.includes(character))
      throw malformed(`${quote(character)} ${symbols.expected}`, builder.line);
    bit++;
    if (bit < 32) continue;
    builder.addWord(column++, y, word);
    bit = 0;
    word = 0;
  }
  builder.addWord(column, y, word);
}

/** Every row of `frame`, drawn at full width with one symbol for state 0 and one for each other state. */
export function* drawnRows(cells: Cells, frame: Bounds, symbols: readonly string[]): Generator<string> {
  const width = Number(frame.width);
  const blank = symbols[0].repeat(width);
  let nextY = 0;
  for (const { y, runs } of rowsOfRuns(cells.tree, frame)) {
    for (; nextY < y; nextY++) yield blank;
    // Adding to a string would keep every piece, for as long as the row is kept.
    const pieces: string[] = [];
    let x = 0;
    for (let index = 0; index < runs.length; index += 3) {
      const symbol = symbols[Math.min(runs[index + 2], symbols.length - 1)];
      pieces.push(symbols[0].repeat(runs[index] - x), symbol.repeat(runs[index + 1]));
      x = runs[index] + runs[index + 1];
    }
    yield pieces.join('') + symbols[0].repeat(width - x);
    nextY++;
  }
  for (; nextY < frame.height; nextY++) yield blank;
}

/** Joins what `spell` makes of each item into pieces of a size fit for writing. */
export function* inChunks<T>(items: Iterable<T>, spell: (item: T, index: number) => string): Generator<string> {
  let chunk = '';
  let index = 0;
  for (const item of items) {
    chunk += spell(item, index++);
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

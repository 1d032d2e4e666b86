// What a row of cells says.
import { checkArgument, crc32 } from '@lab/core';
import type { Cell } from '../ciphers/parts/cipher';

function checkCells(cells: readonly Cell[]): void {
  checkArgument(Array.isArray(cells), 'the cells', 'a list', cells);
}

/** The word that a cell is in, without the marks round it. A coin that is taken for a space parts words too. */
export function wordAround(cells: readonly Cell[], index: number): Cell[] {
  checkCells(cells);
  const isInWord = (cell: Cell | undefined): boolean => cell?.symbol !== undefined && cell.letter !== ' ';
  const joins = (at: number, step: number): boolean =>
    isInWord(cells[at]) || (/^['’]$/.test(cells[at]?.text) && isInWord(cells[at + step]));
  let [start, end] = [index, index];
  while (joins(start - 1, -1)) start--;
  while (joins(end + 1, 1)) end++;
  return cells.slice(start, end + 1);
}

/**
 * A checksum of the letters and digits that cells read as, whatever their case. It lets a puzzle tell a right answer
 * from a wrong one without holding the answer, and says nothing until every letter is right.
 */
export function readingChecksum(cells: readonly Cell[]): number {
  checkCells(cells);
  const reading = cells.map(({ letter, text }) => letter ?? text).join('');
  return crc32(new TextEncoder().encode(reading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')));
}

import type { Cell } from '../ciphers/parts/cipher';

/**
 * What typing over a cell of a reading means: a letter for each symbol from there on, and the cell to go to next. From a
 * blank that is the next blank. From a letter it is the next symbol, so that a word can be typed over another.
 */
export function typeOver(
  cells: readonly Cell[],
  index: number,
  typed: string,
): { letters: [symbol: string, letter: string][]; next: number } {
  const letters: [string, string][] = [];
  const after = (from: number, isWanted: (cell: Cell) => boolean = () => true): number =>
    cells.findIndex((cell, at) => at > from && cell.symbol !== undefined && isWanted(cell));
  let [last, next] = [index, index];
  for (const character of typed) {
    // The blanks and marks between words are there already.
    const isAtWordStart = next > 0 && cells[next - 1].symbol === undefined;
    if (next < 0 || (isAtWordStart && !/[\p{L}\p{N}]/u.test(character))) continue;
    letters.push([cells[next].symbol as string, character]);
    [last, next] = [next, after(next)];
  }
  if (letters.length === 1 && !cells[index].letter) {
    next = after(index, ({ letter, symbol }) => !letter && symbol !== cells[index].symbol);
  }
  return { letters, next: next < 0 ? last : next };
}

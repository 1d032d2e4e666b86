import type { Cell } from '../ciphers/parts/cipher';

function isBlank({ text, symbol }: Cell): boolean {
  return symbol === undefined && text.trim() === '';
}

/** The runs of cells between blanks. An empty run stands for a line break. */
function wordsOf(cells: readonly Cell[]): Cell[][] {
  const words: Cell[][] = [];
  let isInWord = false;
  for (const cell of cells) {
    if (cell.symbol === undefined && /^\p{Cf}$/u.test(cell.text)) continue;
    if (isBlank(cell) && cell.text === '\n') words.push([]);
    if (!isBlank(cell) && !isInWord) words.push([]);
    if (!isBlank(cell)) words[words.length - 1].push(cell);
    isInWord = !isBlank(cell);
  }
  return words;
}

/**
 * Breaks cells into lines of at most some width, with one blank cell between two words. Line breaks are kept, and a
 * word is split only if it is wider than a whole line. Each cell is 1 wide, unless `widthOf` says otherwise.
 */
export function cellLines(
  cells: readonly Cell[],
  maxWidth: number,
  widthOf: (cell: Cell) => number = (): number => 1,
): Cell[][] {
  const lines: Cell[][] = [[]];
  let width = 0;
  const startLine = (): void => {
    if (width > 0) lines.push([]);
    width = 0;
  };
  for (const word of wordsOf(cells)) {
    const gap: Cell = { text: ' ' };
    const wordWidth = word.reduce((sum, cell) => sum + widthOf(cell), 0);
    if (word.length === 0 || width + widthOf(gap) + wordWidth > maxWidth) startLine();
    for (const cell of width > 0 ? [gap, ...word] : word) {
      if (width + widthOf(cell) > maxWidth) startLine();
      lines[lines.length - 1].push(cell);
      width += widthOf(cell);
    }
  }
  return lines.filter((line) => line.length > 0);
}

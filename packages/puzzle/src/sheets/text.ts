import { formatGrid } from '../formats/grid';
import { DIVIDER } from '../formats/text';
import type { Puzzle } from '../puzzle';
import { withKey } from './key';
import { checkSheetOptions, type SheetOptions } from './options';
import { labelsOf } from './style';
import { listAsRows, titleOf } from './wording';

/** Sheets as plain text: the title, the grid and what stands under it. Unlike a saved puzzle, they may keep the words back. */
export function formatTextSheets(puzzles: readonly Puzzle[], options: SheetOptions = {}): string {
  const given = checkSheetOptions(options);
  const sheets = puzzles.map((puzzle) => {
    const labels = labelsOf(puzzle, given);
    const rows = listAsRows(withKey(puzzle, given), { ...given, list: given.list ?? 'words', labels });
    return `${titleOf(puzzle, labels)}\n\n${formatGrid(puzzle.grid)}\n${rows.map((row) => `${row.join('. ')}\n`).join('')}`;
  });
  return sheets.join(DIVIDER);
}

import { optionsParser } from '@lab/core/options';
import { formatCsvKey, formatCsvPuzzle, toCsv } from '../formats/csv';
import type { Puzzle } from '../puzzle';
import { withKey } from './key';
import { labelsOf } from './style';
import { SVG_OPTIONS, type SvgOptions } from './svg';
import { listAsRows } from './wording';

const parseOptions = optionsParser<SvgOptions>(SVG_OPTIONS);

/**
 * A puzzle or its answer key for a spreadsheet. `parsePuzzle` reads the puzzle's grid, words and clues back, unless
 * `list` keeps the words off the sheet.
 */
export function formatCsv(puzzle: Puzzle, options: SvgOptions = {}): string {
  const given = parseOptions(options);
  const { part, list = 'words' } = given;
  const keyed = withKey(puzzle, given);
  if (part === 'key') return formatCsvKey(keyed);
  if (list === 'words') return formatCsvPuzzle(keyed);
  return toCsv(keyed.grid, listAsRows(keyed, { ...given, list, labels: labelsOf(keyed, given) }));
}

import { optionsParser } from '@lab/core/options';
import { NOTICE_OPTIONS } from '../arguments';
import { formatCsvKey, formatCsvPuzzle } from '../formats/csv';
import type { Puzzle } from '../puzzle';
import { withKey } from './key';
import { SVG_OPTIONS, type SvgOptions } from './svg';

type CsvOptions = Pick<SvgOptions, 'part' | 'onNotice'>;

const parseOptions = optionsParser<CsvOptions>({ ...NOTICE_OPTIONS, part: SVG_OPTIONS.part });

/** A puzzle or its answer key for a spreadsheet. `parsePuzzle` reads the puzzle's grid, words and clues back. */
export function formatCsv(puzzle: Puzzle, options: CsvOptions = {}): string {
  const given = parseOptions(options);
  const keyed = withKey(puzzle, given);
  return given.part === 'key' ? formatCsvKey(keyed) : formatCsvPuzzle(keyed);
}

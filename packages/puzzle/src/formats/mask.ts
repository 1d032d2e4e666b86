import { LabError } from '@lab/core';
import { graphemes } from '../letters';
import type { Mask } from '../puzzle';
import { readText, splitFields } from './fields';

const GAP = /^[\s._\-0·]?$/;

/** The marks of each line, which a spreadsheet separates with commas and a person may separate with spaces. */
function readMarks(lines: string[]): string[][] {
  const isDelimited = lines.some((line) => /[,;\t]/.test(line.trim()));
  if (isDelimited) return lines.map((line) => splitFields(line).map((field) => field.trim()));
  const rows = lines.map(graphemes);
  // In "# . #", every second character is a space that only stands between the columns.
  const isSpaced = rows.every((marks) => marks.every((mark, at) => at % 2 === 0 || mark === ' '));
  return isSpaced ? rows.map((marks) => marks.filter((_, at) => at % 2 === 0)) : rows;
}

/** A shape drawn in text or a spreadsheet. A space, `.`, `-`, `_` or `0` is a gap, and any other character a cell. */
export function parseMask(input: string | Uint8Array): Mask {
  const rows = readMarks(readText(input).split('\n'));
  return withoutMargins(rows.map((marks) => marks.map((mark) => !GAP.test(mark))));
}

/** The smallest rectangle of a mask that holds all its cells. */
function withoutMargins(flags: Mask): Mask {
  const hasCell = (row: boolean[]): boolean => row.includes(true);
  const used = flags.filter(hasCell);
  if (used.length === 0) throw new LabError('empty-mask', 'the mask has no cells; draw them with # and gaps with .');
  const left = used.reduce((least, row) => Math.min(least, row.indexOf(true)), Infinity);
  const right = used.reduce((most, row) => Math.max(most, row.lastIndexOf(true)), 0);
  return flags
    .slice(flags.findIndex(hasCell), flags.findLastIndex(hasCell) + 1)
    .map((row) => Array.from({ length: right + 1 - left }, (_, column) => row[left + column] ?? false));
}

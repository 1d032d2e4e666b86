import { LabError } from '@lab/core';
import type { Mask } from '../generator/shapes';
import { graphemes } from '../letters';
import { readText, splitFields } from './fields';

const GAP = /^[\s._\-0·]?$/;

/** A shape drawn in text or a spreadsheet. A space, `.`, `-`, `_` or `0` is a gap, and any other character a cell. */
export function parseMask(input: string | Uint8Array): Mask {
  const lines = readText(input).split('\n');
  const isDelimited = lines.some((line) => /[,;\t]/.test(line.trim()));
  let rows = lines.map((line) => (isDelimited ? splitFields(line).map((field) => field.trim()) : graphemes(line)));
  // As in "# . #": the spaces only stand between the columns.
  const isSpaced = !isDelimited && rows.every((cells) => cells.every((cell, at) => at % 2 === 0 || cell === ' '));
  if (isSpaced) rows = rows.map((cells) => cells.filter((_, at) => at % 2 === 0));

  const flags = rows.map((cells) => cells.map((cell) => !GAP.test(cell)));
  const hasCell = (row: boolean[]): boolean => row.includes(true);
  const used = flags.filter(hasCell);
  if (used.length === 0) throw new LabError('empty-mask', 'the mask has no cells; draw them with # and gaps with .');
  const left = used.reduce((least, row) => Math.min(least, row.indexOf(true)), Infinity);
  const right = used.reduce((most, row) => Math.max(most, row.lastIndexOf(true)), 0);
  return flags
    .slice(flags.findIndex(hasCell), flags.findLastIndex(hasCell) + 1)
    .map((row) => Array.from({ length: right + 1 - left }, (_, column) => row[left + column] ?? false));
}

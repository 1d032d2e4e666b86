// Rows of 0 and 1: bare, spaced out, or CSV as spreadsheets save it.
import { quote } from '@lab/core';
import { type Draft, malformed, type Notify } from '../pattern/draft';
import { frameOf, type ParsedPattern } from '../pattern/pattern';
import { BITS, Board } from './board';
import type { Reader, Writer } from './format';
import { linesOf } from './lines';
import { drawnRows, inChunks } from './picture-rows';
import { addComment } from './remarks';
import { checkDrawable } from './size-limits';
import { fieldsOf, isFiller, isTableComment, MOST_TITLE_LINES, NUMBER, opensOtherFormat, SEPARATOR } from './table';

function cellFields(row: string): string[] {
  if (SEPARATOR.test(row.trim())) return fieldsOf(row);
  // NumPy parts its numbers, such as 1.000e+00, with spaces.
  return row.includes('.') ? fieldsOf(row.trim().replace(/ +/g, ',')) : [...row.replace(/[\s"]/g, '')];
}

/** A line before the cells that holds none. One that holds some is a damaged row, even if it starts with "#". */
function isTitle(line: string): boolean {
  if (isTableComment(line)) return true;
  return /\p{L}{2}|^\W*\p{L}/u.test(line) && !fieldsOf(line).some((field) => field === '0' || field === '1');
}

function recognises(text: string): boolean {
  let titles = 0;
  for (const { text: line } of linesOf(text)) {
    if (isFiller(line) || isTableComment(line)) continue;
    const start = line.slice(0, 200);
    if (titles === 0 && /^[\s"]*\d/.test(start) && !/[^\d\s".e+]/.test(line)) return true;
    if (opensOtherFormat(start)) return false;
    const fields = fieldsOf(start).filter(Boolean);
    if (SEPARATOR.test(start) && 2 * fields.filter((field) => NUMBER.test(field)).length > fields.length) return true;
    titles++;
    if (titles > MOST_TITLE_LINES) return false;
  }
  return false;
}

function read(text: string, notify: Notify): Draft {
  const board = new Board(text, BITS);
  const comments: string[] = [];
  // Spreadsheets pad a table with empty columns on either side.
  let margin: number | undefined;
  for (const { text: row, number } of linesOf(text)) {
    if (isFiller(row)) continue;
    if (isTableComment(row) || (margin === undefined && isTitle(row))) {
      if (!row.includes('#')) notify(`line ${number} was taken for a title`);
      addComment({ comments }, row.replace(/^\s*# ?|(?<![\s,;])[\s,;]+$/g, ''));
      continue;
    }
    const fields = cellFields(row);
    const start = fields.findIndex(Boolean);
    margin ??= start;
    const cells = fields.slice(margin, fields.findLastIndex(Boolean) + 1);
    const wrong = cells.find((field) => field !== '0' && field !== '1');
    if (wrong !== undefined) {
      throw malformed(wrong ? `${quote(wrong)} ${BITS.expected}` : 'a cell is empty; write 0 for a dead one', number);
    }
    if (start < margin) throw malformed('the first row starts with an empty cell; write 0 for a dead one', number);
    board.addRow(cells.join(''), number);
  }
  return board.finish(comments);
}

export const textMatrixReader: Reader = { recognises, read };

export const csvWriter: Writer = {
  title: 'a CSV matrix',
  extensions: ['csv'],
  keeps: { boardSize: true },
  write(pattern: ParsedPattern): Iterable<string> {
    const frame = frameOf(pattern);
    checkDrawable(frame, 'a CSV matrix', 2n);
    return inChunks(drawnRows(pattern.cells, frame, ['0,', '1,']), (row) => `${row.slice(0, -1)}\n`);
  },
};

// Rows of 0 and 1: bare, spaced out, or CSV as spreadsheets save it.
import { quote } from '@lab/core';
import { frameOf, type Pattern } from '../pattern';
import { BITS, Board } from './board';
import { type Draft, firstLine, linesOf, malformed, type Reader, type Writer } from './format';
import { drawnRows, inChunks } from './picture-rows';
import { checkDrawable } from './size-limits';

const SEPARATOR = /[,;\t|]/;

function isFiller(line: string): boolean {
  return /^[\s,;"|]*$|^"?sep=.*/.test(line);
}

function cellsOf(text: string, line: number): string {
  if (!SEPARATOR.test(text)) return text.replace(/[\s"]/g, '');
  const fields = text.split(SEPARATOR).map((field) => field.replace(/^[\s"]+|(\.0+)?[\s"]*$/g, ''));
  // Spreadsheets pad a table with empty columns on either side.
  const cells = fields.slice(fields.findIndex(Boolean), fields.findLastIndex(Boolean) + 1);
  const wrong = cells.find((field) => field.length !== 1);
  if (wrong === undefined) return cells.join('');
  throw malformed(wrong ? `${quote(wrong)} ${BITS.expected}` : 'a cell is empty; write 0 for a dead one', line);
}

function recognises(text: string): boolean {
  if (/^"?sep=/.test(firstLine(text))) return true;
  for (const { text: row } of linesOf(text)) {
    if (!isFiller(row) && !row.trimStart().startsWith('#')) return /^[\s,;"|]*\d[\d\s,;"|.]*$/.test(row);
  }
  return false;
}

function read(text: string): Draft {
  const board = new Board(text, BITS);
  const comments: string[] = [];
  for (const { text: row, number } of linesOf(text)) {
    if (row.trimStart().startsWith('#')) comments.push(row.replace(/^\s*# ?/, ''));
    else if (!isFiller(row)) board.addRow(cellsOf(row, number), number);
  }
  return board.finish(comments);
}

export const textMatrixReader: Reader = { recognises, read };

export const csvWriter: Writer = {
  title: 'a CSV matrix',
  extensions: ['csv'],
  keeps: { boardSize: true },
  write(pattern: Pattern): Iterable<string> {
    const frame = frameOf(pattern);
    checkDrawable(frame, 'a CSV matrix', 2n);
    return inChunks(drawnRows(pattern.cells, frame, ['0,', '1,']), (row) => `${row.slice(0, -1)}\n`);
  },
};

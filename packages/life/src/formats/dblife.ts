// David Bell's dblife format: plaintext in which a number repeats the next cell, as in `23.O15.3O`.
import type { TreeBuilder } from '../cells/builder';
import type { Draft } from '../pattern/draft';
import { readDrawing } from './drawing';
import type { Reader } from './format';
import { firstLine, linesOf } from './lines';

/** Besides cells there are commands that move the cursor of the dblife program, such as `5k10h@`, and take no room. */
const RUN_OR_COMMAND = /(\d*)(\D)/g;

function isComment(content: string): boolean {
  return content.startsWith('!');
}

function recognises(text: string): boolean {
  if (!isComment(firstLine(text))) return false;
  let usesCounts = false;
  for (const { content } of linesOf(text)) {
    if (isComment(content)) continue;
    if (/[^\d.Ohjkl@]|\d$/.test(content)) return false;
    usesCounts ||= /\d/.test(content);
  }
  return usesCounts;
}

function addRow(builder: TreeBuilder, row: string, y: number): void {
  let x = 0;
  for (const [, digits, cell] of row.matchAll(RUN_OR_COMMAND)) {
    const count = Number(digits) || 1;
    if (cell === 'O') builder.addRun(x, y, count);
    if (cell === 'O' || cell === '.') x += count;
  }
}

export const dblifeReader: Reader = {
  recognises,
  read: (text: string): Draft => readDrawing(text, { isComment, deadMark: '.', addRow }),
};

import type { TreeBuilder } from '../cells/builder';
import type { Draft } from '../pattern/draft';
import type { ParsedPattern } from '../pattern/pattern';
import { readDrawing } from './drawing';
import type { Reader, Writer } from './format';
import { rowsInGolly } from './golly-limits';
import { firstLine } from './lines';
import { addDrawnRow, drawnRows, inChunks, type Symbols } from './picture-rows';
import { remarkLines } from './remarks';
import { checkDrawable } from './size-limits';

const SYMBOLS: Symbols = { live: 'Oo*', dead: '. \t\xa0', expected: 'is not a plaintext cell, which is "." or "O"' };
const COMMENT_MARKS = '!#';

function recognises(text: string): boolean {
  if (firstLine(text).startsWith('!')) return true;
  // A row of "o" could also open an RLE body, which would go on to a "$" or end in "!".
  const row = firstLine(text, COMMENT_MARKS);
  return /^[.Oo*\s]+$/.test(row) && (/[.O*]/.test(row) || !/^[^!#\n]*[$b]/m.test(text));
}

/** A row that is drawn with "#" among other marks is no comment, and is refused as a row. */
function isComment(content: string): boolean {
  const isDrawn = content[0] === '#' && !/[^#.Oo*]/.test(content) && /[^#]/.test(content);
  return COMMENT_MARKS.includes(content[0]) && !isDrawn;
}

function read(text: string): Draft {
  const addRow = (builder: TreeBuilder, row: string, y: number): void => addDrawnRow(builder, row, 0, y, SYMBOLS);
  return readDrawing(text, { isComment, deadMark: '.', addRow });
}

function* write(pattern: ParsedPattern): Generator<string> {
  const { cells } = pattern;
  yield remarkLines('!', pattern);
  yield* cells.bounds ? inChunks(drawnRows(cells, cells.bounds, ['.', 'O']), (row) => `${row}\n`) : ['.\n'];
}

export const plaintextReader: Reader = { recognises, read };

export const plaintextWriter: Writer = {
  title: 'plaintext',
  extensions: ['cells', 'txt'],
  keeps: { comments: true },
  troubleInGolly: rowsInGolly,
  write(pattern: ParsedPattern): Iterable<string> {
    if (pattern.cells.bounds) checkDrawable(pattern.cells.bounds, 'plaintext', 1n);
    return write(pattern);
  },
};

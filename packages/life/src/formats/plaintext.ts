import { Cells } from '../cells/cells';
import type { Draft } from '../pattern/draft';
import type { ParsedPattern } from '../pattern/pattern';
import { builderFor, firstLine, linesOf, type Reader, type Writer } from './format';
import { addDrawnRow, drawnRows, inChunks, type Symbols } from './picture-rows';
import { addRemark, remarkLines } from './remarks';
import { checkDrawable } from './size-limits';

const SYMBOLS: Symbols = { live: 'Oo*', dead: '. \t\xa0', expected: 'is not a plaintext cell, which is "." or "O"' };
const COMMENT_MARKS = '!#';

function recognises(text: string): boolean {
  if (firstLine(text).startsWith('!')) return true;
  // A row of "o" could also open an RLE body, which would go on to a "$" or end in "!".
  const row = firstLine(text, COMMENT_MARKS);
  return /^[.Oo*\s]+$/.test(row) && (/[.O*]/.test(row) || !/^[^!#\n]*[$b]/m.test(text));
}

/** Whether spaces merely part the cells, as in ". O .". Where there are no dots, spaces are the dead cells. */
function isSpacedOut(text: string): boolean {
  let hasDots = false;
  for (const line of linesOf(text)) {
    const row = line.text.trimStart();
    if (!row || COMMENT_MARKS.includes(row[0])) continue;
    if (/\S\S|\s\s/.test(row)) return false;
    hasDots ||= row.includes('.');
  }
  return hasDots;
}

function read(text: string): Draft {
  const builder = builderFor(text);
  const remarks: Omit<Draft, 'cells'> = { comments: [] };
  const spacedOut = isSpacedOut(text);
  let y = 0;
  let started = false;
  for (const { text: row, number } of linesOf(text)) {
    const content = row.trimStart();
    started ||= content !== '';
    builder.line = number;
    // A row that is drawn with "#" is no comment, and is refused below.
    if (content && COMMENT_MARKS.includes(content[0]) && !/^#[#.Oo*]*[.Oo*][#.Oo*]*$/.test(content)) {
      addRemark(remarks, content.replace(/^(#C? ?|!)/, ''));
    } else if (started) addDrawnRow(builder, spacedOut ? content.replace(/\s/g, '') : row, 0, y++, SYMBOLS);
  }
  return { ...remarks, cells: new Cells(builder.build()) };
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
  write(pattern: ParsedPattern): Iterable<string> {
    if (pattern.cells.bounds) checkDrawable(pattern.cells.bounds, 'plaintext', 1n);
    return write(pattern);
  },
};

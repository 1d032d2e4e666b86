// Cells drawn with marks of the author's own choice, such as `#` on `.`, as students' programs print them.
import type { TreeBuilder } from '../cells/builder';
import type { Draft } from '../pattern/draft';
import { readDrawing } from './drawing';
import type { Reader } from './format';
import { linesOf } from './lines';
import { addDrawnRow } from './picture-rows';

export const DEAD_MARKS = '.-_·□○░⬜';
/** These mean something else in other formats. */
const NEVER_ALIVE = /[$!b,;|"[\]{}2-9]/;
/** Asks for the coloured form of an emoji, and is no cell of its own. */
const EMOJI_FORM = /\ufe0f/g;

interface Marks {
  live: string;
  /** Missing where the dead cells are blanks. */
  dead: string | undefined;
}

function isComment(content: string): boolean {
  return content[0] === '!' || (content[0] === '#' && /[\p{L}\d]/u.test(content));
}

/** The two marks that a text is drawn with, if it holds no others. */
function findMarks(text: string): Marks | undefined {
  let live: string | undefined;
  let dead: string | undefined;
  for (const { content } of linesOf(text)) {
    if (isComment(content)) continue;
    for (const mark of content) {
      if (mark === live || mark === dead || /\s|\ufe0f/.test(mark)) continue;
      if (DEAD_MARKS.includes(mark) && dead === undefined) dead = mark;
      else if (live === undefined && !DEAD_MARKS.includes(mark) && !NEVER_ALIVE.test(mark)) live = mark;
      else return undefined;
    }
  }
  return live === undefined ? undefined : { live, dead };
}

function recognises(text: string): boolean {
  const marks = findMarks(text);
  if (!marks) return false;
  // Digits are a matrix, whose numbers may end in a point, unless dots plainly stand for cells.
  if (/\d/.test(marks.live)) return /^\.|\.\./m.test(text);
  const isPlaintext = 'Oo*'.includes(marks.live) && (marks.dead ?? '.') === '.';
  // A lone word such as "x" or "AAA" is not taken for a drawing.
  return !isPlaintext && (marks.dead !== undefined || !/\p{L}/u.test(marks.live) || text.trim().includes('\n'));
}

function read(drawn: string): Draft {
  const text = drawn.replace(EMOJI_FORM, '');
  const { live, dead } = findMarks(text) as Marks;
  const symbols = { live, dead: `${dead ?? ''} \t\xa0`, expected: 'is not a cell' };
  const addRow = (builder: TreeBuilder, row: string, y: number): void => addDrawnRow(builder, row, 0, y, symbols);
  return readDrawing(text, { isComment, deadMark: dead, addRow });
}

export const drawnBoardReader: Reader = { recognises, read };

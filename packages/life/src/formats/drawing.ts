// Reads a text whose lines are rows of cells, with comments among them: plaintext and its looser relatives.
import type { TreeBuilder } from '../cells/builder';
import { Cells } from '../cells/cells';
import type { Draft } from '../pattern/draft';
import { builderFor } from './format';
import { linesOf } from './lines';
import { addRemark } from './remarks';

export interface Drawing {
  isComment(content: string): boolean;
  /** The mark for a dead cell, if there is one besides the blank. */
  deadMark: string | undefined;
  addRow(builder: TreeBuilder, row: string, y: number): void;
}

/** Whether blanks merely part the cells, as in ". O .". Where there are no dead marks, blanks are the dead cells. */
function isSpacedOut(text: string, { isComment, deadMark }: Drawing): boolean {
  let hasDeadMarks = false;
  for (const { content } of linesOf(text)) {
    if (isComment(content)) continue;
    if (/\S\S|\s\s/u.test(content)) return false;
    hasDeadMarks ||= deadMark !== undefined && content.includes(deadMark);
  }
  return hasDeadMarks;
}

export function readDrawing(text: string, drawing: Drawing): Draft {
  const builder = builderFor(text);
  const remarks: Omit<Draft, 'cells'> = { comments: [] };
  const spacedOut = isSpacedOut(text, drawing);
  // A blank line is a dead row, so a row's number is its line's, less the comments and the blank lines at the top.
  let linesSkipped: number | undefined;
  for (const { text: row, content, number } of linesOf(text)) {
    linesSkipped ??= number;
    builder.line = number;
    if (drawing.isComment(content)) {
      addRemark(remarks, content.replace(/^(#C? ?|!)/, ''));
      linesSkipped++;
    } else {
      drawing.addRow(builder, spacedOut ? content.replace(/\s/g, '') : row, number - linesSkipped);
    }
  }
  return { ...remarks, cells: new Cells(builder.build()) };
}

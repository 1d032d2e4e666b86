import { LabError } from '@lab/core';
import { NEWLINE, SPACE } from './ascii';

/** Each comment is kept as a string of its own, which takes many times the room of a short line. */
export const MAX_COMMENT_LINES = 1_000_000;

export interface Line {
  /** Without the blanks at its end. */
  text: string;
  /** Without the blanks at either end. */
  content: string;
  number: number;
  /** Where it starts in the file's text. */
  start: number;
}

export function tooManyComments(line?: number): LabError {
  return new LabError('too-large', 'the file is past the limit of a million lines of comments', { line });
}

/** The lines that are not blank. */
export function* linesOf(text: string): Generator<Line> {
  let number = 1;
  let start = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === NEWLINE) {
      number++;
      start = at + 1;
    } else if (code !== SPACE) {
      const newline = text.indexOf('\n', at);
      const end = newline < 0 ? text.length : newline;
      const trimmed = text.slice(start, end).trimEnd();
      if (trimmed) yield { text: trimmed, content: trimmed.trimStart(), number, start };
      at = end - 1;
    }
  }
}

/** The content of the first line that does not start with one of the comment marks. */
export function firstLine(text: string, commentMarks: string = ''): string {
  let comments = 0;
  for (const { content, number } of linesOf(text)) {
    if (!commentMarks.includes(content[0])) return content;
    comments++;
    if (comments > MAX_COMMENT_LINES) throw tooManyComments(number);
  }
  return '';
}

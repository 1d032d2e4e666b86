import { LabError } from '@lab/core';
import { TreeBuilder } from '../cells/builder';
import type { Cells } from '../cells/cells';
import type { Pattern } from '../pattern';

/** Receives a sentence about something that was assumed, or that a format cannot keep. */
export type Notify = (message: string) => void;

/** What a file says, before its rule is checked and its cells are put on the grid. */
export interface Draft {
  cells: Cells;
  comments: string[];
  name?: string;
  author?: string;
  generation?: bigint;
  rule?: string;
  ruleLine?: number;
  /** The file gives the cells' positions. If not, they start at (0, 0) and are placed by `size`. */
  isPlaced?: boolean;
  /** The width and height that an RLE header claims. */
  size?: [width: number, height: number];
  /** The line where each state above 1 first appears. */
  stateLines?: Map<number, number>;
}

export interface Reader {
  recognises(text: string): boolean;
  read(text: string, notify: Notify): Draft;
}

export interface Writer {
  /** For messages. */
  title: string;
  extensions: string[];
  keeps: { rule?: boolean; boardSize?: boolean; states?: boolean; generation?: boolean; comments?: boolean };
  /** Refuses at once what it cannot write; the text itself comes piece by piece. */
  write(pattern: Pattern): Iterable<string>;
}

export interface Line {
  /** Without the blanks at its end. */
  text: string;
  number: number;
  /** Where it starts in the file's text. */
  start: number;
}

export function* linesOf(text: string): Generator<Line> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const newline = text.indexOf('\n', start);
    const end = newline < 0 ? text.length : newline;
    yield { text: text.slice(start, end).trimEnd(), number, start };
    start = end + 1;
  }
}

/** The first line that is not blank and does not start with one of the comment marks, without its indent. */
export function firstLine(text: string, commentMarks: string = ''): string {
  for (const line of linesOf(text)) {
    const content = line.text.trimStart();
    if (content && !commentMarks.includes(content[0])) return content;
  }
  return '';
}

export function malformed(message: string, line?: number): LabError {
  return new LabError('malformed-pattern', message, { line });
}

/** A builder that lets a short file fill only so much memory, whatever run counts it holds. */
export function builderFor(text: string): TreeBuilder {
  return new TreeBuilder(2 ** 19 + text.length);
}

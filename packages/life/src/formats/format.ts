import { TreeBuilder } from '../cells/builder';
import type { Draft, Notify } from '../pattern/draft';
import type { ParsedPattern } from '../pattern/pattern';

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
  write(pattern: ParsedPattern): Iterable<string>;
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

/** A builder that lets a short file fill only so much memory, whatever run counts it holds. */
export function builderFor(text: string): TreeBuilder {
  return new TreeBuilder(2 ** 19 + text.length);
}

// A pattern as it is copied from a forum or a chat: in a block of code, perhaps with the post's words around it.
import type { Notify } from '../pattern/draft';
import { firstLine } from './lines';

const OPENING = /\[code(?:=[^\]\n]{0,40})?\]|^```\w*[ \t]*$|^[ \t]*Code: Select all[ \t]*$/im;
const CLOSING = /\[\/code\]|^```[ \t]*$/im;
/** A file that opens like this is a pattern itself, and any tags in it belong to its comments. */
const OWN_START = /^(?:#(?!#* )|!|x\s*=|\[M2\]|\{)/i;

/** Whether a line of a pattern file, or a comment, comes before the opening, or holds it. */
function isWithinFile(before: string): boolean {
  return OWN_START.test(firstLine(before)) || /^\s*x\s*=\s*\d|^#.*(?![\s\S])/im.test(before);
}

/** What the first block of code holds, or the whole text if it has none. Lines keep their numbers. */
export function withinCodeBlock(text: string, notify: Notify): string {
  const opening = OPENING.exec(text.slice(0, 2 ** 16));
  if (!opening) return text;
  const before = text.slice(0, opening.index);
  if (isWithinFile(before)) return text.replace(/^```\w*[ \t]*$/gm, '');
  const rest = text.slice(opening.index + opening[0].length);
  const closing = CLOSING.exec(rest);
  if (closing && OPENING.test(rest.slice(closing.index + closing[0].length))) {
    notify('only the first block of code was read');
  }
  return before.replace(/[^\n]+/g, '') + rest.slice(0, closing?.index);
}

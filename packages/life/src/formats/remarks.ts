import type { Draft } from '../pattern/draft';
import type { ParsedPattern } from '../pattern/pattern';

import { splitOffRule } from '../rules/remark';
import { MAX_COMMENT_LINES, tooManyComments } from './lines';

type Remarks = Pick<Draft, 'name' | 'author' | 'comments'>;

/** Files a comment line, which may be `Name: …` or `Author: …`. */
export function addRemark(remarks: Remarks, text: string): void {
  const [, label, value] = /^(Name|Author): *(.*)/.exec(text) ?? [];
  if (label === 'Name' && remarks.name === undefined) remarks.name = value;
  else if (label === 'Author' && remarks.author === undefined) remarks.author = value;
  else addComment(remarks, text);
}

export function addComment({ comments }: Remarks, text: string): void {
  if (comments.length === MAX_COMMENT_LINES) throw tooManyComments();
  comments.push(text);
}

/**
 * The rule on a line such as `#R 23/36`, without any remark after it. With no blank after the mark, only the likes of
 * `#R23/36` and `#RWireWorld` are rules, since `#Random soup` is a comment.
 */
export function ruleAfterMark(content: string): string | undefined {
  const rest = content.slice(2, MAX_LINE);
  return /^(\s|$|[\d/]|[bsBS][\d/]|[A-Z](?![A-Z]+\b))/.test(rest) ? splitOffRule(rest).rule : undefined;
}

/** Golly cuts longer lines, and would read the rest as cells. */
const MAX_LINE = 10_000;

/** A comment as lines that each start with `prefix`, so that none of it can be taken for cells. */
export function commentLines(prefix: string, text: string | undefined): string {
  if (text === undefined) return '';
  const lines = text.split(/\r\n?|\n/).flatMap((line) => line.match(new RegExp(`.{1,${MAX_LINE / 4}}`, 'gsu')) ?? ['']);
  return lines.map((line) => `${(prefix + line).trimEnd()}\n`).join('');
}

/** Name, author and comments, for a format that has only one kind of comment. */
export function remarkLines(prefix: string, { name, author, comments }: ParsedPattern): string {
  const remarks = [name && `Name: ${name}`, author && `Author: ${author}`].filter(Boolean);
  return [...remarks, ...comments].map((text) => commentLines(prefix, text)).join('');
}

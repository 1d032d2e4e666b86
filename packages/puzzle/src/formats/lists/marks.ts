// The marks that a typed line has between a word and its definition.
import { isPhrase, isSurelyPhrase, PART_OF_SPEECH } from './phrases';

/** The source of a pattern for a word of up to three parts. */
export const TERM: string = String.raw`\p{L}[\p{L}\p{M}'’-]{0,40}(?: [\p{L}\p{M}'’-]{1,40}){0,2}?`;
/** `otter: a mammal`, `otter - a mammal`, `otter—a mammal`, `otter = a mammal`. The word has no separator in it. */
const DEFINITION = /^([^,;\t|:：=—"]{1,80}?)(?: ?:(?:\*\*)?(?: +|(?=\p{L}))|：| +(?:--?|–|=|[-=]>|→) +| ?— ?)(\S.*)$/u;
/** `otter (a river mammal)`: at least three words in brackets. */
const IN_BRACKETS = /^([^,;\t|("]{1,80}?) \(((?:[^\s()]+ ){2,60}[^\s()]+)\)$/;
/** `**otter** a river mammal`. */
const IN_BOLD = /^\*\*([^*]{1,80})\*\* +([^\s*,;|].*)$/;
/** A sentence with a short answer after it, or in brackets. */
const ANSWERED = new RegExp(String.raw`^(.{1,300}?)(?:: | [-–—=] |(?<=\?) | \((?=.*\)$))(${TERM})\)?$`, 'u');
/** Marks that one line alone cannot vouch for, the surest first. `Roe v. Wade` and `Mrs. Parks` have none. */
const LOOSE_MARKS: RegExp[] = [
  String.raw`(?: [/[][^/\]]{1,40}[/\]])?,? (?:\(${PART_OF_SPEECH}\.?\)|(?!v\. \p{Lu})${PART_OF_SPEECH}\.) `,
  String.raw` [/[][^/\]]{1,40}[/\]] `,
  String.raw` ?(?:\.{3,}|…+|_{3,}) ?`,
  ' {2}',
  '(?:-+ | -+|–|--) ?',
  String.raw`(?<=\p{L}{3})(?<!Mrs)\. `,
  String.raw`-(?=\p{Ll}|(?:An?|The|To) )`,
].map((mark) => new RegExp(String.raw`^(${TERM})${mark}(\p{L}.*)$`, 'u'));
/** So many of them are a dictionary's, and are sure even before a definition of one word. */
const DICTIONARY_MARKS = 2;

/** The two sides of a plain mark, or else the line alone. */
export function splitDefinition(line: string): string[] {
  const bare = line.trim();
  return (DEFINITION.exec(bare) ?? IN_BRACKETS.exec(bare) ?? IN_BOLD.exec(bare))?.slice(1) ?? [line];
}

/** The two sides of a mark of any kind, and whether the line alone shows that it has two. */
export function splitLoosely(line: string): { cells: string[]; isSure: boolean } {
  const bare = line.trim();
  const plain = splitDefinition(line);
  if (plain.length > 1) return { cells: plain, isSure: isPhrase(bare) };
  const answered = ANSWERED.exec(bare)?.slice(1);
  if (answered && isSurelyPhrase(answered[0]) && !isPhrase(answered[1])) return { cells: answered, isSure: true };
  const mark = LOOSE_MARKS.findIndex((pattern) => pattern.test(bare));
  const cells = LOOSE_MARKS[mark]?.exec(bare)?.slice(1);
  // A bare hyphen is most often inside a word, as in `x-ray`.
  if (!cells || (mark === LOOSE_MARKS.length - 1 && !isPhrase(cells[1]))) return { cells: [line], isSure: false };
  return { cells, isSure: mark < DICTIONARY_MARKS || isSurelyPhrase(cells[1]) };
}

import { quote } from '@lab/core';
import { cellsOf, tidy } from '../letters';
import { checkWordCount, type NoticeOptions, quoteAll } from '../puzzle';
import { type Line, meaningfulLines, readText, SEPARATOR, splitFields } from './fields';

/** `1. cat`, `2) dog`, `(3) owl`, `4.hen`, `- ox`, `• ant`: never part of a word. */
const MARKER = /^(?:\(?\d+(?:[.):]| [-–])(?: |$|(?=\p{L}))|[-*–] |[•◦▪●] ?)/u;
/** `1 cat`, or a number in a column of its own: numbering only if the whole list is like that. */
const LEADING_NUMBER = /^\s*"?(\d+)[.)]?"?(?:\s*[,;\t]|\s+(?![.\-–] )|\s*$)/;
const HEADING = /^(words?|word ?list|vocabulary|terms?)$/i;

/** Whether the lines are numbered: rising from the start, or in steps of one as further down a longer list. */
function countsUp(lines: string[]): boolean {
  if (lines.length < 2 || !lines.every((line) => LEADING_NUMBER.test(line))) return false;
  const numbers = lines.map((line) => Number(LEADING_NUMBER.exec(line)?.[1]));
  const steps = numbers.slice(1).map((number, index) => number - numbers[index]);
  const rises = steps.every((step) => (numbers[0] <= 1 ? step > 0 : step === 1));
  return rises && lines.some((line) => /\p{L}/u.test(line));
}

/** A first line is a heading if it ends in a colon, or stands over a numbered list. */
function hasHeading(lines: string[]): boolean {
  if (lines.length < 2 || MARKER.test(lines[0].trim())) return false;
  if (/:[\s,;"]*$/.test(lines[0])) return true;
  const rest = lines.slice(1);
  const isNumbered = countsUp(rest) || (rest.length > 1 && rest.every((line) => MARKER.test(line.trim())));
  return isNumbered && !countsUp(lines);
}

/** A first line that is only perhaps a heading: by its wording, or since it stands apart from the rest. */
function mayHaveHeading([first, second, third]: Line[]): boolean {
  const entriesOf = ({ text }: Line): string[] => splitFields(text).map(tidy).filter(Boolean);
  const entries = entriesOf(first);
  if (!second) return false;
  if (HEADING.test(entries[0] ?? '')) return true;
  const isSetApart = second.number > first.number + 1 && (!third || third.number === second.number + 1);
  return entries.length === 1 && (isSetApart || entriesOf(second).length > 1);
}

/** Leaves out blanks, repeats and entries with no letters, and says so of the last two. */
export function distinctWords(entries: string[], { onNotice }: NoticeOptions): string[] {
  const words: string[] = [];
  const seen = new Set<string>();
  const repeats: string[] = [];
  const letterless: string[] = [];
  for (const word of entries) {
    if (word === '') continue;
    if (!/\p{L}/u.test(word) && cellsOf(word).length === 0) letterless.push(word);
    else if (seen.size < seen.add(word.toLowerCase().normalize()).size) words.push(word);
    else repeats.push(word);
  }
  checkWordCount(words.length);
  if (repeats.length > 0) onNotice?.(`repeated words are listed once: ${quoteAll(repeats)}`);
  if (letterless.length > 0) onNotice?.(`entries with no letters are left out: ${quoteAll(letterless)}`);
  return words;
}

/** Words one a line, or separated by commas, semicolons or tabs, as typed or as a spreadsheet saves them. */
export function parseWordList(input: string | Uint8Array, options: NoticeOptions = {}): string[] {
  const numbered = meaningfulLines(readText(input));
  checkWordCount(numbered.length);
  let lines = numbered.map(({ text }) => text);
  if (hasHeading(lines))
    options.onNotice?.(`${quote(tidy(lines.shift() as string))} is taken as a heading, not a word`);
  if (countsUp(lines)) lines = lines.map((line) => line.replace(LEADING_NUMBER, ''));
  const entries: string[] = [];
  for (const line of lines) {
    if (/^[\p{L}']+$/u.test(line)) entries.push(line);
    else for (const field of splitFields(line)) entries.push(tidy(field).replace(MARKER, ''));
  }
  const words = distinctWords(entries, options);
  if (words.length > 1 && lines.length === numbered.length && mayHaveHeading(numbered)) {
    options.onNotice?.(`${quote(words[0])} is taken as a word; if it is a heading, end it with a colon`);
  }
  if (lines.length === 1 && !SEPARATOR.test(lines[0]) && words[0].split(' ').length > 2) {
    options.onNotice?.(`${quote(words[0])} is taken as one word; put commas between words`);
  }
  return words;
}

import { quote } from '@lab/core';
import { oneOf, optionsParser, wholeNumber } from '@lab/core/options';
import { checkText, tidy } from '@lab/sheet';
import { NOTICE_OPTIONS } from '../../arguments';
import { cellsOf } from '../../letters';
import { checkWordCount, MAX_WORDS, type NoticeOptions, quoteAll, type WordList } from '../../puzzle';
import { checkLineCount, type Line, meaningfulLines, readText } from '../fields';
import { readJson, readJsonList } from '../json';
import { bareWord, withoutAsides } from './asides';
import { type Entries, type Reading, readEntries } from './clues';
import { readCodeList } from './code-list';
import { mayHaveHeading, takeHeadings, takeMarkdownHeadings } from './headings';
import { inPlainLayout, withWordsFirst } from './layouts';
import { isBulletedWithO, withoutMarkers } from './markers';
import { isSurelyPhrase, wordsIn } from './phrases';
import { entriesOf } from './rows';

/** How a list is read. */
export interface WordListOptions extends NoticeOptions {
  /** Refuses a longer list without reading it all. It cannot raise the limit of a million. */
  maxWords?: number;
  /** Whether what follows a word on its line is more words or its clue. Without it, that is told from the content. */
  readAs?: Reading;
}

/** The words of a list, and any title and clues. */
export interface ParsedList extends WordList {
  clues?: Map<string, string>;
  /** The `readAs` that would give another sensible result, if there is one. A notice then says how the list was read. */
  otherReading?: Reading;
}

const parseOptions = optionsParser<WordListOptions>({
  ...NOTICE_OPTIONS,
  maxWords: wholeNumber(1),
  readAs: oneOf(['words', 'clues']),
});

/** A spreadsheet's cell with line breaks in it. */
const BROKEN_CELL = /(?<=^|[,;\t])"[^"\n]{1,200}(?:\n[^"\n]{0,200}){1,4}"(?=[,;\t]|$)/gm;
/** The spaces that word processors and web pages put where a typist would put a plain one. */
const FIXED_SPACES = /[\u00a0\u2000-\u200a\u202f]/g;
/** `cat/kitten`, `and owl`. */
const MAY_BE_SEVERAL = /: | [-–—=] |\/|^and /;
/** A list with more lines, or with a longer one, is a dictionary for the solver and is not searched for clues. */
const MAX_LINES_WITH_CLUES = 20_000;
const MAX_LINE_WITH_CLUE = 10_000;

/** Whether a line of several words stands over what may be the rows of their grid. */
function mayBePuzzle(lines: string[]): boolean {
  const isRow = (line: string): boolean => line.length === lines[1].length && entriesOf(line).length === 1;
  return lines.length > 3 && lines[0].includes(',') && lines.slice(1).every(isRow);
}

/** Leaves out blanks, repeats and entries with no letters. The last two get a notice. */
export function distinctWords(
  entries: Iterable<string>,
  { onNotice, maxWords = MAX_WORDS }: WordListOptions,
): string[] {
  const limit = Math.min(maxWords, MAX_WORDS);
  const words: string[] = [];
  const seen = new Set<string>();
  const repeats: string[] = [];
  const letterless: string[] = [];
  for (const word of entries) {
    if (word === '') continue;
    checkText(word);
    if (!/\p{L}/u.test(word) && cellsOf(word).length === 0) {
      letterless.push(word);
      continue;
    }
    // A new word makes the set grow. Checking the size saves a second look-up for each word of a dictionary.
    seen.add(word.toLowerCase().normalize());
    if (seen.size > words.length) words.push(word);
    else repeats.push(word);
    if (words.length > limit) break;
  }
  checkWordCount(words.length, limit);
  if (repeats.length > 0) onNotice?.(`repeated words are listed once: ${quoteAll(repeats)}`);
  if (letterless.length > 0) onNotice?.(`entries with no letters are left out: ${quoteAll(letterless)}`);
  return words;
}

function* allEntries(lines: string[]): Generator<string> {
  for (const line of lines) yield* entriesOf(line);
}

/** Whether an entry has so many words that it may be a sentence, or a row of words with only spaces between them. */
function isLong(word: string): boolean {
  return word.includes(' ') && wordsIn(word).length > 2 && isSurelyPhrase(word);
}

/** Remarks on the words that may not be what was meant. */
function* doubts({ words, clues }: ParsedList, lines: string[]): Generator<string> {
  const isRunOn = words.length === 1 && words[0].split(' ', 3).length > 2;
  const several = isRunOn ? words : words.filter((word) => MAY_BE_SEVERAL.test(word) || (!clues && isLong(word)));
  if (several.length > 0) yield `each of these is taken as one word: ${quoteAll(several)}; put commas between words`;
  const numbers = words.filter((word) => /^\d+$/.test(word));
  if (numbers.length > 0 && numbers.length < words.length) yield `numbers are taken as words: ${quoteAll(numbers)}`;
  if (mayBePuzzle(lines)) yield `${quote(tidy(lines[1]))} and the lines under it are taken as words, not as a grid`;
  if (isBulletedWithO(lines)) yield 'the "o" at the start of each line is taken as a bullet; to keep it, add quotes';
}

/** A word that is listed twice keeps its first clue. */
function toList({ entries, otherReading }: Entries, options: WordListOptions): ParsedList {
  const words = distinctWords(
    entries.map(({ word }) => word),
    options,
  );
  const clueOf = new Map(entries.toReversed().flatMap(({ word, clue }) => (clue ? [[word, clue]] : [])));
  const clues = new Map(words.flatMap((word) => (clueOf.has(word) ? [[word, clueOf.get(word) as string]] : [])));
  return { words, ...(clues.size > 0 && { clues }), ...(otherReading && { otherReading }) };
}

/** The entries with nothing round their words, and without the `and` before the last of a sentence's words. */
function withBareWords({ entries, otherReading }: Entries, lines: string[], { onNotice }: NoticeOptions): Entries {
  const bare = entries.map((entry) => ({ ...entry, word: bareWord(entry.word) }));
  const last = bare[bare.length - 1];
  if (bare.length > 2 && /, and [^,]+$/.test(lines[lines.length - 1])) last.word = last.word.replace(/^and |\.$/g, '');
  const changed = entries.filter(({ word }, index) => word !== bare[index].word).map(({ word }) => word);
  if (changed.length > 0) onNotice?.(`what stands round the word is left out of ${quoteAll(changed)}`);
  return { entries: bare, otherReading };
}

/** The list in some lines of text. */
export function readTypedList(pasted: Line[], options: WordListOptions): ParsedList {
  const isShort =
    pasted.length <= MAX_LINES_WITH_CLUES && pasted.every(({ text }) => text.length <= MAX_LINE_WITH_CLUE);
  const typed = isShort ? withoutAsides(pasted, options) : pasted;
  const mayHaveClues = options.readAs !== 'words' && isShort;
  const { title, columns, lines } = takeHeadings(mayHaveClues ? inPlainLayout(typed) : typed, options);
  const texts = lines.map(({ text }) => text);
  // A header counts the column of numbers among its columns, so a table that has one keeps its numbers for now.
  const bare = mayHaveClues && columns?.roles[0] === 'other' ? texts : withoutMarkers(texts);
  const ordered = mayHaveClues && !columns ? withWordsFirst(bare, options) : bare;
  const list = mayHaveClues
    ? toList(withBareWords(readEntries(ordered, columns, options), bare, options), options)
    : { words: distinctWords(allEntries(bare), options) };
  if (list.words.length > 1 && lines[0] === typed[0] && mayHaveHeading(typed)) {
    options.onNotice?.(`${quote(list.words[0])} is taken as a word; if it is a heading, end it with a colon`);
  }
  for (const doubt of doubts(list, texts)) options.onNotice?.(doubt);
  return { ...list, ...(title && { title }) };
}

/** Reads only the start of a long list, so that one with too many words is refused without the rest being read. */
function refuseByItsStart(text: string, maxWords: number): void {
  const start = meaningfulLines(text, 1, MAX_LINES_WITH_CLUES + 1);
  if (start.length > MAX_LINES_WITH_CLUES) readTypedList(start, { maxWords });
}

/** A list as it is typed, pasted or saved by a spreadsheet, or in JSON: its words, and any title and clues. */
export function parseList(input: string | Uint8Array, options: WordListOptions = {}): ParsedList {
  const given = parseOptions(options);
  const whole = readText(input).replace(FIXED_SPACES, ' ');
  checkLineCount(whole);
  const { title, text } = takeMarkdownHeadings(whole, given);
  const json = readCodeList(text) ?? readJson(text);
  if (json) {
    const saved = readJsonList(json);
    return { ...toList(saved, given), ...((saved.title || title) && { title: saved.title || title }) };
  }
  const unbroken = text.includes('"') ? text.replace(BROKEN_CELL, (cell) => cell.replaceAll('\n', ' ')) : text;
  if (given.maxWords !== undefined) refuseByItsStart(unbroken, given.maxWords);
  const typed = meaningfulLines(unbroken);
  return { ...readTypedList(typed, given), ...(title && { title }) };
}

/** The words of a list, as `parseList` reads it. */
export function parseWordList(input: string | Uint8Array, options: WordListOptions = {}): string[] {
  return parseList(input, options).words;
}

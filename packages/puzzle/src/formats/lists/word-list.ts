// Reads a list in stages: its lines, a table of plain cells, the headings and the roles of the columns, the entries.
import { ValueError } from '@lab/core';
import { listOf, oneOf, optionsParser, wholeNumber } from '@lab/core/options';
import { checkText } from '@lab/sheet';
import { NOTICE_OPTIONS } from '../../arguments';
import { cellsOf } from '../../letters';
import { checkWordCount, MAX_WORDS, type NoticeOptions, quoteAll, type WordList } from '../../puzzle';
import { checkLineCount, meaningfulLines, readText } from '../fields';
import { readJson, readJsonList } from '../json';
import { entriesOf } from './cells';
import { readCodeList } from './code-list';
import { type Entry, entriesIn, noteDoubts, otherReadingOf } from './entries';
import { type ColumnRole, readHeader } from './header';
import { takeHeadings, takeMarkdownHeadings, withoutAsides } from './headings';
import { readLines, typedRows } from './lines';
import { takeMarkers } from './markers';
import { guessRoles, widthOf } from './roles';
import type { Row, Table } from './rows';
import { cutIntoCells } from './table';

/** How a list is read. */
export interface WordListOptions extends NoticeOptions {
  /** Refuses a longer list, or a longer theme, without reading it all. It cannot raise the limit of a million. */
  maxWords?: number;
  /** `words` takes every entry as a word, just as it stands. `clues` takes what follows each word as its clue. */
  readAs?: 'words' | 'clues';
  /** What each column holds, from the left. Without it, that is told from the header or the content. */
  columns?: ColumnRole[];
}

/** The words of a list, and any title and clues. */
export interface ParsedList extends WordList {
  clues?: Map<string, string>;
  /** A list for each theme, under the theme's name, if a column gives the words several. */
  themes?: (WordList & { title: string })[];
  /** The `readAs` that would give another sensible result, if there is one. A notice then says how the list was read. */
  otherReading?: 'words' | 'clues';
}

const parseOptions = optionsParser<WordListOptions>({
  ...NOTICE_OPTIONS,
  maxWords: wholeNumber(1),
  readAs: oneOf(['words', 'clues']),
  columns: listOf(oneOf(['word', 'clue', 'theme', 'other'])),
});

/** The spaces that word processors and web pages put where a typist would put a plain one. */
const FIXED_SPACES = /[\u00a0\u2000-\u200a\u202f]/g;
/** A list with more lines, or with a longer one, is a dictionary for the solver and is not searched for clues. */
const MAX_LINES = 20_000;
const MAX_LINE_LENGTH = 10_000;
/** Room for the largest book, with 100 words in each puzzle. */
const MAX_LINES_WITH_THEMES = 100_001;

/** Leaves out blanks, repeats and entries with no letters. The last two get a notice. */
export function distinctWords(entries: Iterable<string>, { onNotice, maxWords }: WordListOptions): string[] {
  const limit = Math.min(maxWords ?? MAX_WORDS, MAX_WORDS);
  const [words, repeats, letterless]: string[][] = [[], [], []];
  const seen = new Set<string>();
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

/** A word that is listed twice keeps its first clue. */
function toList(entries: Entry[], options: WordListOptions): ParsedList {
  const typed = entries.map(({ word }) => word);
  const words = distinctWords(typed, options);
  const clueOf = new Map(entries.toReversed().flatMap(({ word, clue }) => (clue ? [[word, clue]] : [])));
  const clues = new Map(words.flatMap((word) => (clueOf.has(word) ? [[word, clueOf.get(word) as string]] : [])));
  return { words, ...(clues.size > 0 && { clues }) };
}

/** A lone theme is a title. Several are in the order in which they first come, whatever their case. */
function withThemes(entries: Entry[], options: WordListOptions): ParsedList {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries.filter(({ word }) => word)) {
    const name = entry.theme?.toLowerCase() ?? '';
    if (!groups.get(name)?.push(entry)) groups.set(name, [entry]);
  }
  const themes = [...groups.values()].map((own) => ({ title: own[0].theme ?? '', ...toList(own, options) }));
  if (themes.length > 1) return { ...toList(entries, {}), themes };
  const { title, ...list } = themes[0] ?? toList([], options);
  return { ...list, ...(title && { title }) };
}

/** Whether a text is too long to be anything but a dictionary. Quizlet may put all its cards on one line. */
export function isDictionary(text: string): boolean {
  const lines = meaningfulLines(text, 1, MAX_LINES_WITH_THEMES + 1).map((line) => line.text);
  const isCards = text.length < 100 * MAX_LINE_LENGTH && lines.length === 1 && /^[^\t]+\t[^\t]+;/.test(lines[0]);
  if (lines.some((line) => line.length > MAX_LINE_LENGTH)) return !isCards;
  const hasThemes = lines.length > MAX_LINES && readHeader(entriesOf(lines[0]))?.includes('theme');
  return lines.length > (hasThemes ? MAX_LINES_WITH_THEMES : MAX_LINES);
}

/** The table in a text, without its headings, and the roles of its columns. */
export function readTable(text: string, options: WordListOptions): [Table, ColumnRole[]] {
  const { readAs, columns } = options;
  const source = readLines(text);
  const rows = source.declared ? source.rows : takeMarkers(withoutAsides(source.rows, options));
  const cut = cutIntoCells({ ...source, rows }, !readAs && !columns);
  const table = cut.declared ? cut : takeHeadings(cut, options);
  if (columns && !columns.slice(0, widthOf(table.rows)).includes('word')) {
    throw new ValueError('one of the columns of the list must hold the words', { option: 'columns' });
  }
  const roles = columns?.concat(columns.at(-1) === 'word' ? 'other' : []) ?? table.roles;
  return [{ ...table, roles }, roles ?? guessRoles(table, Boolean(readAs || table.declared))];
}

/** Every entry, with nothing left out but bullets and numbering. */
function readLiterally(rows: Row[], options: WordListOptions): ParsedList {
  function* entries(): Generator<string> {
    for (const { text } of takeMarkers(rows)) yield* entriesOf(text);
  }
  return { words: distinctWords(entries(), options) };
}

/** The list in a text that is neither JSON nor code. */
export function readTypedList(text: string, options: WordListOptions): ParsedList {
  const { maxWords, readAs, columns, onNotice } = options;
  if (isDictionary(text)) {
    // A list with too many words is refused by its start, without the rest being read.
    if (maxWords) readLiterally(typedRows(text, MAX_LINES), { maxWords });
    return readLiterally(typedRows(text), options);
  }
  if (readAs === 'words' && !columns) return readLiterally(readLines(text).rows, options);
  const [table, roles] = readTable(text, options);
  const entries = entriesIn(table, roles, options);
  const list = withThemes(entries, options);
  const [otherReading, said] = table.roles || table.declared || readAs ? [] : otherReadingOf(table, entries);
  if (said) onNotice?.(said);
  noteDoubts(list, options);
  return { ...list, ...(otherReading && { otherReading }), ...(table.title && { title: table.title }) };
}

/** A file's text without its Markdown headings, and its value if it is JSON or code. */
export function openList(input: string | Uint8Array, options: NoticeOptions): [string, unknown, string?] {
  const whole = readText(input).replace(FIXED_SPACES, ' ');
  checkLineCount(whole);
  const { title, text } = takeMarkdownHeadings(whole, options);
  return [text, readCodeList(text) ?? readJson(text), title];
}

/** A list as it is typed, pasted or saved by a spreadsheet, or in JSON: its words, and any title, clues and themes. */
export function parseList(input: string | Uint8Array, options: WordListOptions = {}): ParsedList {
  const given = parseOptions(options);
  const [text, json, title] = openList(input, given);
  if (!json) return { ...readTypedList(text, given), ...(title && { title }) };
  const saved = readJsonList(json);
  return { ...toList(saved.entries, given), ...((saved.title || title) && { title: saved.title || title }) };
}

/** The words of a list, as `parseList` reads it. */
export function parseWordList(input: string | Uint8Array, options: WordListOptions = {}): string[] {
  return parseList(input, options).words;
}

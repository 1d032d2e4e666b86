// Reads a list in stages: its lines, a table of plain cells, the headings and the roles of the columns, the entries.
import { ValueError } from '@lab/core';
import { listOf, oneOf, optionsParser, wholeNumber } from '@lab/core/options';
import { checkText } from '@lab/sheet';
import { NOTICE_OPTIONS } from '../../arguments';
import { cellsOf } from '../../letters';
import { checkWordCount, MAX_WORDS, type NoticeOptions, quoteAll, type WordList } from '../../puzzle';
import { checkLineCount, meaningfulLines, readText } from '../fields';
import { readJson, readJsonList } from '../json';
import { withoutAsides } from './asides';
import { entriesOf } from './cells';
import { readCodeList } from './code-list';
import { doubtfulRows, doubtfulWords, otherReadingOf, type Reading } from './doubts';
import { type CastTable, type Entry, entriesIn } from './entries';
import type { ColumnRole } from './header';
import { type Body, takeHeadings, takeMarkdownHeadings } from './headings';
import { type ListLine, readLines } from './lines';
import { takeMarkers } from './markers';
import { guessRoles, widthOf } from './roles';
import { cutIntoTable } from './table';

/** How a list is read. */
export interface WordListOptions extends NoticeOptions {
  /** Refuses a longer list, or a longer theme, without reading it all. It cannot raise the limit of a million. */
  maxWords?: number;
  /** `words` takes every entry as a word, just as it stands. `clues` takes what follows each word as its clue. */
  readAs?: Reading;
  /** What each column holds, from the left. Without it, that is told from the header or the content. */
  columns?: ColumnRole[];
}

/** The words of a list, and any title and clues. */
export interface ParsedList extends WordList {
  clues?: Map<string, string>;
  /** A list for each theme, under the theme's name, if a column gives the words several. */
  themes?: (WordList & { title: string })[];
  /** The `readAs` that would give another sensible result, if there is one. A notice then says how the list was read. */
  otherReading?: Reading;
}

/** A list's entries as rows of plain cells, and what each column is taken to hold. */
export interface ListTable {
  header?: string[];
  roles: ColumnRole[];
  rows: string[][];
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
const SAMPLE_LINES = 50;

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

/** A word that is listed twice keeps its first clue. */
function toList(entries: Entry[], options: WordListOptions): ParsedList {
  const words = distinctWords(
    entries.map(({ word }) => word),
    options,
  );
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

function castTable(text: string, options: WordListOptions): CastTable & Body {
  const { readAs, columns } = options;
  const source = readLines(text);
  const lines = source.declared ? source.lines : withoutAsides(source.lines, options);
  const table = cutIntoTable({ ...source, lines }, !readAs && !columns);
  const body = takeHeadings(table, options);
  const stated = columns ?? body.roles;
  const roles = stated ?? guessRoles(body.rows, table, Boolean(readAs || table.declared));
  if (columns && !columns.slice(0, widthOf(body.rows)).includes('word')) {
    throw new ValueError('one of the columns of the list must hold the words', { option: 'columns' });
  }
  return { ...table, ...body, roles, isStated: stated !== undefined };
}

/** Every entry, with nothing left out but bullets and numbering. */
function readLiterally(lines: ListLine[], options: WordListOptions): ParsedList {
  function* entries(): Generator<string> {
    for (const { text } of takeMarkers(lines)) yield* entriesOf(text);
  }
  const words = distinctWords(entries(), options);
  for (const doubt of doubtfulWords(words, false)) options.onNotice?.(doubt);
  return { words };
}

/** A dictionary's first lines tell whether it has a title or a header. */
function readDictionary(text: string, sample: string, options: WordListOptions): ParsedList {
  const { title, header } = sample ? castTable(sample, options) : { title: undefined, header: undefined };
  const linesUpTo = (limit?: number): ListLine[] =>
    meaningfulLines(text, 1, limit)
      .slice(Number(Boolean(title)) + Number(Boolean(header)))
      .map((line) => ({ text: line.text, isApart: false }));
  // A list with too many words is refused by its start, without the rest being read.
  if (options.maxWords) readLiterally(linesUpTo(MAX_LINES), { maxWords: options.maxWords });
  return { ...readLiterally(linesUpTo(), options), ...(title && { title }) };
}

/** The first lines of a text that is too long to be anything but a dictionary, or undefined for any other. */
function sampleOfDictionary(text: string, { columns }: WordListOptions): string | undefined {
  const lines = meaningfulLines(text, 1, MAX_LINES_WITH_THEMES + 1).map((line) => line.text);
  // Cards that are all on one line are cut apart before anything is looked for in them.
  const isCards =
    lines.length === 1 &&
    lines[0].length < 100 * MAX_LINE_LENGTH &&
    /\t[^\t]+;[^\t]+\t/.test(lines[0].slice(0, MAX_LINE_LENGTH));
  if (lines.some((line) => line.length > MAX_LINE_LENGTH) && !isCards) return '';
  if (lines.length <= MAX_LINES) return undefined;
  const sample = lines.slice(0, SAMPLE_LINES).join('\n');
  const isBook = lines.length <= MAX_LINES_WITH_THEMES && castTable(sample, { columns }).roles.includes('theme');
  return isBook ? undefined : sample;
}

/** The list in a text that is neither JSON nor code. */
export function readTypedList(text: string, options: WordListOptions): ParsedList {
  const sample = sampleOfDictionary(text, options);
  const isLiteral = options.readAs === 'words' && !options.columns;
  if (sample !== undefined) return readDictionary(text, isLiteral ? '' : sample, options);
  if (isLiteral) return readLiterally(readLines(text).lines, options);
  const table = castTable(text, options);
  const entries = entriesIn(table, options);
  const list = withThemes(entries, options);
  const isGuessed = !table.isStated && !table.declared && !options.readAs;
  const otherReading = isGuessed ? otherReadingOf(table, entries, options) : undefined;
  for (const doubt of [...doubtfulRows(table), ...doubtfulWords(list.words, Boolean(list.clues))])
    options.onNotice?.(doubt);
  return { ...list, ...(otherReading && { otherReading }), ...(table.title && { title: table.title }) };
}

function open(input: string | Uint8Array, options: NoticeOptions): { title?: string; text: string; json: unknown } {
  const whole = readText(input).replace(FIXED_SPACES, ' ');
  checkLineCount(whole);
  const { title, text } = takeMarkdownHeadings(whole, options);
  return { title, text, json: readCodeList(text) ?? readJson(text) };
}

/** A list as it is typed, pasted or saved by a spreadsheet, or in JSON: its words, and any title, clues and themes. */
export function parseList(input: string | Uint8Array, options: WordListOptions = {}): ParsedList {
  const given = parseOptions(options);
  const { title, text, json } = open(input, given);
  if (!json) return { ...readTypedList(text, given), ...(title && { title }) };
  const saved = readJsonList(json);
  return { ...toList(saved.entries, given), ...((saved.title || title) && { title: saved.title || title }) };
}

/** The words of a list, as `parseList` reads it. */
export function parseWordList(input: string | Uint8Array, options: WordListOptions = {}): string[] {
  return parseList(input, options).words;
}

/** The table that `parseList` sees in a list, if it has several columns. */
export function parseListTable(
  input: string | Uint8Array,
  { readAs }: Pick<WordListOptions, 'readAs'> = {},
): ListTable | undefined {
  const { text, json } = open(input, {});
  if (json || sampleOfDictionary(text, {}) !== undefined) return undefined;
  const { header, roles, rows } = castTable(text, { readAs });
  const own = Array.from({ length: widthOf(rows) }, (_, at) =>
    readAs === 'words' ? 'word' : (roles[at] ?? (roles.at(-1) === 'word' ? 'word' : 'other')),
  );
  return own.length > 1 ? { header: header?.cells, roles: own, rows: rows.map(({ cells }) => cells) } : undefined;
}

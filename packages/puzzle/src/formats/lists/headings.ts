// Decides which rows of a table are its title, its header and other headings.
import { quote } from '@lab/core';
import { tidy } from '@lab/sheet';
import { type NoticeOptions, quoteAll } from '../../puzzle';
import { entriesOf, plainText } from './cells';
import { type ColumnRole, isGroupName, isListName, namesTwoColumns, readHeader } from './header';
import { MAX_LINES_ABOVE } from './markers';
import { splitDefinition } from './marks';
import { isPhrase, most } from './phrases';
import { filledCells, type Row, type Table } from './table';

export interface Body {
  title?: string;
  header?: Row;
  /** What the header says of the columns, if it names several. */
  roles?: ColumnRole[];
  rows: Row[];
}

const MARKDOWN_HEADING = /^[ \t]*#{1,6} +(?! )(?=.*[\p{L}\d])(.*)$/gmu;
const ENDS_IN_COLON = /[:：][\s,;"*]*$/;
const BOLD_LINE = /^\s*(\*\*|__)[^*_]+\1\s*$/;
/** What may stand before a title: `Title: `, or Markdown's mark without its space. */
const TITLE_LABEL = /^(?:(?:title|theme|topic): |#{1,6}(?=\p{L}))/iu;
const UNDERLINE = /^\s*(?:={3,}|-{3,})\s*$/;
const CAPITAL = /^[\s"]*\p{Lu}/u;

/** A heading without Markdown's marks or its closing colon. */
function asTitle(text: string): string {
  const bare = tidy(text).replace(TITLE_LABEL, '');
  return plainText(bare.replace(/(?<![\s,;:：#])[\s,;:：#]+$/, '')).replace(/ ?[:：]$/, '');
}

/** Blanks the lines that start with `#`. One at the very top is the title. */
export function takeMarkdownHeadings(text: string, { onNotice }: NoticeOptions): { title?: string; text: string } {
  const start = text.search(/[^\s\u200b]/);
  let title: string | undefined;
  const others: string[] = [];
  const rest = text.replace(MARKDOWN_HEADING, (_, heading: string, at: number) => {
    if (at <= start) title = asTitle(heading);
    else others.push(heading);
    return '';
  });
  if (others.length > 0) onNotice?.(`headings and remarks are left out: ${quoteAll(others)}`);
  return { title, text: rest };
}

function isLone(row: Row): boolean {
  return filledCells(row).length === 1;
}

function isOneEntry({ text }: Row): boolean {
  return entriesOf(text).filter(Boolean).length === 1;
}

/** A row's text without a spreadsheet's quotes and empty cells. */
function wordingOf(row: Row): string {
  const entries = isLone(row) && /^[\s,;"|]/.test(row.text) ? filledCells(row) : [row.text];
  return entries[0].replace(/(?<![\s,;])[\s,;]+$/, '').trim();
}

function isFirstApart([, second, third]: Row[]): boolean {
  return second.isApart && !third?.isApart;
}

/** Whether the first row says that it is a title, by its marks or by its wording. */
function isMarkedAsTitle(first: Row, rest: Row[]): boolean {
  const [text, next] = [first, rest[0]].map(wordingOf);
  if (ENDS_IN_COLON.test(text) || /^={3,}$/.test(next) || (BOLD_LINE.test(text) && !BOLD_LINE.test(next))) return true;
  if (/^#+\p{Lu}/u.test(text) && !rest.some((row) => row.text.includes('#'))) return true;
  const [head, definition = ''] = splitDefinition(text);
  const isEntry = !/\d/.test(head) && /(?:^| )\p{Ll}{3}/u.test(definition) && !isLone(rest[0]);
  return isGroupName(asTitle(text)) || (isListName(text) && !isEntry && !isListName(next));
}

/** Whether the first row lacks what the others have in common: a definition, or being close together. */
function isUnlikeTheRest(rows: Row[], { delimiter }: Table): boolean {
  const [first, ...rest] = rows;
  const isDefined = (row: Row): boolean => !isLone(row) && row.cells.some(isPhrase);
  if (!isLone(first) && (delimiter || isPhrase(first.cells[1] ?? ''))) return false;
  const [hasCapital, hasSpace] = [CAPITAL.test(wordingOf(first)), wordingOf(first).includes(' ')];
  if (!most(rest, isDefined)) return isFirstApart(rows) && hasCapital && hasSpace && isOneEntry(first);
  if (isLone(first) ? rest[0].isApart : isFirstApart(rows)) return true;
  const isOdd = isLone(first) ? hasSpace || !rest.some(isLone) : !rest.some(({ text }) => CAPITAL.test(text));
  return hasCapital && isOdd;
}

/** How many rows stand above the list. */
function countTitleRows(table: Table): number {
  const { rows } = table;
  const count = rows.findIndex(({ marker }) => marker);
  if (rows.length < 2 || count === 0) return 0;
  if (count > 0 && count <= MAX_LINES_ABOVE && most(rows.slice(count), ({ marker }) => Boolean(marker))) {
    const isIntroduced = count === 1 ? rows.length > 2 : rows.slice(1, count).every(({ text }) => isPhrase(text));
    if (isIntroduced || rows[count].isApart) return count;
  }
  return Number(isMarkedAsTitle(rows[0], rows.slice(1, 1 + MAX_LINES_ABOVE)) || isUnlikeTheRest(rows, table));
}

/** The roles that a row gives the columns, if it is the header of the row after it. */
function rolesNamedBy(row: Row, next: Row, { delimiter }: Table): ColumnRole[] | undefined {
  // In `word`, `search`, `puzzle`, the first is written just like the others, and so is one of them.
  if (row.marker || /^(word|term)\n\p{Ll}|^(WORD|TERM)\n\p{Lu}{2}/u.test(`${row.text.trim()}\n${next.text.trim()}`))
    return;
  const roles = readHeader(row.cells);
  if (isLone(row)) return roles;
  if (!delimiter) return roles?.includes('clue') && !roles.includes('other') ? roles : undefined;
  return roles ?? (namesTwoColumns(row.cells, next.cells) ? ['word', 'clue'] : undefined);
}

function findTop(table: Table): { count: number; header?: Row; roles?: ColumnRole[] } {
  const { rows } = table;
  const count = table.declared ? 0 : countTitleRows(table);
  for (let index = 0; !table.declared && index <= MAX_LINES_ABOVE && index < rows.length - 1; index++) {
    const header = rows[index];
    const roles = rolesNamedBy(header, rows[index + 1], table);
    if (roles && !isLone(header)) return { count: index, header, roles };
    // A lone `Words` is a header only at the top of the list, where no other rule makes it the title.
    if (roles && (index === count || (index === 1 && header.isApart))) return { count: index, header };
    if ((index >= count && !(isLone(header) && (table.isCsv || isOneEntry(header)))) || header.marker) break;
  }
  return { count };
}

/** The first rows of the blocks that blank lines set apart, if those rows alone start with a capital. */
function headsOfBlocks(rows: Row[]): Set<Row> {
  const heads = new Set(rows.filter(({ isApart }, index) => isApart || index === 0));
  const isInPlace = (row: Row): boolean =>
    heads.has(row) ? CAPITAL.test(row.text) && isLone(row) && isOneEntry(row) : /^\s*\p{Ll}/u.test(row.text);
  return heads.size > 1 && rows.length >= 3 * heads.size && rows.every(isInPlace) ? heads : new Set();
}

/** Parts a table's headings from its entries, with a notice for each. */
export function takeHeadings(table: Table, { onNotice }: NoticeOptions): Body {
  const { count, header, roles } = findTop(table);
  const rest = table.rows.slice(count + (header ? 1 : 0));
  const headings = table.rows.slice(0, count).filter(({ text }) => !UNDERLINE.test(text));
  const title = headings.length > 0 ? asTitle(wordingOf(headings[0])) : undefined;
  const isBulleted = most(rest, ({ marker }) => Boolean(marker));
  const blockHeads = headsOfBlocks(rest);
  const rows = rest.filter((row, index) => {
    if (index === 0 && count > 0 && UNDERLINE.test(row.text)) return false;
    if (index === rest.length - 1 || table.declared) return true;
    const opensBullets = isBulleted && !row.marker && rest[index + 1].marker;
    const isHeading =
      (ENDS_IN_COLON.test(row.text) && (isLone(row) || !table.delimiter)) ||
      (opensBullets && (row.isApart || (count > 0 && CAPITAL.test(row.text)))) ||
      (roles && row.text === header?.text) ||
      (count > 0 && isGroupName(wordingOf(row))) ||
      blockHeads.has(row);
    if (isHeading) headings.push(row);
    return !isHeading;
  });
  for (const row of headings) onNotice?.(`${quote(tidy(wordingOf(row)))} is taken as a heading, not a word`);
  if (header) {
    onNotice?.(`${quote(tidy(header.text))} is taken as a heading over the list; to hide it, move it to the end`);
  } else if (count === 0 && rows.length > 1 && rows[0] === rest[0] && mayBeHeading(rows)) {
    onNotice?.(`${quote(rows[0].cells[0])} is taken as a word; if it is a heading, end it with a colon`);
  }
  return { title, header, roles, rows };
}

/** Whether the first row might be a heading all the same. */
function mayBeHeading(rows: Row[]): boolean {
  const [first, ...rest] = rows.slice(0, 1 + MAX_LINES_ABOVE).map(({ text }) => text.trim());
  if (rows[0].marker || !isLone(rows[0]) || !isOneEntry(rows[0])) return false;
  const isInCapitals = /^\p{Lu}\S* \p{Lu}/u.test(first) && rest.every((line) => /^\p{Ll}/u.test(line));
  return /^(word|term)$/i.test(first) || isInCapitals || isFirstApart(rows) || !isOneEntry(rows[1]);
}

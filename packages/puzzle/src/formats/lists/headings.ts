// Decides which rows are no entries: asides, the title, the header and other headings.
import { quote } from '@lab/core';
import { tidy } from '@lab/sheet';
import { type NoticeOptions, quoteAll } from '../../puzzle';
import { entriesOf, plainText } from './cells';
import { GROUP_NAME, LIST_NAME, namesTwoColumns, readHeader } from './header';
import { MAX_LINES_ABOVE, splitMarker } from './markers';
import { splitDefinition } from './marks';
import { filled, isPhrase, most } from './phrases';
import type { Row, Table } from './rows';

/** `Name: ______  Date: ______`, `Find the words below.`, and a page's footer. */
const ASIDES: RegExp[] = [
  /^(?:(?:name|date|class|nom|nombre|nome|naam|имя) ?|\p{L}{1,20} ?: ?)_{3,}(?!_)(?:\s*\p{L}{1,20} ?:? ?_{3,}(?!_)){0,3}$/iu,
  /^(?:(?:directions|instructions?): )?(?:can you |please )?(?:find|circle|search|look for|use|write|learn) [^:\t]*\bwords\b[^:\t]*[.!?]$/i,
  /^(?:Page \d+(?: of \d+)?$|(?:Copyright )?© ?\S|(?:https?:\/\/|www\.)\S+$)/,
];
const EXAMPLE = /^(?:examples?|ex\.?|e\.g\.|sentence|synonyms?|antonyms?): /i;
const MARKDOWN_HEADING = /^[ \t]*#{1,6} +(?! )(?=.*[\p{L}\d])(.*)$/gmu;
const ENDS_IN_COLON = /[:：][\s,;"*]*$/;
/** A line in bold, or with Markdown's mark without its space. */
const MARKED_LINE = /^(?:(\*\*|__)[^*_]+\1$|#+\p{Lu})/u;
const UNDERLINE = /^\s*(?:={3,}|-{3,})\s*$/;
const CAPITAL = /^[\s"]*\p{Lu}/u;
/** In `word`, `search`, `puzzle`, the first is written just like the next, and so is no header. */
const FIRST_WORD = /^(word|term)\s*\n\p{Ll}|^(WORD|TERM)\s*\n\p{Lu}{2}/u;

const isLone = ({ cells }: Row): boolean => filled(cells).length === 1;
const isOneEntry = ({ text }: Row): boolean => filled(entriesOf(text)).length === 1;
const isFirstApart = ([, second, third]: Row[]): boolean => Boolean(second?.isApart) && !third?.isApart;
const unpadded = (text: string): string => text.replace(/(?<![\s,;])[\s,;]+$/, '').trim();
/** A row's text without a spreadsheet's quotes and empty cells. */
const wordingOf = (row: Row): string =>
  unpadded(isLone(row) && /^[,;"]/.test(row.text) ? row.cells.join('') : row.text);

/** A heading without its label, Markdown's marks or its closing colon. */
function asTitle(text: string): string {
  const bare = tidy(text).replace(/^(?:(?:title|theme|topic): |#{1,6}(?=\p{L}))/iu, '');
  return plainText(bare.replace(/(?<![\s,;:：#])[\s,;:：#]+$/, '')).replace(/ ?[:：]$/, '');
}

/** Blanks the lines that start with `#`. One at the very top is the title. */
export function takeMarkdownHeadings(text: string, { onNotice }: NoticeOptions): { title?: string; text: string } {
  const found = [...text.matchAll(MARKDOWN_HEADING)];
  const title = found[0]?.index <= text.search(/[^\s\u200b]/) ? found.shift()?.[1] : undefined;
  if (found.length > 0) onNotice?.(`headings and remarks are left out: ${quoteAll(found.map(([, own]) => own))}`);
  return { title: title && asTitle(title), text: text.replace(MARKDOWN_HEADING, '') };
}

/** Leaves out the lines that speak to the reader: instructions, footers, examples, and a last footnote or remark. */
export function withoutAsides(rows: Row[], { onNotice }: NoticeOptions): Row[] {
  const texts = rows.map(({ text }) => unpadded(text));
  // One line that starts with `example:` may be the definition of that word, but two are not.
  const labels = texts.flatMap((text) => EXAMPLE.exec(text) ?? []);
  const patterns = new Set(labels).size < labels.length ? [...ASIDES, EXAMPLE] : ASIDES;
  const asides = new Set(rows.filter((_, at) => patterns.some((pattern) => pattern.test(texts[at]))));
  const [above, last] = texts.length > 2 ? texts.slice(-2) : ['', ''];
  const isFootnote = /^\*[^*]+$/.test(last) && above[0] !== '*' && texts.some((text) => /^[^*]+\*$/.test(text));
  const isRemark = /[.!?]$/.test(last) && isPhrase(last) && splitMarker(above)[0] && !splitMarker(last)[0];
  if (isFootnote || (isRemark && rows[rows.length - 1].isApart)) asides.add(rows[rows.length - 1]);
  if (asides.size === 0 || asides.size === rows.length) return rows;
  const named = quoteAll([...asides].map(({ text }) => tidy(text)));
  onNotice?.(`lines that seem to be no part of the list are left out: ${named}; quotes would keep one`);
  return rows.filter((row) => !asides.has(row));
}

/** Whether the first row says that it is a title, by its marks or by its wording. */
function isMarkedAsTitle([first, second]: Row[]): boolean {
  const [text, next] = [first, second].map(wordingOf);
  const [head, definition = ''] = splitDefinition(text);
  const isEntry = !/\d/.test(head) && /(?:^| )\p{Ll}{3}/u.test(definition) && !isLone(second);
  const standsOut = (pattern: RegExp): boolean => pattern.test(text) && !pattern.test(next);
  if (ENDS_IN_COLON.test(text) || /^={3,}$/.test(next) || GROUP_NAME.test(asTitle(text))) return true;
  return standsOut(MARKED_LINE) || (CAPITAL.test(text) && !isEntry && standsOut(LIST_NAME));
}

/** Whether the first row lacks what the others have in common: a definition, or being close together. */
function isUnlikeTheRest({ rows, delimiter }: Table): boolean {
  const [first, ...rest] = rows;
  if (isLone(first) ? readHeader(first.cells) : delimiter || isPhrase(first.cells[1] ?? '')) return false;
  const [hasCapital, hasSpace] = [CAPITAL.test(wordingOf(first)), wordingOf(first).includes(' ')];
  const isGlossary = most(rest, (row) => !isLone(row) && row.cells.some(isPhrase));
  if (!isGlossary) return isFirstApart(rows) && hasCapital && hasSpace && isOneEntry(first);
  if (isLone(first)) return Boolean(rest[0].isApart) || (hasCapital && (hasSpace || !rest.some(isLone)));
  return isFirstApart(rows) || (hasCapital && !rest.some(({ text }) => CAPITAL.test(text)));
}

function countTitleRows(table: Table): number {
  const { rows } = table;
  const count = rows.findIndex(({ marker }) => marker);
  if (rows.length < 2 || count === 0) return 0;
  const isBulleted = count > 0 && count <= MAX_LINES_ABOVE && most(rows.slice(count), (row) => Boolean(row.marker));
  const isIntroduced = count === 1 ? rows.length > 2 : rows.slice(1, count).every(({ text }) => isPhrase(text));
  if (isBulleted && (isIntroduced || rows[count].isApart)) return count;
  return Number(isMarkedAsTitle(rows) || isUnlikeTheRest(table));
}

/** How many rows stand above the header or, if there is none, above the list. */
function findTop(table: Table): { count: number } & Pick<Table, 'header' | 'roles'> {
  const { rows, delimiter } = table;
  const count = countTitleRows(table);
  for (const [at, header] of rows.slice(0, Math.min(MAX_LINES_ABOVE + 1, rows.length - 1)).entries()) {
    if (header.marker || FIRST_WORD.test(`${header.text}\n${rows[at + 1].text}`)) break;
    const isPair = delimiter && header.cells[0] && namesTwoColumns(filled(header.cells), filled(rows[at + 1].cells));
    const roles = readHeader(header.cells) ?? (isPair ? ['word', 'clue'] : undefined);
    // A lone `Words` is a header only at the top of the list, where no other rule makes it the title.
    if (roles && isLone(header) && (at === count || (at === 1 && header.isApart))) return { count: at, header };
    if (roles && !isLone(header) && (delimiter || roles.includes('clue'))) return { count: at, header, roles };
    if (at >= count && !(isLone(header) && (table.isCsv || isOneEntry(header)))) break;
  }
  return { count };
}

/** Whether blank lines set blocks apart, whose first rows alone start with a capital. */
function hasHeadedBlocks(rows: Row[]): boolean {
  const heads = new Set(rows.filter(({ isApart }, at) => isApart || at === 0));
  const fits = (row: Row): boolean => (heads.has(row) ? /^\p{Lu}[^,;\t:]*$/u : /^\s*\p{Ll}/u).test(row.text);
  return heads.size > 1 && rows.length >= 3 * heads.size && rows.every(fits);
}

/** Parts a table's headings from its entries, with a notice for each. */
export function takeHeadings(table: Table, { onNotice }: NoticeOptions): Table {
  const { count, header, roles } = findTop(table);
  const rest = table.rows.slice(count + (header ? 1 : 0));
  const [isBulleted, hasBlocks] = [most(rest, ({ marker }) => Boolean(marker)), hasHeadedBlocks(rest)];
  const isHeading = (row: Row, at: number): unknown =>
    (ENDS_IN_COLON.test(row.text) && (isLone(row) || !table.delimiter)) ||
    (isBulleted && !row.marker && rest[at + 1].marker && (row.isApart || (count > 0 && CAPITAL.test(row.text)))) ||
    (roles && row.text === header?.text) ||
    (count > 0 && (GROUP_NAME.test(wordingOf(row)) || (at === 0 && UNDERLINE.test(row.text)))) ||
    (hasBlocks && CAPITAL.test(row.text));
  const headings = new Set([...table.rows.slice(0, count), ...rest.slice(0, -1).filter(isHeading)]);
  const named = [...headings].map(wordingOf).filter((text) => !UNDERLINE.test(text));
  for (const text of named) onNotice?.(`${quote(tidy(text))} is taken as a heading, not a word`);
  const [first, second] = table.rows;
  const top = quote(tidy((header ?? first)?.text ?? ''));
  if (header) {
    onNotice?.(`${top} is taken as a heading over the list; to hide it, move it to the end`);
  } else if (second && !headings.has(first) && !first.marker && !first.label && isLone(first) && isOneEntry(first)) {
    const isOdd = /^(?:word|term)\n|^\p{Lu}\S* \p{Lu}.*\n\p{Ll}/u.test(`${first.text}\n${second.text}`);
    const mayBeHeading = isOdd || !isOneEntry(second) || isFirstApart(rest);
    if (mayBeHeading) onNotice?.(`${top} is taken as a word; if it is a heading, end it with a colon`);
  }
  const title = count > 0 ? asTitle(named[0] ?? '') : '';
  return { ...table, title, header, roles, rows: rest.filter((row) => !headings.has(row)) };
}

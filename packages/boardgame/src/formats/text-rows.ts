// A board written as lines of letters, typed by hand or saved from a spreadsheet.
import { checkCount, emptyCell, invalidBoard, isWord, joinCells, parseRow, type Row } from './rows';

interface Line {
  text: string;
  /** Counted from 1. */
  number: number;
}

const WORD = /[^\s,;|'"‘’“”]+/g;
/** A cell of a spreadsheet that is not empty. */
const CELL = /[^\s,;|'"‘’“”][^,;\t]*/g;
/** Two separators in a row, with a letter on either side of them. */
const INNER_EMPTY_CELL = /[A-Za-z]["' ]*[,;\t]["' ]*[,;\t][^A-Za-z]*[A-Za-z]/;
/** The heading of `prettyPrint`: column numbers, then a rule. */
const NUMBERED_HEADING = /^[ \t]*0(?:[ \t]+\d+)*[ \t]*\n[ \t]*-+[ \t]*$/m;

/** Empty lines are passed over, unless they cut the rows into blocks that look like several boards. */
function checkOneBoard(rows: Row[], text: string): void {
  const lines = text.split('\n');
  const startsBlock = rows.map(({ line }, index) => index === 0 || lines[line - 2].trim() === '');
  const height = startsBlock.indexOf(true, 1);
  if (height < 2 || rows.length % height !== 0) return;
  if (startsBlock.some((starts, index) => starts !== (index % height === 0))) return;
  throw invalidBoard(
    'a second board seems to start here; if it is all one, remove the empty line above',
    rows[height].line,
  );
}

/** How many empty cells a row starts with. Tabs count only if they part its cells; else they are indentation. */
function margin(text: string): number {
  const start = text.search(/[A-Za-z]/);
  return text.slice(0, start).split(text.trimEnd().includes('\t', start) ? /[,;\t]/ : /[,;]/).length;
}

/** Refuses an empty cell inside the board, which could be a blank or a slip. Empty cells around it are padding. */
function checkNoEmptyCell(lines: Line[]): void {
  const margins = lines.map(({ text }) => margin(text));
  const gap = lines.find(({ text }, index) => INNER_EMPTY_CELL.test(text) || margins[index] !== margins[0]);
  if (gap) throw emptyCell(gap.number);
}

/** Refuses a word above rows of single letters. It is likely a title, even if it is as long as they are. */
function checkNoTitle(lines: Line[], rows: Row[]): void {
  if (rows.length < 2 || !isWord(rows[1])) return;
  const hasWord = ({ text }: Line): boolean => /[A-Za-z]{2}/.test(text);
  if (!hasWord(lines[0]) || lines.slice(1).some(hasWord)) return;
  throw invalidBoard('this looks like a title and not a row; remove it, or start it with #', rows[0].line);
}

/** The lines that hold pieces, without the numbers of `prettyPrint`. */
function filledLines(text: string): Line[] {
  const isNumbered = NUMBERED_HEADING.test(text);
  const body = isNumbered ? text.replace(NUMBERED_HEADING, (heading) => heading.replace(/.+/g, '')) : text;
  const lines: Line[] = [];
  for (const [index, whole] of body.split('\n').entries()) {
    const content = isNumbered ? whole.replace(/^\s*\d+\|/, '') : whole;
    if (content.search(WORD) < 0 || /^sep=.$/.test(content)) continue;
    lines.push({ text: content, number: index + 1 });
    checkCount(lines.length, 'rows', index + 1);
  }
  return lines;
}

/** The rows of a whole board typed on one line, as "AABB ABAB" or "AABB/ABAB"; undefined for single letters. */
function oneLineRows({ text, number }: Line): Row[] | undefined {
  if (!/\/|[A-Za-z]{2}/.test(text)) return undefined;
  const rows: Row[] = [];
  for (const [part] of text.matchAll(text.includes('/') ? /[^/]+/g : WORD)) {
    if (part.trim() === '') continue;
    rows.push(parseRow(part, number));
    checkCount(rows.length, 'rows', number);
  }
  return rows;
}

function textRow({ text, number }: Line): Row {
  const cells: Row[] = [];
  for (const [cell] of text.matchAll(CELL)) {
    cells.push(parseRow(cell, number));
    checkCount(cells.length, 'columns', number);
  }
  return joinCells(cells, number);
}

export function textRows(text: string): Row[] {
  const lines = filledLines(text);
  const typed = lines.length === 1 ? oneLineRows(lines[0]) : undefined;
  if (typed) return typed;
  const rows = lines.map(textRow);
  checkNoTitle(lines, rows);
  checkNoEmptyCell(lines);
  checkOneBoard(rows, text);
  return rows;
}

import { LabError, normalizeText, quote } from '@lab/core';
import { type Board, checkBoard, MAX_SIDE, type ReadonlyBoard } from '../rules/board';

export interface Row {
  pieces: string[];
  line: number;
}

type Line = [text: string, line: number];

const NON_SEPARATOR = /[^\s,;|'"‘’“”]/gu;
const WORD = /[^\s,;|'"‘’“”]+/g;
/** Letters, a line break, an empty string, or any other character that is no separator. */
const LIST_TOKEN = /[A-Za-z]+|\n|(["']) ?\1(?=\s*[,\])])|[^\s,;'"‘’“”]/gu;
/** A line that starts with `#`, `//` or a Markdown fence, or the rest of a line of code. */
const COMMENT = /^[ \t]*(?:#|\/\/|```).*|#(?<=[\])],? {0,8}#).*/gm;
/** The heading of `prettyPrint`: column numbers, then a rule. */
const NUMBERED_HEADING = /^[ \t]*0(?:[ \t]+\d+)*[ \t]*\n[ \t]*-+[ \t]*$/m;
/** What may stand before a list: `board =` in code, or the key in a JSON object. */
const LIST_START = /^[\s,]*(?:(?:\w+ +)?\w+\s*=\s*)?(?=[[(])|^\s*\{\s*"board"\s*:\s*(?=\[)/;

export function invalidBoard(message: string, line?: number): LabError {
  return new LabError('invalid-board', message, { line });
}

function stray(character: string, line: number): LabError {
  return invalidBoard(`${quote(character)} is not a piece; use A to Y for colours and Z for a blank`, line);
}

function emptyCell(line: number): LabError {
  return invalidBoard('this row has an empty cell; write Z for a blank', line);
}

/** Readers call this as they go, so that a huge file is refused before it is taken apart. */
export function checkCount(count: number, what: 'rows' | 'columns', line: number): void {
  if (count <= MAX_SIDE) return;
  const message = `a board of more than ${MAX_SIDE} ${what} is past the limit of ${MAX_SIDE}x${MAX_SIDE}`;
  throw new LabError('too-large', message, { line });
}

export function parseRow(text: string, line: number): Row {
  const pieces: string[] = [];
  for (const [character] of text.matchAll(NON_SEPARATOR)) {
    if (!/[A-Za-z]/.test(character)) throw stray(character, line);
    checkCount(pieces.push(character.toUpperCase()), 'columns', line);
  }
  return { pieces, line };
}

export function boardOfRows(rows: Row[]): Board {
  if (!rows.some(({ pieces }) => pieces.length > 0)) throw invalidBoard('there is no board in it', rows[0]?.line ?? 1);
  const width = rows[0].pieces.length;
  const ragged = rows.find(({ pieces }) => pieces.length !== width);
  if (ragged) {
    const message = `this row's length is ${ragged.pieces.length}, but the first row's, on line ${rows[0].line}, is ${width}`;
    throw invalidBoard(message, ragged.line);
  }
  return rows.map(({ pieces }) => pieces);
}

/** The rows of a JSON or Python list: each innermost list of letters, or each string of a list of strings. */
function listRows(text: string, from: number): Row[] {
  const isInObject = text.trimStart().startsWith('{');
  const rows: Row[] = [];
  let words: Row[] = [];
  let line = text.slice(0, from).split('\n').length;
  let depth = 0;
  for (const [token, emptyString] of text.slice(from).matchAll(LIST_TOKEN)) {
    if (token === '\n') line++;
    else if (token === '[' || token === '(') {
      if (++depth > 2 || words.length > 0)
        throw invalidBoard('a board is a list of rows, but this list goes deeper', line);
    } else if (depth === 0) throw invalidBoard(`${quote(token)} comes after the end of the list`, line);
    else if (emptyString) throw emptyCell(line);
    else if (token === ']' || token === ')') {
      if (depth === 1 && words.every(isWord)) rows.push(...words);
      else rows.push(joinCells(words, words[0]?.line ?? line));
      checkCount(rows.length, 'rows', line);
      words = [];
      if (--depth === 0 && isInObject) break;
    } else checkCount(words.push(parseRow(token, line)), token.length > 1 ? 'rows' : 'columns', line);
  }
  if (depth > 0)
    throw invalidBoard('the list is cut off before its closing bracket', text.trimEnd().split('\n').length);
  return rows;
}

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

function isWord({ pieces }: Row): boolean {
  return pieces.length > 1;
}

/** Beside other cells, a word is a label, a remark or a colour's name, and not a run of pieces. */
function joinCells(cells: Row[], line: number): Row {
  const word = cells.length > 1 && cells.find(isWord);
  if (!word) return { pieces: cells.flatMap(({ pieces }) => pieces), line };
  const message = `${quote(word.pieces.join('').toLowerCase())} is not one piece; a cell holds one letter`;
  throw invalidBoard(message, word.line);
}

/** How many empty cells a row starts with. Tabs count only if they part its cells; else they are indentation. */
function margin(text: string): number {
  const start = text.search(/[A-Za-z]/);
  return text.slice(0, start).split(text.trimEnd().includes('\t', start) ? /[,;\t]/ : /[,;]/).length;
}

/** A spreadsheet's empty cell could be a blank or a slip, unless it only pads the board. */
function checkNoEmptyCell(lines: Line[]): void {
  const margins = lines.map(([text]) => margin(text));
  const gap = lines.find(
    ([text], index) => /[A-Za-z]["' ]*[,;\t]["' ]*[,;\t][^A-Za-z]*[A-Za-z]/.test(text) || margins[index] !== margins[0],
  );
  if (gap) throw emptyCell(gap[1]);
}

/** Above rows of single letters, a word is a title, even if it has as many letters as they do. */
function checkNoTitle(lines: Line[], rows: Row[]): void {
  const [isFirstWord, ...areWords] = lines.map(([text]) => /[A-Za-z]{2}/.test(text));
  if (!isFirstWord || areWords.includes(true) || rows.length < 2 || !isWord(rows[1])) return;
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
    checkCount(lines.push([content, index + 1]), 'rows', index + 1);
  }
  return lines;
}

/** A whole board on one line, as it is typed: "AABB ABAB" or "AABB/ABAB". Without a word, it is one row. */
function oneLineRows([text, line]: Line): Row[] | undefined {
  if (!/\/|[A-Za-z]{2}/.test(text)) return undefined;
  const rows: Row[] = [];
  for (const [part] of text.matchAll(text.includes('/') ? /[^/]+/g : WORD)) {
    if (part.trim() !== '') checkCount(rows.push(parseRow(part, line)), 'rows', line);
  }
  return rows;
}

function textRow([text, line]: Line): Row {
  const cells: Row[] = [];
  for (const [cell] of text.matchAll(/[^\s,;|'"‘’“”][^,;\t]*/g)) {
    checkCount(cells.push(parseRow(cell, line)), 'columns', line);
  }
  return joinCells(cells, line);
}

function textRows(text: string): Row[] {
  const lines = filledLines(text);
  const typed = lines.length === 1 && oneLineRows(lines[0]);
  if (typed) return typed;
  const rows = lines.map(textRow);
  checkNoTitle(lines, rows);
  checkNoEmptyCell(lines);
  checkOneBoard(rows, text);
  return rows;
}

/** A board with no history: rows of letters in either case, with or without spaces or commas, or a list. */
export function parseBoard(input: string | Uint8Array): Board {
  // A comma keeps the line's number, and tells it from an empty line.
  const text = normalizeText(input).replace(COMMENT, ',');
  const listStart = LIST_START.exec(text);
  return boardOfRows(listStart ? listRows(text, listStart[0].length) : textRows(text));
}

/** A line of letters for each row. */
export function formatBoard(board: ReadonlyBoard): string {
  checkBoard(board);
  return board.map((row) => `${row.join('')}\n`).join('');
}

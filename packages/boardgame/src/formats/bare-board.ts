import { LabError, normalizeText, quote } from '@lab/core';
import { type Board, checkBoard, checkSize, MAX_SIDE, type ReadonlyBoard } from '../rules/board';

export interface Row {
  pieces: string[];
  line: number;
}

const SEPARATORS = /[\s,;|'"‘’“”]/g;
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

export function parseRow(text: string, line: number): Row {
  const letters = text.replace(SEPARATORS, '');
  const other = /[^A-Za-z]/u.exec(letters);
  if (other) throw stray(other[0], line);
  if (letters.length > MAX_SIDE) {
    throw new LabError('too-large', `a row of ${letters.length} pieces is past the limit of ${MAX_SIDE}`, { line });
  }
  return { pieces: [...letters.toUpperCase()], line };
}

export function boardOfRows(rows: Row[]): Board {
  if (!rows.some(({ pieces }) => pieces.length > 0)) throw invalidBoard('there is no board in it', rows[0]?.line ?? 1);
  const width = rows[0].pieces.length;
  const ragged = rows.find(({ pieces }) => pieces.length !== width);
  if (ragged) {
    const message = `this row's length is ${ragged.pieces.length}, but the first row's, on line ${rows[0].line}, is ${width}`;
    throw invalidBoard(message, ragged.line);
  }
  checkSize({ width, height: rows.length }, rows[MAX_SIDE]?.line);
  return rows.map(({ pieces }) => pieces);
}

/** The rows of a JSON or Python list: each innermost list of letters, or each string of a list of strings. */
function listRows(text: string, from: number): Row[] {
  const isInObject = text.trimStart().startsWith('{');
  const rows: Row[] = [];
  let words: Row[] = [];
  let line = text.slice(0, from).split('\n').length;
  let depth = 0;
  for (const [token] of text.slice(from).matchAll(/[A-Za-z]+|\n|[^\s,;'"‘’“”]/gu)) {
    if (token === '\n') line++;
    else if (token === '[' || token === '(') {
      if (++depth > 2 || words.length > 0)
        throw invalidBoard('a board is a list of rows, but this list goes deeper', line);
    } else if (depth === 0) throw invalidBoard(`${quote(token)} comes after the end of the list`, line);
    else if (token === ']' || token === ')') {
      checkNoWord(words);
      if (words[0]?.pieces.length > 1) for (const word of words) rows.push(word);
      else if (words.length > 0) rows.push({ pieces: words.flatMap(({ pieces }) => pieces), line: words[0].line });
      words = [];
      if (--depth === 0 && isInObject) break;
    } else words.push(parseRow(token, line));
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

/** Among cells of one letter, a word is a label or a remark and not a run of pieces. */
function checkNoWord(cells: Row[]): void {
  const word = cells.find(({ pieces }) => pieces.length > 1);
  if (!word || !cells.some(({ pieces }) => pieces.length === 1)) return;
  throw invalidBoard(
    `${quote(word.pieces.join('').toLowerCase())} is not one piece; a cell holds one letter`,
    word.line,
  );
}

/** A spreadsheet's empty cell could be a blank or a slip, unless it only pads the board. */
function checkNoEmptyCell(lines: [text: string, line: number][]): void {
  const margin = (text: string): number => text.slice(0, text.search(/[A-Za-z]/)).split(/[,;]/).length;
  const gap = lines.find(
    ([text]) => /[A-Za-z]["' ]*[,;\t]["' ]*[,;\t][^A-Za-z]*[A-Za-z]/.test(text) || margin(text) !== margin(lines[0][0]),
  );
  if (gap) throw invalidBoard('this row has an empty cell; write Z for a blank', gap[1]);
}

function textRows(text: string): Row[] {
  const isNumbered = NUMBERED_HEADING.test(text);
  const body = isNumbered ? text.replace(NUMBERED_HEADING, (heading) => heading.replace(/.+/g, '')) : text;
  const lines = body
    .split('\n')
    .map((line, index): [string, number] => [isNumbered ? line.replace(/^\s*\d+\|/, '') : line, index + 1])
    .filter(([line]) => line.replace(SEPARATORS, '') !== '' && !/^sep=.$/.test(line));
  if (lines.length === 1) {
    // A whole board on one line, as it is typed: "AABB ABAB" or "AABB/ABAB".
    const [[only, line]] = lines;
    const parts = (only.includes('/') ? only.split('/') : only.split(SEPARATORS)).filter((part) => part.trim() !== '');
    if (parts.some((part) => part.length > 1)) return parts.map((part) => parseRow(part, line));
  }
  const rows = lines.map(([content, line]) => parseRow(content, line));
  for (const [content, line] of lines) checkNoWord(content.split(/[,;\t]/).map((cell) => parseRow(cell, line)));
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

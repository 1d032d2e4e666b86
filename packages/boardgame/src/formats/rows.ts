// What the readers of saves and bare boards share: text to rows of pieces, and rows to a board.
import { checkTextOrBytes, LabError, quote } from '@lab/core';
import { normalizeText } from '@lab/core/decoding';
import { type Board, MAX_SIDE } from '../rules/board';

/** Some pieces, and the line of the file that they were read from. */
export interface Row {
  pieces: string[];
  line: number;
}

const NON_SEPARATOR = /[^\s,;|'"‘’“”]/gu;

export function invalidBoard(message: string, line?: number): LabError {
  return new LabError('invalid-board', message, { line });
}

export function emptyCell(line: number): LabError {
  return invalidBoard('this row has an empty cell; write Z for a blank', line);
}

/** A file's text. A zero byte on the first line shows a binary file, or UTF-16 without its byte-order mark. */
export function readText(input: string | Uint8Array): string {
  checkTextOrBytes('input', input instanceof ArrayBuffer ? new Uint8Array(input) : input);
  const text = normalizeText(input);
  if (!/^\n?[^\n]*\0/.test(text)) return text;
  throw invalidBoard('this is not plain text, or is UTF-16 without a byte-order mark; save it as UTF-8', 1);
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
    if (!/[A-Za-z]/.test(character)) {
      throw invalidBoard(`${quote(character)} is not a piece; use A to Y for colours and Z for a blank`, line);
    }
    pieces.push(character.toUpperCase());
    checkCount(pieces.length, 'columns', line);
  }
  return { pieces, line };
}

/** Whether several letters were written together. */
export function isWord({ pieces }: Row): boolean {
  return pieces.length > 1;
}

/** Joins cells into one row. A word among other cells is refused, since it is likely a label or a colour's name. */
export function joinCells(cells: Row[], line: number): Row {
  const word = cells.length > 1 && cells.find(isWord);
  if (!word) return { pieces: cells.flatMap(({ pieces }) => pieces), line };
  const message = `${quote(word.pieces.join('').toLowerCase())} is not one piece; a cell holds one letter`;
  throw invalidBoard(message, word.line);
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

// A board written as a list in JSON, Python or JavaScript.
import { quote } from '@lab/core';
import { checkCount, emptyCell, invalidBoard, isWord, joinCells, parseRow, type Row } from './rows';

/** Letters, a line break, an empty string, or any other character that is no separator. */
const LIST_TOKEN = /[A-Za-z]+|\n|(["']) ?\1(?=\s*[,\])])|[^\s,;'"‘’“”]/gu;
/** What may stand before a list: `board =` in code, or the key in a JSON object. */
const LIST_START = /^[\s,]*(?:(?:\w+ +)?\w+\s*=\s*)?(?=[[(])|^\s*\{\s*"board"\s*:\s*(?=\[)/;

/** A board is a list of rows, and each row may be a list of letters. */
const MAX_DEPTH = 2;

/**
 * The rows of a list: each innermost list of letters, or each string in a list of strings. Returns undefined if the
 * text is not a list.
 */
export function listRows(text: string): Row[] | undefined {
  const prefix = LIST_START.exec(text)?.[0];
  if (prefix === undefined) return undefined;
  const isInObject = text.trimStart().startsWith('{');
  const rows: Row[] = [];
  /** The runs of letters since the last bracket. */
  let items: Row[] = [];
  let line = prefix.split('\n').length;
  let depth = 0;
  for (const [token, emptyString] of text.slice(prefix.length).matchAll(LIST_TOKEN)) {
    if (token === '\n') {
      line++;
    } else if (token === '[' || token === '(') {
      if (depth === MAX_DEPTH || items.length > 0) {
        throw invalidBoard('a board is a list of rows, but this list goes deeper', line);
      }
      depth++;
    } else if (depth === 0) {
      throw invalidBoard(`${quote(token)} comes after the end of the list`, line);
    } else if (emptyString) {
      throw emptyCell(line);
    } else if (token === ']' || token === ')') {
      const isListOfStrings = depth === 1 && items.every(isWord);
      if (isListOfStrings) rows.push(...items);
      else rows.push(joinCells(items, items[0]?.line ?? line));
      checkCount(rows.length, 'rows', line);
      items = [];
      depth--;
      // In a JSON object, other fields follow the board.
      if (depth === 0 && isInObject) break;
    } else {
      items.push(parseRow(token, line));
      checkCount(items.length, token.length > 1 ? 'rows' : 'columns', line);
    }
  }
  if (depth === 0) return rows;
  throw invalidBoard('the list is cut off before its closing bracket', text.trimEnd().split('\n').length);
}

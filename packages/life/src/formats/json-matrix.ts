import { quote } from '@lab/core';
import { type Draft, malformed } from '../pattern/draft';
import { frameOf, type ParsedPattern } from '../pattern/pattern';
import { BITS, Board } from './board';
import type { Reader, Writer } from './format';
import { firstLine } from './lines';
import { drawnRows, inChunks } from './picture-rows';
import { checkDrawable } from './size-limits';

const CELL_VALUES: Map<string, string> = new Map(
  Object.entries({ 0: '0', 1: '1', '0.0': '0', '1.0': '1', false: '0', true: '1', False: '0', True: '1' }),
);

/** Scanned by hand: JSON.parse would hold every cell as a number, and names no line when it fails. */
function read(text: string): Draft {
  const board = new Board(text, BITS);
  let depth = 0;
  let line = 1;
  let row = '';
  let closed = false;
  for (const [token] of text.matchAll(/\/\/.*|[[\]\n]|[^\s,[\]]+/g)) {
    if (token.startsWith('//')) continue;
    const cell = CELL_VALUES.get(token.length > 2 ? token.replace(/^(["'])(.*)\1$/, '$2') : token);
    if (token === '\n') {
      line++;
    } else if (cell && depth === 2) {
      row += cell;
    } else if (token === '[' && depth < 2 && !closed) {
      depth++;
    } else if (token === ']' && depth > 0) {
      if (depth === 2) board.addRow(row, line);
      row = '';
      depth--;
      closed = depth === 0;
    } else {
      const problem = depth === 2 ? BITS.expected : 'is out of place; a JSON matrix looks like [[0,1],[1,0]]';
      throw malformed(`${quote(token)} ${problem}`, line);
    }
  }
  if (!closed) throw malformed('the matrix ends before its closing "]"', line);
  return board.finish();
}

function* write(pattern: ParsedPattern): Generator<string> {
  const rows = drawnRows(pattern.cells, frameOf(pattern), ['0,', '1,']);
  yield* inChunks(rows, (row, index) => `${index ? ',' : '['}\n  [${row.slice(0, -1)}]`);
  yield '\n]\n';
}

export const jsonReader: Reader = {
  recognises: (text: string): boolean => /^\[\s*(?:$|[[\]\d"']|\/\/)/.test(firstLine(text, '/')),
  read,
};

export const jsonWriter: Writer = {
  title: 'a JSON matrix',
  extensions: ['json'],
  keeps: { boardSize: true },
  write(pattern: ParsedPattern): Iterable<string> {
    checkDrawable(frameOf(pattern), 'a JSON matrix', 2n);
    return write(pattern);
  },
};

// The classic box: `*` and spaces in a frame of `+`, `-` and `|`.

import type { Bounds } from '../cells/bounds';
import { type Draft, malformed, type Notify } from '../pattern/draft';
import type { ParsedPattern } from '../pattern/pattern';
import type { Automaton } from '../rules/parsed-rule';
import { inBox } from '../text-box';
import { Board } from './board';
import type { Reader } from './format';
import { firstLine, linesOf } from './lines';
import { drawnRows, type Symbols } from './picture-rows';

const SYMBOLS: Symbols = { live: '*', dead: ' \xa0', expected: 'is not a cell; a box holds only "*" and spaces' };
const EDGE = /^\+-+\+$/;

function read(text: string, notify: Notify): Draft {
  const board = new Board(text, SYMBOLS, firstLine(text).length - 2);
  let edges = 0;
  let lastLine = 1;
  for (const { content: row, number } of linesOf(text)) {
    if (edges === 2) {
      notify(`only the first box was read; more follows from line ${number}`);
      break;
    }
    lastLine = number;
    if (EDGE.test(row)) edges++;
    else if (/^\|.*\|$/.test(row)) board.addRow(row.slice(1, -1), number);
    else throw malformed('a row of the box should start and end with "|"', number);
  }
  if (edges < 2) throw malformed('the box has no bottom edge', lastLine);
  return board.finish();
}

export const boxedReader: Reader = { recognises: (text: string): boolean => EDGE.test(firstLine(text)), read };

/** Live cells are stars, and dying cells and marks are dots. Other rules show each state's digit or letter. */
function symbolsFor({ states, underlying, transition }: Automaton): string[] {
  if (transition.kind !== 'lookup' || states === 2) return [' ', '*', '.'];
  if (!underlying) return [...' 123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ#'];
  return Array.from({ length: states }, (_, state) => {
    if (underlying.disturbing.includes(state)) return '#';
    return state === 0 ? ' ' : '.*'[state % 2];
  });
}

export function drawBox({ cells, rule }: ParsedPattern, frame: Bounds): string {
  return inBox([...drawnRows(cells, frame, symbolsFor(rule))]);
}

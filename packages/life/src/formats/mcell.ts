// Mirek's Cellebration. Read only.
import { LabError, quote } from '@lab/core';
import type { Cells } from '../cells/cells';
import { type Draft, malformed } from '../pattern/draft';
import { splitOffRule } from '../rules/remark';
import { LIFE } from '../rules/rule';
import type { Reader } from './format';
import { firstLine, linesOf } from './lines';
import { addRemark } from './remarks';
import { readBody } from './rle-body';

interface Board {
  width: number;
  height: number;
}

/** As MCell places cells: from the board's top-left corner, moved on by half the room that is left. */
function placeOnBoard(cells: Cells, { width, height }: Board): Cells {
  const start = (side: number, length: bigint = 0n): number =>
    Math.max(0, Math.floor((side + 1 - Number(length)) / 2)) - Math.floor(side / 2);
  return cells.translate(start(width, cells.bounds?.width), start(height, cells.bounds?.height));
}

function readBoard(value: string, line: number): Board {
  const size = /^\s*(\d{1,15})\s*x\s*(\d{1,15})(\s|$)/i.exec(value);
  if (!size) throw malformed(`${quote(`#BOARD ${value}`)} should give a size, like "#BOARD 80x60"`, line);
  return { width: Number(size[1]), height: Number(size[2]) };
}

function read(text: string): Draft {
  const draft: Omit<Draft, 'cells'> = { comments: [], isPlaced: true };
  let body = '';
  let bodyLines = 1;
  let board: Board | undefined;
  let wraps = false;
  for (const { content, number } of linesOf(text)) {
    const [, key, value] = /^#(RULE(?=[\d/])|\S*) ?(.*)/s.exec(content) ?? [];
    if (key === undefined) throw malformed(`${quote(content)} should start with "#", as all MCell lines do`, number);
    if (key === 'GAME' && !/^(Life|Generations)$/i.test(value.trim())) {
      const message = `MCell's ${quote(value)} rules are not supported, only Life and Generations`;
      throw new LabError('unsupported-rule', message, { line: number });
    }
    if (key === 'RULE' && draft.rule === undefined)
      Object.assign(draft, { rule: splitOffRule(value).rule, ruleLine: number });
    if (key === 'D') addRemark(draft, value);
    if (key === 'WRAP') wraps = Number.parseInt(value, 10) > 0;
    if (key === 'BOARD') board = readBoard(value, number);
    if (key === 'L') {
      // The body keeps its line numbers, for messages.
      body += '\n'.repeat(number - bodyLines) + value;
      bodyLines = number;
    }
  }

  const { cells, stateLines } = readBody(body, 0, 1);
  if (!board) return { ...draft, cells, stateLines };
  const rule = `${draft.rule ?? LIFE}:${wraps ? 'T' : 'P'}${board.width},${board.height}`;
  return { ...draft, rule, stateLines, cells: placeOnBoard(cells, board) };
}

export const mcellReader: Reader = { recognises: (text: string): boolean => /^#MCell/i.test(firstLine(text)), read };

// Mirek's Cellebration. Read only.
import { LabError, quote } from '@lab/core';
import { type Draft, malformed } from '../pattern/draft';
import { LIFE } from '../rules/rule';
import { firstLine, linesOf, type Reader } from './format';
import { addRemark } from './remarks';
import { readBody } from './rle-body';

function read(text: string): Draft {
  const draft: Omit<Draft, 'cells'> = { comments: [], isPlaced: true };
  let body = '';
  let board = '';
  let wraps = false;
  for (const { text: line, number } of linesOf(text)) {
    const [, key, value] = /^\s*#(\S*) ?(.*)/s.exec(line) ?? [];
    // The body keeps its line numbers, for messages.
    body += key === 'L' ? `${value}\n` : '\n';
    if (key === undefined && line) {
      throw malformed(`${quote(line)} should start with "#", as all MCell lines do`, number);
    }
    if (key === 'GAME' && !/^(Life|Generations)$/i.test(value.trim())) {
      const message = `MCell's ${quote(value)} rules are not supported, only Life and Generations`;
      throw new LabError('unsupported-rule', message, { line: number });
    }
    if (key === 'RULE') Object.assign(draft, { rule: value, ruleLine: number });
    if (key === 'D') addRemark(draft, value);
    if (key === 'WRAP') wraps = value.trim() === '1';
    if (key === 'BOARD') {
      if (!/^\s*\d+x\d+$/.test(value)) {
        throw malformed(`${quote(line)} should give a size, like "#BOARD 80x60"`, number);
      }
      board = value.trim().replace('x', ',');
    }
  }

  const { cells, stateLines } = readBody(body, 0, 1);
  if (!board) return { ...draft, cells, stateLines };
  const rule = `${draft.rule ?? LIFE}:${wraps ? 'T' : 'P'}${board}`;
  const { x = 0n, y = 0n, width = 0n, height = 0n } = cells.bounds ?? {};
  return { ...draft, rule, stateLines, cells: cells.translate(-(x + width) / 2n, -(y + height) / 2n) };
}

export const mcellReader: Reader = { recognises: (text: string): boolean => /^#MCell/i.test(firstLine(text)), read };

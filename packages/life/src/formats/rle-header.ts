// The lines of an RLE file that are not cells: comments, the #CXRLE extension, and the header.
import { quote } from '@lab/core';
import { type Draft, malformed } from '../pattern/draft';
import { splitOffRule } from '../rules/remark';
import type { Line } from './lines';
import { addRemark, ruleAfterMark } from './remarks';

export const HEADER = /^x\s*=/i;
/** Golly cuts its lines here. Only cells can follow on a header's line after that. */
const LONGEST_HEADER = 20_000;
const KEY = /^[\s,;]*([a-z]+)\s*=\s*/i;
const NEXT_KEY = /[\s,;][a-z]+\s*=/i;
const CELLS = /^[\dbo$.A-Xp-y\s]*(!|$)/;

export interface Preamble extends Omit<Draft, 'cells'> {
  position?: [x: bigint, y: bigint];
}

function readExtension(preamble: Preamble, text: string, line: number): void {
  const position = /\bPos\s*=\s*([+-]?\d{1,2000})\s*,\s*([+-]?\d{1,2000})(?![\w.])/.exec(text);
  const generation = /\bGen\s*=\s*(\d[\d,]{0,2000})(?![\w.^])/.exec(text);
  if (position) preamble.position = [BigInt(position[1]), BigInt(position[2])];
  else if (/\bPos\b/.test(text)) throw malformed('write the position like Pos=-10,20', line);
  if (generation) preamble.generation = BigInt(generation[1].replaceAll(',', ''));
  else if (/\bGen\b/.test(text)) throw malformed('write the generation like Gen=100', line);
}

/** Takes a line such as `#r 23/36`, and says whether it was one. The first counts, and the header's rule beats it. */
export function readRuleComment(preamble: Preamble, content: string, line: number): boolean {
  const rule = content[1] === 'r' || content[1] === 'R' ? ruleAfterMark(content) : undefined;
  // A capital R more often gives a position.
  if (rule === undefined || (content[1] === 'R' && !rule.includes('/'))) return false;
  if (preamble.rule === undefined) Object.assign(preamble, { rule, ruleLine: line });
  return true;
}

export function readComment(preamble: Preamble, { content, number }: Line): void {
  if (readRuleComment(preamble, content, number)) return;
  const [, letter, rest] = /^#([NOCcDPR](?= |\t|$))?\s?(.*)/s.exec(content) as RegExpExecArray;
  const isPosition = (letter === 'P' || letter === 'R') && /^\s*[+-]?\d+\s+[+-]?\d+$/.test(rest);
  if (content.startsWith('#CXRLE')) readExtension(preamble, content, number);
  else if (letter === 'N' && preamble.name === undefined) preamble.name = rest.trim();
  else if (letter === 'O' && preamble.author === undefined) preamble.author = rest.trim();
  else if (!isPosition) addRemark(preamble, rest);
}

/** Whether the end of a header's line is the start of the body, as opposed to a remark. */
function isCells(text: string): boolean {
  const [runs] = CELLS.exec(text) ?? [''];
  return /^!|\$|\d[bo]|[bo.A-X]!|^[bo]+$/.test(runs);
}

/** Reads `x = 3, y = 3, rule = B3/S23`, and returns how much of the line that took. Cells may follow it. */
export function readHeader(preamble: Preamble, { text, number }: Line): number {
  const header = text.slice(0, LONGEST_HEADER);
  const size = /^\s*x\s*=\s*(\d+)[\s,;]*y\s*=\s*(\d+)/i.exec(header);
  if (!size) throw malformed(`the header ${quote(text)} should read like "x = 3, y = 3, rule = B3/S23"`, number);
  preamble.size = [Number(size[1]), Number(size[2])];

  let end = size[0].length;
  for (let key = KEY.exec(header.slice(end)); key; key = KEY.exec(header.slice(end))) {
    end += key[0].length;
    // A value may hold commas, as in ":T8,6", so it runs up to the next key.
    const [value] = header.slice(end).split(NEXT_KEY, 1);
    if (key[1].toLowerCase() === 'rule') {
      const { rule, length } = splitOffRule(value);
      if (!rule) throw malformed('"rule =" names no rule', number);
      Object.assign(preamble, { rule, ruleLine: number });
      end += length;
    } else {
      end += value.search(/\s|$/);
    }
  }
  const restStart = end + header.slice(end).search(/[^\s,;]|$/);
  return isCells(header.slice(restStart)) ? restStart : text.length;
}

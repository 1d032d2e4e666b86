import { quote } from '@lab/core';
import type { Bounds } from '../cells/bounds';
import type { Cells } from '../cells/cells';
import { rowsOfRuns } from '../cells/runs';
import { type Draft, malformed, type Notify } from '../pattern/draft';
import type { ParsedPattern } from '../pattern/pattern';
import { firstLine, type Line, linesOf, type Reader, type Writer } from './format';
import { addRemark, commentLines } from './remarks';
import { readBody, stateSymbol } from './rle-body';
import { CHUNK_LENGTH, checkListable } from './size-limits';

const LINE_LENGTH = 70;
const HEADER = /^x\s*=/i;
const EMPTY_BOUNDS: Bounds = { x: 0n, y: 0n, width: 0n, height: 0n };

interface Preamble extends Omit<Draft, 'cells'> {
  position?: [x: bigint, y: bigint];
}

function readExtension(preamble: Preamble, text: string, line: number): void {
  const position = /\bPos\s*=\s*([+-]?\d{1,2000})\s*,\s*([+-]?\d{1,2000})(\s|$)/.exec(text);
  const generation = /\bGen\s*=\s*(\d[\d,]{0,2000})(\s|$)/.exec(text);
  if (position) preamble.position = [BigInt(position[1]), BigInt(position[2])];
  else if (/\bPos\b/.test(text)) throw malformed('write the position like Pos=-10,20', line);
  if (generation) preamble.generation = BigInt(generation[1].replaceAll(',', ''));
  else if (/\bGen\b/.test(text)) throw malformed('write the generation like Gen=100', line);
}

function readComment(preamble: Preamble, text: string, line: number): void {
  const [, letter, rest] = /^#([NOCcDPRr](?= |\t|$))?\s?(.*)/s.exec(text) as RegExpExecArray;
  const isPosition = /^\s*[+-]?\d+\s+[+-]?\d+$/.test(rest);
  if (text.startsWith('#CXRLE')) readExtension(preamble, text, line);
  else if (letter === 'N' && preamble.name === undefined) preamble.name = rest.trim();
  else if (letter === 'O' && preamble.author === undefined) preamble.author = rest.trim();
  else if (letter === 'r' || (letter === 'R' && /^\s*\S*\/\S*$/.test(rest)))
    Object.assign(preamble, { rule: rest, ruleLine: line });
  else if (!(isPosition && (letter === 'P' || letter === 'R'))) addRemark(preamble, rest);
}

/** Returns how much of the line is header. Cells may follow it. */
function readHeader(preamble: Preamble, { text, number }: Line): number {
  const size = /^\s*x\s*=\s*(\d+)\s*,?\s*y\s*=\s*(\d+)/i.exec(text);
  if (!size) throw malformed(`the header ${quote(text)} should read like "x = 3, y = 3, rule = B3/S23"`, number);
  preamble.size = [Number(size[1]), Number(size[2])];

  let end = size[0].length;
  // A value may hold commas, as in ":T8,6", unless another key follows.
  const pair = /[\s,]*([a-z]+)\s*=\s*((?:(?!,[a-z]+\s*=)\S)*)/iy;
  pair.lastIndex = end;
  for (let match = pair.exec(text); match; match = pair.exec(text)) {
    end = pair.lastIndex;
    if (match[1].toLowerCase() !== 'rule') continue;
    // What follows is more of the rule, as in "Day & Night" or ":T40, 20", unless it is another key or plainly cells.
    const rest = /[=$!#]/.test(text.slice(end)) ? '' : text.slice(end);
    end = pair.lastIndex = end + rest.length;
    preamble.rule = (match[2] + rest).replace(/,$/, '');
    preamble.ruleLine = number;
    if (!preamble.rule) throw malformed('"rule =" names no rule', number);
  }
  return text.slice(end).trim() === ',' ? text.length : end;
}

function read(text: string, notify: Notify): Draft {
  const preamble: Preamble = { comments: [] };
  let start = text.length;
  let number = 0;
  for (const line of linesOf(text)) {
    const content = line.text.trimStart();
    if (content.startsWith('#')) {
      readComment(preamble, content, line.number);
    } else if (content) {
      const skipped = !preamble.size && HEADER.test(content) ? readHeader(preamble, line) : 0;
      if (skipped === line.text.length) continue;
      [start, number] = [line.start + skipped, line.number];
      break;
    }
  }

  const { cells, stateLines, end } = readBody(text, start, number);
  if (end === undefined) notify('the RLE has no closing "!", so the file may have been cut short');
  const afterword = end === undefined ? '' : text.slice(end).trim();
  if (afterword) for (const line of linesOf(afterword)) preamble.comments.push(line.text.replace(/^#C ?/, ''));
  const { position, ...draft } = preamble;
  return { ...draft, cells: position ? cells.translate(...position) : cells, isPlaced: Boolean(position), stateLines };
}

function recognises(text: string): boolean {
  const line = firstLine(text, '#');
  if (HEADER.test(line)) return true;
  // With no header, words such as "stop!" must not pass for cells.
  const [runs] = line.slice(0, 1000).split('!');
  return (
    /^[\dbo.$\sA-X]+$/.test(runs.replace(/[p-y]([A-X]|$)/g, 'A')) && /[\d$]|[bo.A]!/.test(line) && /[bo$A]/.test(runs)
  );
}

function* bodyText(cells: Cells, bounds: Bounds, isMultiState: boolean): Generator<string> {
  const symbols = isMultiState ? Array.from({ length: 256 }, (_, state) => stateSymbol(state)) : ['b', 'o'];
  let chunk = '';
  let lineLength = 0;
  let lastY = 0;
  const put = (count: number, symbol: string): void => {
    if (count === 0) return;
    const token = count === 1 ? symbol : count + symbol;
    if (lineLength + token.length > LINE_LENGTH) {
      chunk += '\n';
      lineLength = 0;
    }
    chunk += token;
    lineLength += token.length;
  };
  for (const { y, runs } of rowsOfRuns(cells.tree, bounds)) {
    put(y - lastY, '$');
    lastY = y;
    for (let index = 0, x = 0; index < runs.length; index += 3) {
      put(runs[index] - x, symbols[0]);
      put(runs[index + 1], symbols[runs[index + 2]]);
      x = runs[index] + runs[index + 1];
    }
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  put(1, '!');
  yield `${chunk}\n`;
}

function* write({ cells, rule, generation, name, author, comments }: ParsedPattern): Generator<string> {
  const bounds = cells.bounds ?? EMPTY_BOUNDS;
  yield `#CXRLE Pos=${bounds.x},${bounds.y}${generation === 0n ? '' : ` Gen=${generation}`}\n`;
  yield commentLines('#N ', name) + commentLines('#O ', author);
  yield comments.map((comment) => commentLines('#C ', comment)).join('');
  yield `x = ${bounds.width}, y = ${bounds.height}, rule = ${rule.text}\n`;
  yield* bodyText(cells, bounds, rule.states > 2);
}

export const rleReader: Reader = { recognises, read };

export const rleWriter: Writer = {
  title: 'RLE',
  extensions: ['rle'],
  keeps: { rule: true, states: true, generation: true, comments: true },
  write(pattern: ParsedPattern): Iterable<string> {
    checkListable(pattern.cells, 'RLE', 2n);
    return write(pattern);
  },
};

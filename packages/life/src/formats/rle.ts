import type { Bounds } from '../cells/bounds';
import type { Cells } from '../cells/cells';
import { rowsOfRuns } from '../cells/runs';
import type { Draft, Notify } from '../pattern/draft';
import type { ParsedPattern } from '../pattern/pattern';
import type { ParsedRule } from '../rules/parsed-rule';
import type { Reader, Writer } from './format';
import { positionsInGolly } from './golly-limits';
import { firstLine, linesOf } from './lines';
import { addComment, commentLines } from './remarks';
import { readBody, stateSymbol } from './rle-body';
import { HEADER, type Preamble, readComment, readHeader, readRuleComment } from './rle-header';
import { CHUNK_LENGTH, checkListable } from './size-limits';

const LINE_LENGTH = 70;
const EMPTY_BOUNDS: Bounds = { x: 0n, y: 0n, width: 0n, height: 0n };

/** What follows the closing "!" is comments, up to a line that starts a rule file. */
function readAfterword(preamble: Preamble, text: string, firstLine: number): void {
  for (const line of linesOf(text)) {
    if (line.number > 1 && /^@RULE\s/.test(line.content)) {
      const [, name] = line.content.split(/\s+/, 2);
      preamble.embeddedRule = { name, text: text.slice(line.start), firstLine: firstLine + line.number - 1 };
      return;
    }
    addComment(preamble, (line.number === 1 ? line.content : line.text).replace(/^#C ?/, ''));
  }
}

/** A rule file as it follows the cells, so that the pattern opens where the file is not at hand. */
function embeddedRule({ name, file }: ParsedRule): string {
  if (file === undefined) return '';
  const hasTitle = file.startsWith(`@RULE ${name}\n`);
  return `\n${hasTitle ? '' : `@RULE ${name}\n`}${(hasTitle ? file : file.replace(/^@RULE\b.*\n/m, '')).trimEnd()}\n`;
}

function read(text: string, notify: Notify): Draft {
  const preamble: Preamble = { comments: [] };
  let bodyStart = text.length;
  let bodyLine = 0;
  for (const line of linesOf(text)) {
    if (line.content.startsWith('#')) {
      readComment(preamble, line);
      continue;
    }
    const headerLength = !preamble.size && HEADER.test(line.content) ? readHeader(preamble, line) : 0;
    if (headerLength === line.text.length) continue;
    bodyStart = line.start + headerLength;
    bodyLine = line.number;
    break;
  }

  const { cells, stateLines, end, lastLine } = readBody(text, bodyStart, bodyLine, (comment, line) =>
    readRuleComment(preamble, comment, line),
  );
  if (end === undefined) notify('the RLE has no closing "!", so the file may have been cut short');
  else readAfterword(preamble, text.slice(end), lastLine);
  const { position, ...draft } = preamble;
  return { ...draft, cells: position ? cells.translate(...position) : cells, isPlaced: Boolean(position), stateLines };
}

/** Such as `C!` or `BA3C!`. It is a single cell or has a count, which no word has. */
const ONE_ROW_OF_STATES = /^[A-X]!$|^[A-X]*\d[\dA-X]*[A-X]!$/;

function recognises(text: string): boolean {
  const line = firstLine(text, '#');
  if (HEADER.test(line) || ONE_ROW_OF_STATES.test(line.slice(0, 1000))) return true;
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
  yield embeddedRule(rule);
}

export const rleReader: Reader = { recognises, read };

export const rleWriter: Writer = {
  title: 'RLE',
  extensions: ['rle'],
  keeps: { rule: true, ruleFile: true, states: true, generation: true, comments: true },
  troubleInGolly: positionsInGolly,
  write(pattern: ParsedPattern): Iterable<string> {
    checkListable(pattern.cells, 'RLE', 2n);
    return write(pattern);
  },
};

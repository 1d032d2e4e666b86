// Live cells as a program lists them: `[[1,0],[2,1]]`, `{(1, 0), (2, 1)}` or `[{"x": 1, "y": 0}]`.
import { quote } from '@lab/core';
import { type Draft, malformed, type Notify } from '../pattern/draft';
import { CellList, namesBothAxes, PAIR_NAMES, PAIRS_NOTICE } from './cell-list';
import type { Reader } from './format';

const PAIR = /[[(]\s*"?([+-]?[\d.]+)"?\s*,\s*"?([+-]?[\d.]+)"?\s*(?:,\s*)?[\])]/y;
const RECORD = /\{([^{}[\]()]{1,500})\}/y;
const FIELD = /^\s*["']?(\w+)["']?\s*:\s*["']?([^\s"']*)["']?\s*$/;
const CLOSERS: Record<string, string | undefined> = { '[': ']', '(': ')', '{': '}' };

interface Item {
  names: string[];
  values: string[];
  end: number;
}

/** The place of the next character that is no blank, comma or comment. */
function skipGap(text: string, start: number): number {
  let at = start;
  for (;;) {
    if (text.startsWith('//', at)) at = text.indexOf('\n', at) + 1 || text.length;
    else if (/[\s,]/.test(text.charAt(at))) at++;
    else return at;
  }
}

function itemAt(text: string, at: number): Item | undefined {
  PAIR.lastIndex = at;
  const pair = PAIR.exec(text);
  if (pair) return { names: PAIR_NAMES, values: pair.slice(1), end: PAIR.lastIndex };
  RECORD.lastIndex = at;
  const parts = RECORD.exec(text)?.[1].split(',') ?? [];
  const fields = parts.filter((part) => part.trim()).map((part) => FIELD.exec(part));
  if (!fields.every((field) => field !== null)) return undefined;
  const names = fields.map(([, name]) => name);
  return namesBothAxes(names)
    ? { names, values: fields.map(([, , value]) => value), end: RECORD.lastIndex }
    : undefined;
}

/** Where the first cell stands, and the bracket that ends the list, if it has brackets of its own. */
function openingOf(text: string): { start: number; closer: string | undefined } {
  const start = skipGap(text, 0);
  const closer = itemAt(text, start) ? undefined : CLOSERS[text.charAt(start)];
  return { start: closer ? skipGap(text, start + 1) : start, closer };
}

/** Square pairs of nothing but 0 and 1 are a matrix. */
function recognises(text: string): boolean {
  const { start } = openingOf(text);
  let item = itemAt(text, start);
  if (text[start] !== '[') return item !== undefined;
  for (; item; item = itemAt(text, skipGap(text, item.end))) {
    if (item.values.some((value) => Number(value) !== 0 && Number(value) !== 1)) return true;
  }
  return false;
}

function read(text: string, notify: Notify): Draft {
  const list = new CellList(text);
  const { start, closer } = openingOf(text);
  let line = 1;
  let counted = 0;
  const lineAt = (place: number): number => {
    for (; counted < place; counted++) if (text[counted] === '\n') line++;
    return line;
  };
  let at = start;
  for (let item = itemAt(text, at); item; item = itemAt(text, at)) {
    list.add(item.names, item.values, lineAt(at));
    at = skipGap(text, item.end);
  }
  if (closer && at === text.length) throw malformed(`the list ends before its closing "${closer}"`, lineAt(at));
  if (closer && text[at] === closer) at = skipGap(text, at + (text[at + 1] === ';' ? 2 : 1));
  if (at < text.length) {
    const found = quote(text.slice(at, at + 100).split('\n')[0]);
    throw malformed(`${found} is out of place; a list of cells looks like [[1,0],[2,1]]`, lineAt(at));
  }
  if (text[start] !== '{') notify(PAIRS_NOTICE);
  return list.finish();
}

export const coordinateListReader: Reader = { recognises, read };

// A board under a line with its generation, a line with its size, or both, as in the coding kata and in many courses.
import { quote } from '@lab/core';
import { type Draft, malformed, type Notify } from '../pattern/draft';
import { BITS, Board } from './board';
import { boxedReader } from './boxed';
import { DEAD_MARKS, drawnBoardReader } from './drawn-board';
import type { Reader } from './format';
import { type Line, linesOf } from './lines';
import { plaintextReader } from './plaintext';
import { textMatrixReader } from './text-matrix';

const GENERATION = /^Generation[ \t]+(\d{1,100}) ?:?$/i;
/** The two numbers may also stand on a line each. */
const SIZE = /^([1-9]\d{0,8})(?:\s*[x×,]\s*|\s+)([1-9]\d{0,8})$/;
const PAIR_OF_NUMBERS = /^[+-]?\d+[\s,]+[+-]?\d+(?![\s,]*\d)/;
const NO_CELL = /[\s,;]|\ufe0f/g;
/** What may follow a generation that comes with no size. */
const PICTURE_READERS: Reader[] = [boxedReader, drawnBoardReader, textMatrixReader, plaintextReader];

interface Heading {
  generation: bigint | undefined;
  /** Rows and columns, in either order. */
  size: [number, number] | undefined;
  sizeLine: number;
  firstRow: Line;
}

function findHeading(text: string): Heading | undefined {
  const lines: Line[] = [];
  for (const line of linesOf(text)) if (lines.push(line) === 4) break;
  const digits = GENERATION.exec(lines[0]?.content ?? '')?.[1];
  const [first, second, third] = digits === undefined ? lines : lines.slice(1);
  if (!first) return undefined;
  const generation = digits === undefined ? undefined : BigInt(digits);
  const onOneLine = second && SIZE.exec(first.content);
  const size = onOneLine || (third && SIZE.exec(`${first.content} ${second.content}`));
  const firstRow = onOneLine ? second : third;
  if (size && isSize(size, firstRow, generation !== undefined)) {
    return { generation, size: [Number(size[1]), Number(size[2])], sizeLine: first.number, firstRow };
  }
  return generation === undefined
    ? undefined
    : { generation, size: undefined, sizeLine: first.number, firstRow: first };
}

/** Two numbers may also be the first of a list of coordinates or, like "10 10", the start of a matrix. */
function isSize([both, ...sides]: string[], firstRow: Line, hasGeneration: boolean): boolean {
  const marks = firstRow.content.replace(NO_CELL, '');
  if (!hasGeneration && (PAIR_OF_NUMBERS.test(firstRow.content) || /^#.*[\p{L}\d]|^#$/u.test(marks))) return false;
  if (/[2-9x×]/.test(both) || /[^01]/.test(marks)) return true;
  const isAsLongAsRow = (numbers: string): boolean => numbers.length === marks.length;
  return !isAsLongAsRow(sides.join('')) && !isAsLongAsRow(sides[0]) && sides.includes(String(marks.length));
}

/** The text from the first row up to any next generation. Lines keep their numbers. */
function bodyOf(text: string, { start, number }: Line, notify: Notify): string {
  const body = '\n'.repeat(number - 1) + text.slice(start);
  for (const line of linesOf(body)) {
    if (!GENERATION.test(line.content)) continue;
    notify(`only the first generation was read; more follow from line ${line.number}`);
    return body.slice(0, line.start);
  }
  return body;
}

function readSized(body: string, [first, second]: [number, number], sizeLine: number): Draft {
  const board = new Board(body, BITS);
  let live: string | undefined;
  let [width, height] = [0, 0];
  for (const { content, number } of linesOf(body)) {
    let row = '';
    for (const mark of content.replace(NO_CELL, '')) {
      const isDead = mark === '0' || DEAD_MARKS.includes(mark);
      if (!isDead) live ??= mark;
      if (!isDead && mark !== live) {
        throw malformed(`${quote(mark)} is not a cell; this board's live cells are ${quote(live ?? '')}`, number);
      }
      row += isDead ? '0' : '1';
    }
    board.addRow(row, number);
    [width, height] = [row.length, height + 1];
  }
  if ((height === first && width === second) || (width === first && height === second)) return board.finish();
  throw malformed(
    `the size is given as ${first} by ${second}, but the board is ${height} high and ${width} wide`,
    sizeLine,
  );
}

function read(text: string, notify: Notify): Draft {
  const { generation, size, sizeLine, firstRow } = findHeading(text) as Heading;
  const body = bodyOf(text, firstRow, notify);
  if (size) return { ...readSized(body, size, sizeLine), generation };
  const reader = PICTURE_READERS.find(({ recognises }) => recognises(body));
  if (!reader) throw malformed(`${quote(firstRow.content)} should be a board's size or its first row`, firstRow.number);
  return { ...reader.read(body, notify), generation };
}

export const headedBoardReader: Reader = {
  recognises: (text: string): boolean => findHeading(text) !== undefined,
  read,
};

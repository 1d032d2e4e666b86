// Live cells as the rows of a table: two columns of whole numbers, or columns that are headed x and y.
import type { Draft, Notify } from '../pattern/draft';
import { CellList, namesBothAxes, PAIR_NAMES, PAIRS_NOTICE, WHOLE_NUMBER } from './cell-list';
import type { Reader } from './format';
import { type Line, linesOf } from './lines';
import { fieldsOf, isFiller, isTableComment, MOST_TITLE_LINES, opensOtherFormat, SEPARATOR } from './table';

const LONGEST_HEADING = 500;

interface Layout {
  /** The name of each column. */
  names: string[];
  hasHeadings: boolean;
  /** The number of the first line that may hold a cell. */
  firstLine: number;
}

function* rowsOf(text: string): Generator<Line> {
  for (const line of linesOf(text)) if (!isFiller(line.text) && !isTableComment(line.text)) yield line;
}

function columnsOf({ text, content }: Line): string[] {
  return SEPARATOR.test(text) ? fieldsOf(text) : content.split(/ +/);
}

function findLayout(text: string): Layout | undefined {
  let titles = 0;
  for (const line of rowsOf(text)) {
    if (line.text.length > LONGEST_HEADING || opensOtherFormat(line.text)) return undefined;
    const fields = columnsOf(line);
    const isHeadings = namesBothAxes(fields) && (SEPARATOR.test(line.text) || fields.length <= 3);
    if (isHeadings) return { names: fields, hasHeadings: true, firstLine: line.number + 1 };
    const filled = fields.filter(Boolean);
    if (SEPARATOR.test(line.text) && filled.length === 2 && filled.every((field) => WHOLE_NUMBER.test(field))) {
      const axes = [...PAIR_NAMES];
      const names = fields.map((field) => (field ? (axes.shift() as string) : ''));
      return { names, hasHeadings: false, firstLine: line.number };
    }
    if (!/\p{L}{2}/u.test(line.text) || ++titles > MOST_TITLE_LINES) return undefined;
  }
  return undefined;
}

/** With no headings, every row must be a pair, and pairs of nothing but 0 and 1 are a matrix. */
function recognises(text: string): boolean {
  const layout = findLayout(text);
  if (!layout || layout.hasHeadings) return layout !== undefined;
  let isMatrix = true;
  for (const line of rowsOf(text)) {
    if (line.number < layout.firstLine) continue;
    const filled = columnsOf(line).filter(Boolean);
    if (filled.length !== 2) return !isMatrix;
    isMatrix &&= !filled.some((field) => WHOLE_NUMBER.test(field) && field !== '0' && field !== '1');
  }
  return !isMatrix;
}

function read(text: string, notify: Notify): Draft {
  const { names, hasHeadings, firstLine } = findLayout(text) as Layout;
  const list = new CellList(text);
  for (const line of rowsOf(text)) if (line.number >= firstLine) list.add(names, columnsOf(line), line.number);
  if (!hasHeadings) notify(PAIRS_NOTICE);
  return list.finish();
}

export const coordinateTableReader: Reader = { recognises, read };

// Finds what stands above a grid: a title, the grid's size, or a line of words.
import { cellsOf, isDigraph } from '../letters';
import type { Line } from './fields';

export interface Preface {
  /** The lines above the grid, without its size. */
  above: Line[];
  /** The grid and all that is under it. */
  rest: Line[];
  hasLinesBelow: boolean;
  /** Whether those above differ from the rows in more than their length, and so are no rows with a slip in them. */
  isSetOff: boolean;
}

/** What the rows of one grid have in common. */
interface Shape {
  width: number;
  isSpaced: boolean;
}

const MAX_LINES_ABOVE = 4;
/** A larger file was not typed or pasted, and is too costly to measure twice. */
const MAX_CHARACTERS = 100_000;
const ROW_NUMBER = /^[\s|]*\d+[.):]?[\s,;|]/;
/** `15`, `15 15`, `15x15`, `Size: 15 by 15`. */
const SIZE = /^ ?(?:[\p{L} ]{1,20}: ?)?(\d+)(?: ?(?:[x×,; \t]|by) ?(\d+))?[\s,;]*$/iu;

function shapeOf({ text }: Line): Shape {
  const parts = text
    .replace(ROW_NUMBER, '')
    .replace(/[.\-_]/g, 'x')
    .split(/[\s,;|│]+/);
  const lengths = parts.map((part) => (isDigraph(part) ? 1 : cellsOf(part).length));
  return { width: lengths.reduce((total, length) => total + length), isSpaced: lengths.every((length) => length <= 1) };
}

function isAlike(a: Shape, b: Shape): boolean {
  return a.width === b.width && a.isSpaced === b.isSpaced;
}

/** The stretch of like lines that has the most cells. */
function largestBlock(shapes: Shape[]): { start: number; height: number } {
  const starts = [...shapes.keys()].filter((at) => at === 0 || !isAlike(shapes[at], shapes[at - 1]));
  const blocks = starts.map((start, index) => ({ start, height: (starts[index + 1] ?? shapes.length) - start }));
  const bySize = blocks
    .filter(({ height }) => height > 1)
    .sort((a, b) => b.height * shapes[b.start].width - a.height * shapes[a.start].width);
  return bySize[0] ?? { start: 0, height: 0 };
}

export function findPreface(lines: Line[]): Preface | undefined {
  if (lines.reduce((total, { text }) => total + text.length, 0) > MAX_CHARACTERS) return undefined;
  const shapes = lines.map(shapeOf);
  const { start, height } = largestBlock(shapes);
  if (start === 0 || start > MAX_LINES_ABOVE) return undefined;
  const row = shapes[start];
  const statesSize = ({ text }: Line): boolean =>
    SIZE.exec(text)
      ?.slice(1)
      .every((side) => !side || [height, row.width].includes(Number(side))) ?? false;
  const above = lines.slice(0, start).filter((line) => !statesSize(line));
  if (above.map(shapeOf).some((shape) => shape.isSpaced || isAlike(shape, row))) return undefined;
  const stepAt = (at: number): number => lines[at].number - lines[at - 1].number;
  const isSetOff = row.isSpaced || above.length < start || stepAt(start) > stepAt(start + 1);
  return { above, rest: lines.slice(start), hasLinesBelow: start + height < lines.length, isSetOff };
}

// A list of words or clues, in columns.
import { type Mark, PENCIL, path, stroke, wrapText } from '@lab/sheet';
import { type Area, type Block, fromStart, inFrom, prose, type Style, typeSize } from './style';

export interface ListEntry {
  text: string;
  /** What stands before it, such as its number. Without one it has a box to tick. */
  marker?: string;
}

interface ListLine extends ListEntry {
  /** Whether it carries on the entry of the line above. */
  isRunOver: boolean;
}

/** How a list is set. Lengths are in points. */
export interface SetList {
  size: number;
  /** From one baseline to the next. */
  leading: number;
  /** The lines of each entry. */
  entries: ListLine[][];
  columns: number;
  /** From the start of one column to the start of the next. */
  pitch: number;
  /** From the start of a column to its text. */
  markerWidth: number;
  /** The space that centres a list narrower than the page. */
  indent: number;
}

const WORD_SIZES: number[] = [13, 12, 11, 10, 9, 8];
const CLUE_SIZES: number[] = [12, 11, 10, 9];
/** Large print on a page of its own grows to fill it. */
const LARGE_SIZES: number[] = [30, 27, 24, 21, 18];
const MAX_STRETCH = 1.3;
/** In ems: the box to tick with the space after it, the gap between columns, and the distance between lines. */
const BOX = 1.3;
const GUTTER = 1.4;
const LEADING = 1.55;
const TIGHT_LEADING = 1.25;
/** In ems. A column is made this wide for a longer entry, which is then broken into lines. */
const LONGEST_LINE = 17;

function maxColumns(entries: number): number {
  return entries > 24 ? 8 : 4;
}

function setInSize(entries: ListEntry[], size: number, width: number, { measure }: Style): SetList {
  const widest = entries.reduce((most, { text }) => Math.max(most, measure(text)), 0);
  const markerEms = entries.reduce((most, { marker = '' }) => Math.max(most, measure(marker) + 0.6), BOX);
  const room = width + GUTTER * size;
  const pitchFor = (ems: number): number => (markerEms + ems + GUTTER) * size;
  const fitting = Math.floor(room / pitchFor(Math.min(widest, LONGEST_LINE)));
  // The fewest rows may need fewer columns than there is room for.
  const rows = Math.ceil(entries.length / Math.max(1, Math.min(fitting, maxColumns(entries.length))));
  const columns = Math.ceil(entries.length / rows);
  const pitch = Math.min(room / columns, MAX_STRETCH * pitchFor(widest));
  const lineEms = pitch / size - markerEms - GUTTER;
  const linesOf = ({ text, marker }: ListEntry): ListLine[] =>
    (measure(text) > lineEms ? wrapText(text, lineEms, measure) : [text]).map((line, index) => ({
      text: line,
      marker,
      isRunOver: index > 0,
    }));
  // The last column is as wide as its text, whatever its pitch.
  const indent = (room - (columns - 1) * pitch - Math.min(pitch, pitchFor(widest))) / 2;
  return {
    size,
    leading: LEADING * size,
    entries: entries.map(linesOf),
    columns,
    pitch,
    markerWidth: markerEms * size,
    indent,
  };
}

/** Columns of at most so many lines. An entry is split between two only if it is longer than that. */
function cutIntoColumns({ entries }: SetList, rows: number): ListLine[][] {
  const columns: ListLine[][] = [[]];
  for (const lines of entries) {
    for (const [index, line] of lines.entries()) {
      const needed = index === 0 && lines.length <= rows ? lines.length : 1;
      if (columns[columns.length - 1].length + needed > rows) columns.push([]);
      columns[columns.length - 1].push(line);
    }
  }
  return columns;
}

/** The fewest lines to a column with which the whole list stands side by side. */
function balancedRows(list: SetList): number {
  let rows = Math.ceil(list.entries.reduce((total, lines) => total + lines.length, 0) / list.columns);
  while (cutIntoColumns(list, rows).length > list.columns) rows += Math.ceil(rows / 100);
  return rows;
}

export function listHeight(list: SetList): number {
  return balancedRows(list) * list.leading;
}

/** The list in the largest type in which it fits an area or, if none does, in the smallest. */
export function setList(entries: ListEntry[], { width, height }: Area, style: Style, wanted?: number[]): SetList {
  const usual = style.list === 'clues' ? CLUE_SIZES : WORD_SIZES;
  const sizes = [...new Set((wanted ?? usual).map((size) => typeSize(size, style)))];
  for (const size of sizes.slice(0, -1)) {
    const list = setInSize(entries, size, width, style);
    if (listHeight(list) <= height) return list;
  }
  return setInSize(entries, sizes[sizes.length - 1], width, style);
}

/** The list with its lines close together, for type that may not shrink. */
export function tightened(list: SetList): SetList {
  return { ...list, leading: TIGHT_LEADING * list.size };
}

function columnMarks(list: SetList, columns: ListLine[][], area: Area, style: Style): Mark[] {
  const { size, leading, pitch, indent, markerWidth } = list;
  const side = 0.72 * size;
  return columns.flatMap((lines, column) =>
    lines.flatMap(({ text, marker, isRunOver }, row) => {
      const at = (distance: number): number => inFrom(area, indent + column * pitch + distance, style);
      const y = area.y + size + row * leading;
      const line = prose(text, at(markerWidth), y, size, fromStart(style));
      if (isRunOver) return line;
      if (marker === undefined) {
        return [stroke(path`M${at(0)} ${y}H${at(side)}v${-side}H${at(0)}Z`, 0.6, { stroke: PENCIL }), line];
      }
      const align = style.isRightToLeft ? 'start' : 'end';
      return [prose(marker, at(markerWidth - 0.6 * size), y, size, { align, color: PENCIL }), line];
    }),
  );
}

/** The whole list, with its columns as even as they can be. */
export function listBlock(list: SetList, area: Area, style: Style): Block {
  const columns = cutIntoColumns(list, balancedRows(list));
  return {
    height: listHeight(list),
    marksAt: (y: number): Mark[] => columnMarks(list, columns, { ...area, y }, style),
  };
}

/** A list that is too long to go under its grid, on pages of its own. `areaOf` takes the index of one of these. */
export function listPages(entries: ListEntry[], areaOf: (page: number) => Area, style: Style): Mark[][] {
  const list = setList(entries, areaOf(0), style, style.isLargePrint ? LARGE_SIZES : undefined);
  const rows = Math.max(1, Math.floor(areaOf(0).height / list.leading));
  const columns = cutIntoColumns(list, Math.min(rows, balancedRows(list)));
  return Array.from({ length: Math.ceil(columns.length / list.columns) }, (_, page) =>
    columnMarks(list, columns.slice(page * list.columns, (page + 1) * list.columns), areaOf(page), style),
  );
}

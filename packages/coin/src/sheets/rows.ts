// The parts of a worksheet. Each is a list of rows, which `layout.ts` stacks onto pages. Lengths are in points.
import { INK, type Mark, type Measure, PENCIL, path, stroke, text, wrapText } from '@lab/sheet';
import type { BoxLine, Cell } from '../ciphers/parts/cipher';
import { blocksOf } from '../ciphers/parts/whole-text';
import { cellLines } from '../texts/cell-lines';

const CELL_WIDTH = 19;
const CELL_ROW_HEIGHT = 44;
const LETTER_SIZE = 12;
/** Numbers are smaller, so that those of two digits stand apart. */
const NUMBER_SIZE = 10;
const SMALL_SIZE = 8;
/** A table whose boxes would be narrower than this is cut in two. */
const NARROWEST_BOX = 15;
const BOX_HEIGHT = 18;
const ENTRY_SIZE = 10;
/** A table with more lines than this may go on over the page. */
const UNBROKEN_LINES = 8;
const LABEL_WIDTH = 34;

/** Where rows go across a page, and how to measure their text. */
export interface Column {
  left: number;
  width: number;
  measure: Measure;
}

/** A strip across the page, which is never split between two pages. */
export interface Row {
  height: number;
  draw(top: number): Mark[];
}

export function space(height: number): Row {
  return { height, draw: (): Mark[] => [] };
}

export function paragraph(content: string, { left, width, measure }: Column, size: number, color: string = INK): Row[] {
  return wrapText(content, width / size, measure).map((line) => ({
    height: 1.4 * size,
    draw: (top: number): Mark[] => [text(line, left, top + size, size, { color, mayLoseCharacters: true })],
  }));
}

/** The cipher, with a blank over each symbol and any letter of its cell on the blank. Marks stand on both lines. */
export function cipherRows(cells: Cell[], { left, width, measure }: Column): Row[] {
  const widthOf = ({ text: content, symbol }: Cell): number => {
    if (symbol !== undefined)
      return Math.max(CELL_WIDTH, LETTER_SIZE * measure(content) + (content.length > 2 ? 8 : 3));
    return content === ' ' ? 0.8 * CELL_WIDTH : LETTER_SIZE * measure(content) + 4;
  };
  const drawCell = (cell: Cell, x: number, top: number): Mark[] => {
    const write = (content: string, y: number, size: number = LETTER_SIZE): Mark =>
      text(content, x + widthOf(cell) / 2, top + y, size, { align: 'middle', mayLoseCharacters: !cell.symbol });
    if (cell.text === ' ') return [];
    if (cell.symbol === undefined) return [write(cell.text, 17), write(cell.text, 34)];
    const blank = stroke(path`M${x + 1.5} ${top + 20}h${widthOf(cell) - 3}`, 0.7);
    return [
      blank,
      write(cell.text, 34, /^\d/.test(cell.text) ? NUMBER_SIZE : LETTER_SIZE),
      ...(cell.letter?.trim() ? [write(cell.letter.trim().toUpperCase(), 17)] : []),
    ];
  };
  return cellLines(cells, width, widthOf).map((line) => ({
    height: CELL_ROW_HEIGHT,
    draw(top: number): Mark[] {
      const marks: Mark[] = [];
      let x = left;
      for (const cell of line) {
        marks.push(...drawCell(cell, x, top));
        x += widthOf(cell);
      }
      return marks;
    },
  }));
}

/** Lines of boxes, each with a label before it. On narrow paper the table goes on underneath. */
export function table(lines: BoxLine[], { left, width, measure }: Column): Row[] {
  const count = lines[0].entries.length;
  const widest = lines.flatMap(({ entries }) => entries).reduce((most, each) => Math.max(most, measure(each ?? '')), 0);
  const narrowest = Math.max(NARROWEST_BOX, ENTRY_SIZE * widest + 2);
  const partCount = Math.ceil(count / Math.max(1, Math.floor((width - LABEL_WIDTH) / narrowest)));
  const perPart = Math.ceil(count / partCount);
  const boxWidth = Math.min(Math.max(1.3 * CELL_WIDTH, narrowest + 6), (width - LABEL_WIDTH) / perPart);
  const drawLine = ({ label, entries, isFaint }: BoxLine, first: number, top: number): Mark[] => {
    const boxes = entries.slice(first, first + perPart).flatMap((entry, at) => {
      if (entry === null) return [];
      const x = left + LABEL_WIDTH + at * boxWidth;
      const box = stroke(path`M${x} ${top}h${boxWidth}v${BOX_HEIGHT}h${-boxWidth}z`, 0.5, { stroke: PENCIL });
      const style = { align: 'middle', color: isFaint ? PENCIL : INK } as const;
      const size = isFaint ? SMALL_SIZE : ENTRY_SIZE;
      return entry === '' ? [box] : [box, text(entry, x + boxWidth / 2, top + 12.5, size, style)];
    });
    return label === '' ? boxes : [text(label, left, top + 12, SMALL_SIZE, { color: PENCIL }), ...boxes];
  };
  const rowOf = (some: BoxLine[], part: number): Row => ({
    height: some.length * BOX_HEIGHT,
    draw: (top: number): Mark[] => some.flatMap((line, at) => drawLine(line, part * perPart, top + at * BOX_HEIGHT)),
  });
  const partRows = (part: number): Row[] => [
    ...blocksOf(lines, UNBROKEN_LINES).map((some) => rowOf(some, part)),
    space(6),
  ];
  return Array.from({ length: partCount }, (_, part) => partRows(part)).flat();
}

// One puzzle's sheet, or its key: the heading, the grid, the list and the blanks for a message.
import { type Mark, type Page, PENCIL, path, stroke } from '@lab/sheet';
import { fillIn } from '../languages/labels';
import type { Puzzle } from '../puzzle';
import { gridBlock, leastCell } from './grid-marks';
import { type ListEntry, listBlock, listHeight, listPages, setList, tightened } from './list-marks';
import { messageBlock } from './message-marks';
import {
  type Area,
  type Block,
  fromStart,
  gap,
  heading,
  inFrom,
  paragraph,
  prose,
  type Style,
  stack,
  typeSize,
} from './style';
import { answersOf, instructionFor, questionsOf, SECRET_SIGN, titleOf, withCommas } from './wording';

export interface Sheet {
  puzzle: Puzzle;
  kind: 'puzzle' | 'key';
  /** Its number in a booklet. */
  number?: number;
}

/** What surrounds a sheet, which differs between a handout and a book. */
export interface Surround {
  /** The area of each of the sheet's pages. They are all one size. */
  areaOf: (page: number) => Area;
  /** What stands above the title. */
  top: Block;
}

const MARGIN = 48;
const LARGE_PRINT_MARGIN = 36;
const GAP = 16;
/** The list's type shrinks before the grid's cells go under this. */
const COMFORTABLE_CELL = 22;
/** The share of the space under the heading that the list may take from the grid. */
const LIST_SHARE = 0.45;
const FOOTER_SIZE = 8;

/** The instruction, with a line for each sentence unless that takes more lines. */
function instructionBlock(puzzle: Puzzle, area: Area, style: Style): Block {
  const sentences = instructionFor(puzzle, style);
  const set = (text: string): Block => paragraph(text, Math.min(11, Math.max(9, area.width / 38)), area, style);
  const [apart, together] = [stack(...sentences.map(set)), set(sentences.join(' '))];
  return together.height < apart.height - 1 ? together : apart;
}

function titleBlock({ puzzle, kind }: Sheet, area: Area, style: Style): Block {
  const title = heading(titleOf(puzzle, style.labels), Math.min(26, area.width / 15), area, style);
  const below = kind === 'key' ? paragraph(style.labels.key, 14, area, style) : instructionBlock(puzzle, area, style);
  return stack(title, gap(3), below, gap(10));
}

/** The line under the list: how many words there are, or what a key's star means. */
function noteFor({ puzzle, kind }: Sheet, { list, labels }: Style): string {
  if (kind === 'key') return puzzle.secret?.length && labels.secret ? `${SECRET_SIGN} ${labels.secret}` : '';
  return list === 'count' ? fillIn(labels.count, puzzle.words.length) : '';
}

/** The list, if it fits under the grid in an area that the two share. */
function listUnderGrid(puzzle: Puzzle, entries: ListEntry[], area: Area, style: Style): Block | undefined {
  if (entries.length === 0) return gap(0);
  const { grid } = puzzle;
  const roomBeside = (cell: number): number => area.height - grid.length * Math.min(cell, area.width / grid[0].length);
  const share = LIST_SHARE * area.height;
  const least = style.isLargePrint ? leastCell(grid, style) : 0;
  const comfortable = roomBeside(Math.max(COMFORTABLE_CELL, least));
  const list = setList(
    entries,
    { ...area, height: Math.min(comfortable, Math.max(share, roomBeside(Infinity))) },
    style,
  );
  if (!style.isLargePrint)
    return listHeight(list) <= Math.max(share, comfortable) ? listBlock(list, area, style) : undefined;
  // Large print cannot shrink, so its lines close up, and at last its words run on as a paragraph.
  const blocks = [list, tightened(list)].map((set) => listBlock(set, area, style));
  if (entries.every(({ marker }) => !marker)) {
    blocks.push(paragraph(withCommas(entries.map(({ text }) => text.replaceAll(' ', '\u00a0'))), 0, area, style));
  }
  return blocks.find(({ height }) => height <= roomBeside(least));
}

/** The pages of a list that does not fit under its grid, each under the puzzle's title. */
function runOverPages(puzzle: Puzzle, entries: ListEntry[], areaOf: Surround['areaOf'], style: Style): Page[] {
  const titleOn = (page: number): Block =>
    stack(heading(titleOf(puzzle, style.labels), 14, areaOf(page), style), gap(10));
  const { height } = titleOn(0);
  const underTitle = (page: number): Area => ({
    ...areaOf(page),
    y: areaOf(page).y + height,
    height: areaOf(page).height - height,
  });
  return listPages(entries, underTitle, style).map((marks, page) =>
    titleOn(page).marksAt(areaOf(page).y).concat(marks),
  );
}

/** The pages of a sheet: one, unless its list runs over. */
export function layOutSheet(sheet: Sheet, { areaOf, top }: Surround, style: Style): Page[] {
  const { puzzle } = sheet;
  const isKey = sheet.kind === 'key';
  const area = areaOf(0);
  const above = stack(top, titleBlock(sheet, area, style));
  const below = stack(
    paragraph(noteFor(sheet, style), isKey ? 11 : 14, area, style),
    messageBlock(puzzle, isKey, area, style),
  );
  const height = area.height - above.height - GAP - below.height;
  const entries = isKey ? answersOf(puzzle, style) : questionsOf(puzzle, style);
  const list = listUnderGrid(puzzle, entries, { ...area, height }, style);
  const grid = gridBlock(puzzle, isKey ? 'color' : 'none', { ...area, height: height - (list?.height ?? 0) }, style);
  const first = stack(above, grid, gap(GAP), list ?? gap(0), below).marksAt(area.y);
  // A key does without a long list that the puzzle's own sheet has already.
  const isRepeat = isKey && style.list === 'words' && !puzzle.secret?.length;
  return list || isRepeat ? [first] : [first, ...runOverPages(puzzle, entries, (page) => areaOf(page + 1), style)];
}

/** The lines for a name and a date. */
function fieldsBlock(area: Area, style: Style): Block {
  const size = typeSize(10, style);
  const field = (label: string, from: number, to: number, y: number): Mark[] => {
    if (label === '') return [];
    const at = (distance: number): number => inFrom(area, distance, style);
    const lineStart = Math.min(to, from + size * (style.measure(label) + 0.6));
    return [
      prose(label, at(from), y, size, { ...fromStart(style), color: PENCIL }),
      stroke(path`M${at(lineStart)} ${y + 2}H${at(to)}`, 0.5, { stroke: PENCIL }),
    ];
  };
  const { name, date } = style.labels;
  const marksAt = (top: number): Mark[] => [
    ...field(name, 0, 0.6 * area.width, top + size),
    ...field(date, 0.64 * area.width, area.width, top + size),
  ];
  return { height: size + GAP, marksAt };
}

/** A sheet to hand out. Its footer has its number, which matches it to its key, and the seed that makes it again. */
export function layOutHandout(sheet: Sheet, style: Style): Page[] {
  const { paper, labels, isLargePrint } = style;
  const margin = Math.min(isLargePrint ? LARGE_PRINT_MARGIN : MARGIN, paper.width / 12);
  const across = { x: margin, y: margin, width: paper.width - 2 * margin, height: 0 };
  const { number } = sheet;
  const { seed } = sheet.puzzle;
  const parts = [number && fillIn(labels.puzzle, number), seed !== undefined && fillIn(labels.seed, seed)];
  const footer = paragraph(parts.filter(Boolean).join(' · '), FOOTER_SIZE, across, style, { color: PENCIL });
  const footerTop = paper.height - 0.6 * margin - Math.max(footer.height, typeSize(FOOTER_SIZE, style));
  const area = { ...across, height: footerTop - 6 - margin };
  const top = sheet.kind === 'key' ? gap(0) : fieldsBlock(area, style);
  return layOutSheet(sheet, { areaOf: () => area, top }, style).map((page) => page.concat(footer.marksAt(footerTop)));
}

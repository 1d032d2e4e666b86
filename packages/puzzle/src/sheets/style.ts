// What the options of a sheet come to once a puzzle and a writer are known.

import { type Mark, type Measure, type Paper, parsePaper, type TextMark, text, wrapText } from '@lab/sheet';
import { ENGLISH_LABELS, type Labels, withOwnLabels } from '../languages/labels';
import { isRightToLeft, languageOf, nameOf } from '../languages/language';
import { TRANSLATIONS } from '../languages/translations';
import type { NoticeOptions, Puzzle } from '../puzzle';
import type { SheetOptions } from './options';

export interface Style extends NoticeOptions {
  paper: Paper;
  labels: Labels;
  list: NonNullable<SheetOptions['list']>;
  isRightToLeft: boolean;
  isLargePrint: boolean;
  /** No type is smaller than this, but for the letters of a grid that would not fit. It is 0 on an ordinary handout. */
  leastSize: number;
  measure: Measure;
}

/** A rectangle on a page. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Something set across an area, whose height is known before its place is. */
export interface Block {
  height: number;
  marksAt(top: number): Mark[];
}

export const INCH = 72;
const LARGE_PRINT_SIZE = 18;
/** The smallest type that print-on-demand services take. */
const BOOK_SIZE = 7;
const LEADING = 1.35;
const MAX_HEADING_LINES = 3;

export function paperOf({ paper = 'a4' }: SheetOptions): Paper {
  return parsePaper(paper);
}

export function labelsOf(puzzle: Puzzle, options: SheetOptions): Labels {
  const language = options.language ?? languageOf(puzzle) ?? 'en';
  if (language !== 'en' && !TRANSLATIONS[language] && Object.keys(options.labels ?? {}).length === 0) {
    options.onNotice?.(`there are no labels in ${nameOf(language)}, so they are in English unless you give your own`);
  }
  return withOwnLabels(TRANSLATIONS[language] ?? ENGLISH_LABELS, options.labels);
}

export function styleOf(puzzle: Puzzle, options: SheetOptions & { book?: boolean }, measure: Measure): Style {
  const usualLeast = options.book ? BOOK_SIZE : 0;
  return {
    paper: paperOf(options),
    labels: labelsOf(puzzle, options),
    list: options.list ?? 'words',
    isRightToLeft: isRightToLeft(options.language ?? languageOf(puzzle)),
    isLargePrint: Boolean(options.largePrint),
    leastSize: options.largePrint ? LARGE_PRINT_SIZE : usualLeast,
    measure,
    onNotice: options.onNotice,
  };
}

/** The size, or the least one that the style allows. */
export function typeSize(size: number, { leastSize }: Style): number {
  return Math.max(size, leastSize);
}

/** The x that lies this far into an area, from the side on which lines start. */
export function inFrom({ x, width }: Area, distance: number, { isRightToLeft }: Style): number {
  return isRightToLeft ? x + width - distance : x + distance;
}

/** Text other than the grid's. A character that the font lacks is left out of it. */
export function prose(content: string, x: number, y: number, size: number, look: Partial<TextMark>): TextMark {
  return text(content, x, y, size, { mayLoseCharacters: true, ...look });
}

/** The alignment of text that starts at its place, and runs the way that the sheet reads. */
export function fromStart({ isRightToLeft }: Style): Partial<TextMark> {
  return { align: isRightToLeft ? 'end' : 'start' };
}

export function gap(height: number): Block {
  return { height, marksAt: (): Mark[] => [] };
}

/** Blocks as one, each under the one before. */
export function stack(...blocks: Block[]): Block {
  const marksAt = (top: number): Mark[] => {
    let bottom = top;
    return blocks.flatMap((block) => {
      bottom += block.height;
      return block.marksAt(bottom - block.height);
    });
  };
  return { height: blocks.reduce((total, { height }) => total + height, 0), marksAt };
}

/** Centred lines. An empty text takes no room. */
export function paragraph(content: string, wanted: number, area: Area, style: Style, look?: Partial<TextMark>): Block {
  const size = typeSize(wanted, style);
  const lines = wrapText(content, area.width / size, style.measure);
  const marksAt = (top: number): Mark[] =>
    lines.map((line, index) =>
      prose(line, area.x + area.width / 2, top + (1 + index * LEADING) * size, size, { align: 'middle', ...look }),
    );
  return { height: lines.length * LEADING * size, marksAt };
}

/** A title, which shrinks by up to a third to keep to one line, and further only to keep to a few. */
export function heading(content: string, largest: number, area: Area, style: Style, look?: Partial<TextMark>): Block {
  const onOneLine = (0.99 * area.width) / style.measure(content);
  const size = Math.min(largest, Math.max(onOneLine, (2 / 3) * largest), 0.8 * MAX_HEADING_LINES * onOneLine);
  return paragraph(content, size, area, style, look);
}

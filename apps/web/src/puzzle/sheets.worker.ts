// Makes sheets and books: their previews and their files.

import { groupDigits, plural, ValueError } from '@lab/core';
import type { PdfOptions } from '@lab/puzzle/pdf';
import { inListOrder } from '@lab/puzzle/ui/files';
import { formatBooklet, formatCsv, formatSvg, type Hunt, LIMITS, newHunt, type Puzzle } from '@lab/puzzle/ui/page';
import { formatTextSheets } from '@lab/puzzle/ui/sheets';
import { type ListTable, parseListTable } from '@lab/puzzle/ui/table';
import { base64 } from '@scure/base';
import { type Checked, checking } from '../jobs/faults';
import { parseFile, readTextFile } from '../jobs/read-file';
import { reportProgress, serve } from '../jobs/serve';
import { fontIn, picturesOf, stemOf } from '../jobs/sheet-files';
import type { MadeFile } from '../ui/save-file';
import { typedNumber } from '../ui/typed-number';
import {
  bookLists,
  bookPuzzles,
  fieldOf,
  type Listeners,
  listOf,
  printOptions,
  readingOf,
  type SheetField,
  sheetPuzzles,
} from './making';
import type { Book, Settings, Sheet } from './state';

export type Part = 'puzzle' | 'key';
export type Format = 'pdf' | 'png' | 'svg' | 'txt' | 'csv' | 'json';

export interface SheetPreview {
  /** None if the grid has too many letters for a browser to draw without a pause. */
  pages: Blob[];
  title: string | undefined;
  summary: string;
  /** Another way to read the list, if that would make sense. */
  otherReading: string | undefined;
  hasThemes: boolean;
}

/** The start of a list's table, and how many rows it has besides. */
export interface TablePreview {
  table: ListTable | undefined;
  more: number;
}

export interface BookPreview {
  puzzle: Puzzle;
  /** Its place in the book, from 0, and how many puzzles the book has. */
  place: number;
  count: number;
  /** The themes of its list, if that has several. */
  themes: string[];
}

const MAX_PREVIEWED_CELLS = 3600;
const MAX_PREVIEWED_ROWS = 5;
const MAX_MASK_MEGABYTES = 2;
/** The part of a PDF's progress that placing the words takes. */
const PLACING = 0.3;

/** Runs a job on the forms, in which a complaint that names no other field is about the list. */
function onForms<Value extends object>(
  form: Sheet | Book,
  settings: Settings,
  job: (listeners: Listeners) => Value | Promise<Value>,
): Promise<Checked<Value, SheetField>> {
  const onProgress = (fraction: number): void => reportProgress(PLACING * fraction);
  return checking(
    { ...form, ...settings },
    (error) => fieldOf(error, settings) ?? ('lists' in form ? 'lists' : 'list'),
    (onNotice) => job({ onNotice, onProgress }),
  );
}

function nameOf({ title }: Puzzle): string {
  return stemOf(title ?? 'Word search');
}

function countOf(sheet: Sheet): number {
  const count = typedNumber(sheet.count, 'count') ?? 0;
  if (count >= 1 && count <= LIMITS.puzzles) return count;
  throw new ValueError(`choose from 1 to ${groupDigits(LIMITS.puzzles)} sheets`, { option: 'count' });
}

async function pdfOf(puzzles: Puzzle[], options: PdfOptions, isCover: boolean = false): Promise<Uint8Array> {
  const { formatCover, formatPdf } = await import('@lab/puzzle/pdf');
  return (isCover ? formatCover : formatPdf)(puzzles, {
    ...options,
    onProgress: (fraction) => reportProgress(PLACING + (1 - PLACING) * fraction),
  });
}

export const jobs = {
  previewSheet: (sheet: Sheet, settings: Settings, part: Part): Promise<Checked<SheetPreview, SheetField>> =>
    onForms(sheet, settings, async ({ onNotice }) => {
      const [puzzle] = await sheetPuzzles(sheet, settings, 1, { onNotice, onProgress: reportProgress });
      const { grid, words, title } = puzzle;
      const svg = formatSvg(puzzle, { ...printOptions(settings), part, onNotice });
      const { otherReading, themes } = listOf(sheet, { onNotice });
      return {
        pages: grid.length * grid[0].length <= MAX_PREVIEWED_CELLS ? picturesOf(svg) : [],
        title,
        summary: `${plural(words.length, 'word')} in ${grid[0].length}×${grid.length}`,
        otherReading,
        hasThemes: themes !== undefined,
      };
    }),

  previewTable: (list: string, readAs: string): Promise<Checked<TablePreview, 'list'>> =>
    checking(
      { list },
      () => 'list',
      () => {
        const table = parseListTable(list, readingOf(readAs));
        const rows = table?.rows.slice(0, MAX_PREVIEWED_ROWS) ?? [];
        return { table: table && { ...table, rows }, more: (table?.rows.length ?? 0) - rows.length };
      },
    ),

  /** One sheet in any format. A picture shows the part that is named. */
  saveSheet: (
    sheet: Sheet,
    settings: Settings,
    format: Format,
    part: Part,
    font?: File,
  ): Promise<Checked<MadeFile, SheetField>> =>
    onForms(sheet, settings, async (listeners) => {
      const [puzzle] = await sheetPuzzles(sheet, settings, 1, listeners);
      const options = { ...printOptions(settings), onNotice: listeners.onNotice, font: await fontIn(font) };
      const name = `${nameOf(puzzle)}${part === 'key' && /png|svg|csv/.test(format) ? ' key' : ''}.${format}`;
      if (format === 'pdf')
        return { name, content: await pdfOf([puzzle], { ...options, part: sheet.withKey ? 'both' : 'puzzle' }) };
      if (format === 'svg') return { name, content: formatSvg(puzzle, { ...options, part }) };
      if (format === 'png')
        return { name, content: await (await import('@lab/puzzle/png')).formatPng(puzzle, { ...options, part }) };
      if (format === 'csv') return { name, content: formatCsv(puzzle, { ...options, part }) };
      if (format === 'txt' && options.list !== 'words') return { name, content: formatTextSheets([puzzle], options) };
      return {
        name,
        content: formatBooklet([inListOrder(puzzle, options)], { format: format === 'txt' ? 'text' : format }),
      };
    }),

  saveClassSet: (sheet: Sheet, settings: Settings, font?: File): Promise<Checked<MadeFile, SheetField>> =>
    onForms(sheet, settings, async (listeners) => {
      const puzzles = await sheetPuzzles(sheet, settings, countOf(sheet), listeners);
      const options = { ...printOptions(settings), onNotice: listeners.onNotice, font: await fontIn(font) };
      const content = await pdfOf(puzzles, { ...options, part: sheet.withKey ? 'both' : 'puzzle' });
      return { name: `${nameOf(puzzles[0])} class set.pdf`, content };
    }),

  /** The puzzle of one theme of a list. `order` has the indices of the book's lists, up to and with that one. */
  previewBook: (book: Book, order: number[], theme: number): Promise<Checked<BookPreview, SheetField>> =>
    onForms(book, book.settings, async ({ onNotice }) => {
      const lists = bookLists(book, { onNotice });
      const puzzles = await bookPuzzles(lists, book.settings, { onNotice, onProgress: reportProgress });
      const themes = lists[order[order.length - 1]].themes?.map(({ title }) => title) ?? [];
      const before = order.slice(0, -1).reduce((total, index) => total + (lists[index].themes?.length ?? 1), 0);
      const place = before + (theme < themes.length ? theme : 0);
      return { puzzle: puzzles[place], place, count: puzzles.length, themes };
    }),

  saveBook: (book: Book, part: 'book' | 'cover', font?: File): Promise<Checked<MadeFile, SheetField>> =>
    onForms(book, book.settings, async (listeners) => {
      const { settings, subtitle, author, instructions } = book;
      const lists = bookLists(book, listeners);
      const title = book.title.trim() || (lists.length === 1 && lists[0].themes && lists[0].title) || '';
      const options = {
        ...printOptions(settings),
        ...{ book: true, title, subtitle, author, instructions },
        copyright: book.copyright.trim() || undefined,
        solutions: Number(book.solutions) || undefined,
        font: await fontIn(font),
        onNotice: listeners.onNotice,
      };
      const content = await pdfOf(await bookPuzzles(lists, settings, listeners), options, part === 'cover');
      return { name: `${stemOf(title || 'Word search book')}${part === 'cover' ? ' cover' : ''}.pdf`, content };
    }),

  /** The sheet as one solves it on a screen. */
  async hunt(sheet: Sheet, settings: Settings): Promise<Hunt> {
    const [puzzle] = await sheetPuzzles(sheet, settings, 1, { onNotice() {}, onProgress: reportProgress });
    return newHunt(puzzle, printOptions(settings));
  },

  openTexts: (files: File[]): Promise<string[]> => Promise.all(files.map(readTextFile)),

  /** The file in base64, if it holds a shape. */
  async openMask(file: File): Promise<string> {
    const { parseMask } = await import('@lab/puzzle/ui/mask');
    return parseFile(file, MAX_MASK_MEGABYTES, (bytes) => parseMask(bytes) && base64.encode(bytes));
  },
};

serve(jobs);

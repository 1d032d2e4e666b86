import { ValueError, type Work, type WorkOptions } from '@lab/core';
import { flag, oneOf, optionsParser, text } from '@lab/core/options';
import { type Printer, tidy } from '@lab/sheet';
import { writePdf } from '@lab/sheet/print';
import * as v from 'valibot';
import { WORK_OPTIONS } from '../arguments';
import type { Puzzle } from '../puzzle';
import { drawBook } from './book';
import { withKey } from './key';
import { layOutHandout, type Sheet } from './layout';
import { FONT_OPTIONS, SHEET_OPTIONS, type SheetOptions } from './options';
import { labelsOf, paperOf, type Style, styleOf } from './style';
import { titleOf } from './wording';

/** The options of `formatPdf`. */
export interface PdfOptions extends SheetOptions, WorkOptions {
  /** Which sheets to make: both, unless given, with the keys after all the puzzles. */
  part?: 'puzzle' | 'key' | 'both';
  /** A `.ttf`, `.otf` or `.ttc` file, for scripts that the built-in font lacks. */
  font?: Uint8Array;
  /** Makes a book, with page numbers, mirrored margins and the solutions at the back. */
  book?: boolean;
  /** A book's title, which gets a page of its own. */
  title?: string;
  /** How many of a book's solutions share a page: 1, 2, 4 or 6. It is 4 unless given, and 1 in large print. */
  solutions?: number;
}

const parseOptions = optionsParser<PdfOptions>({
  ...SHEET_OPTIONS,
  ...WORK_OPTIONS,
  ...FONT_OPTIONS,
  part: oneOf(['puzzle', 'key', 'both']),
  book: flag,
  title: text,
  solutions: v.picklist([1, 2, 4, 6], '1, 2, 4 or 6'),
});
/** The kinds of sheet that each `part` asks for, in the order in which they are printed. */
const KINDS: Readonly<Record<string, Sheet['kind'][]>> = { puzzle: ['puzzle'], key: ['key'], both: ['puzzle', 'key'] };

function* drawHandouts(sheets: Sheet[], styleFor: (puzzle: Puzzle) => Style, { addPage }: Printer): Work<void> {
  for (const [index, sheet] of sheets.entries()) {
    for (const page of layOutHandout(sheet, styleFor(sheet.puzzle))) addPage(page);
    yield (index + 1) / sheets.length;
  }
}

/** A puzzle, a booklet or a book, ready to print. The same puzzles give the same bytes. */
export async function formatPdf(puzzles: Puzzle | readonly Puzzle[], options: PdfOptions = {}): Promise<Uint8Array> {
  const given = parseOptions(options);
  const booklet = [puzzles].flat().map((puzzle) => withKey(puzzle, given));
  if (booklet.length === 0) throw new ValueError('a booklet needs at least one puzzle');
  const kinds = KINDS[given.part ?? 'both'];
  const solutionsPerPage = given.solutions ?? (given.largePrint ? 1 : 4);
  const title = given.book ? tidy(given.title ?? '') : '';

  function draw(printer: Printer): Work<void> {
    const styleFor = (puzzle: Puzzle): Style => styleOf(puzzle, given, printer.measure);
    if (given.book) return drawBook({ puzzles: booklet, title, kinds, solutionsPerPage }, styleFor, printer);
    const sheets = kinds.flatMap((kind) =>
      booklet.map((puzzle, index) => ({ puzzle, kind, number: booklet.length > 1 ? index + 1 : undefined })),
    );
    return drawHandouts(sheets, styleFor, printer);
  }

  const labels = labelsOf(booklet[0], given);
  const name = given.book ? title || labels.title : titleOf(booklet[0], labels);
  return writePdf(draw, { ...given, paper: paperOf(given), title: name });
}

import { ValueError, type Work, type WorkOptions } from '@lab/core';
import { flag, oneOf, optionsParser, text, WORK_OPTIONS } from '@lab/core/options';
import { type Printer, tidy } from '@lab/sheet';
import { writePdf } from '@lab/sheet/print';
import * as v from 'valibot';
import type { Puzzle } from '../puzzle';
import { type Book, drawBook, paginate } from './book';
import { layOutCover } from './cover';
import { withKey } from './key';
import { layOutHandout, type Sheet } from './layout';
import { FONT_OPTIONS, SHEET_OPTIONS, type SheetOptions } from './options';
import { labelsOf, paperOf, type Style, styleOf } from './style';
import { titleOf } from './wording';

/** The options of `formatPdf` and `formatCover`. */
export interface PdfOptions extends SheetOptions, WorkOptions {
  /** Which sheets to make: both, unless given, with the keys after all the puzzles. */
  part?: 'puzzle' | 'key' | 'both';
  /** A `.ttf`, `.otf` or `.ttc` file, for scripts that the built-in font lacks. */
  font?: Uint8Array;
  /** Makes a book, with page numbers, mirrored margins and the solutions at the back. */
  book?: boolean;
  /** A book's title, which gets a page of its own. */
  title?: string;
  /** It stands under a book's title. */
  subtitle?: string;
  /** A book's author, who is named on the title page and on a copyright page. */
  author?: string;
  /** The lines of the copyright page. Unless given, they claim this year's copyright for the author, if there is one. */
  copyright?: string;
  /** Gives a book a page of instructions. */
  instructions?: boolean;
  /** How many of a book's solutions share a page: 1, 2, 4 or 6. Unless given, as many as fit in 7 points, up to 4. */
  solutions?: number;
}

const parseOptions = optionsParser<PdfOptions>({
  ...SHEET_OPTIONS,
  ...WORK_OPTIONS,
  ...FONT_OPTIONS,
  part: oneOf(['puzzle', 'key', 'both']),
  book: flag,
  title: text,
  subtitle: text,
  author: text,
  copyright: text,
  instructions: flag,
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

function bookOf(puzzles: Puzzle | readonly Puzzle[], options: PdfOptions): Book {
  const booklet = [puzzles].flat().map((puzzle) => withKey(puzzle, options));
  if (booklet.length === 0) throw new ValueError('a booklet needs at least one puzzle');
  const [title, subtitle, author] = [options.title, options.subtitle, options.author].map((given) => tidy(given ?? ''));
  const claim = author && `© ${new Date().getFullYear()} ${author}\n${labelsOf(booklet[0], options).rights}`;
  return {
    puzzles: booklet,
    title,
    subtitle,
    author,
    copyright: (options.copyright ?? claim).split('\n').map(tidy).filter(Boolean),
    hasInstructions: Boolean(options.instructions),
    kinds: KINDS[options.part ?? 'both'],
    solutionsPerPage: options.solutions ?? (options.largePrint ? 1 : undefined),
  };
}

/** A puzzle, a booklet or a book, ready to print. The same puzzles give the same bytes, but for a copyright's year. */
export async function formatPdf(puzzles: Puzzle | readonly Puzzle[], options: PdfOptions = {}): Promise<Uint8Array> {
  const given = parseOptions(options);
  const book = bookOf(puzzles, given);
  const { puzzles: booklet, kinds } = book;

  function draw(printer: Printer): Work<void> {
    const styleFor = (puzzle: Puzzle): Style => styleOf(puzzle, given, printer.measure);
    if (given.book) return drawBook(book, styleFor, printer);
    const sheets = kinds.flatMap((kind) =>
      booklet.map((puzzle, index) => ({ puzzle, kind, number: booklet.length > 1 ? index + 1 : undefined })),
    );
    return drawHandouts(sheets, styleFor, printer);
  }

  const labels = labelsOf(booklet[0], given);
  const name = given.book ? book.title || labels.title : titleOf(booklet[0], labels);
  return writePdf(draw, { ...given, paper: paperOf(given), title: name });
}

/** The cover of the book that `formatPdf` makes with the same puzzles and options: back, spine and front on one sheet. */
export async function formatCover(puzzles: Puzzle | readonly Puzzle[], options: PdfOptions = {}): Promise<Uint8Array> {
  const given = { ...parseOptions(options), book: true };
  const book = bookOf(puzzles, given);

  function* draw({ measure, addPage }: Printer): Work<void> {
    const { pages } = yield* paginate(book, (puzzle) => styleOf(puzzle, given, measure));
    addPage(...layOutCover(book, pages, styleOf(book.puzzles[0], { ...given, largePrint: false }, measure)));
  }

  return writePdf(draw, {
    ...given,
    paper: paperOf(given),
    title: book.title || labelsOf(book.puzzles[0], given).title,
  });
}

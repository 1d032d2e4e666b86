// A book: its front matter, a puzzle on each page, and the solutions at the back.
import type { Work } from '@lab/core';
import { type Page, PENCIL, type Printer } from '@lab/sheet';
import { fillIn } from '../languages/labels';
import type { Puzzle } from '../puzzle';
import { copyrightPage, type Imprint, instructionsPage, titlePage } from './front-matter';
import { layOutSheet, type Sheet } from './layout';
import { type Solved, solutionsPage, solutionsThatFit } from './solutions';
import { type Area, INCH, paragraph, prose, type Style, typeSize } from './style';

export interface Book extends Imprint {
  puzzles: Puzzle[];
  hasInstructions: boolean;
  /** Whether the puzzles are to be printed, their solutions, or both. */
  kinds: Sheet['kind'][];
  /** Without it, there are as many as fit. */
  solutionsPerPage?: number;
}

/** The thinnest line that print-on-demand services take. */
const THINNEST_LINE = 0.75;
const OUTER_MARGIN = 0.5 * INCH;
const TOP_MARGIN = 0.55 * INCH;
/** From the foot of the page to the baseline of its number. */
const NUMBER_HEIGHT = 0.5 * INCH;
const NUMBER_SIZE = 9;
/**
 * The inner margin for a book of up to so many pages. It grows in the steps that print-on-demand printers ask for,
 * since a thick book opens less flat, and keeps a quarter of an inch clear of their usual least.
 */
const INNER_MARGINS: [pages: number, margin: number][] = [
  [150, 0.625 * INCH],
  [300, 0.75 * INCH],
  [500, 0.875 * INCH],
  [700, INCH],
  [Infinity, 1.125 * INCH],
];

/** The pages of a book with one inner margin. They are numbered from 1, and an odd one is the front of its leaf. */
class Leaves {
  readonly #inner: number;
  readonly #style: Style;

  constructor(inner: number, style: Style) {
    this.#inner = inner;
    this.#style = style;
  }

  areaOf(page: number): Area {
    const { paper, isRightToLeft } = this.#style;
    // A book that reads from right to left has its spine on the right of each front.
    const isSpineOnLeft = (page % 2 === 1) !== isRightToLeft;
    const bottom = paper.height - NUMBER_HEIGHT - 2 * typeSize(NUMBER_SIZE, this.#style);
    const width = paper.width - this.#inner - OUTER_MARGIN;
    return { x: isSpineOnLeft ? this.#inner : OUTER_MARGIN, y: TOP_MARGIN, width, height: bottom - TOP_MARGIN };
  }

  numbered(marks: Page, page: number): Page {
    const { x, width } = this.areaOf(page);
    const [y, size] = [this.#style.paper.height - NUMBER_HEIGHT, typeSize(NUMBER_SIZE, this.#style)];
    const printable = marks.map((mark) =>
      mark.kind === 'path' ? { ...mark, width: Math.max(THINNEST_LINE, mark.width) } : mark,
    );
    return printable.concat(prose(String(page), x + width / 2, y, size, { align: 'middle' }));
  }

  /** A puzzle's pages, from `firstPage` on. It may have a language of its own, and so has its own style. */
  puzzlePages(puzzle: Puzzle, number: number, firstPage: number, style: Style): Page[] {
    const areaOf = (page: number): Area => this.areaOf(firstPage + page);
    const top = paragraph(fillIn(style.labels.puzzle, number), 10, areaOf(0), style, { color: PENCIL });
    return layOutSheet({ puzzle, kind: 'puzzle' }, { areaOf, top }, style);
  }
}

type StyleFor = (puzzle: Puzzle) => Style;

/** Where everything falls. */
interface Plan {
  leaves: Leaves;
  solved: Solved[];
  solutionsPerPage: number;
  /** The last page before the solutions, and the last of all. */
  lastPuzzlePage: number;
  pages: number;
}

/** The title is on the first front, the copyright on its back, and the instructions on the next front. */
const [TITLE_PAGE, COPYRIGHT_PAGE, INSTRUCTIONS_PAGE] = [1, 2, 3];

function frontPagesOf({ title, subtitle, author, copyright, hasInstructions }: Book): number {
  if (hasInstructions) return INSTRUCTIONS_PAGE;
  if (copyright.length > 0) return COPYRIGHT_PAGE;
  return title || subtitle || author ? TITLE_PAGE : 0;
}

/** A wider inner margin may make a list run over, so each is tried in turn, narrowest first. */
export function* paginate(book: Book, styleFor: StyleFor): Work<Plan> {
  const style = styleFor(book.puzzles[0]);
  let pages = book.puzzles.length;
  for (;;) {
    const [mostPages, inner] = INNER_MARGINS.find(([most]) => pages <= most) as [number, number];
    const leaves = new Leaves(inner, style);
    const solved: Solved[] = [];
    let last = frontPagesOf(book);
    for (const [index, puzzle] of book.puzzles.entries()) {
      const { length } = leaves.puzzlePages(puzzle, index + 1, last + 1, { ...styleFor(puzzle), onNotice: undefined });
      // A list that runs over faces its grid, which therefore goes on a back. Otherwise the first puzzle goes on a front.
      const isOnFront = last % 2 === 0;
      if (length > 1 ? isOnFront : index === 0 && !isOnFront) last++;
      solved.push({ puzzle, number: index + 1, page: last + 1 });
      last += length;
      yield 0;
    }
    const solutionsPerPage = book.solutionsPerPage ?? solutionsThatFit(solved, leaves.areaOf(1), style);
    pages = last + (book.kinds.includes('key') ? Math.ceil(solved.length / solutionsPerPage) : 0);
    if (pages <= mostPages) return { leaves, solved, solutionsPerPage, lastPuzzlePage: last, pages };
  }
}

/** A page that holds no puzzle. One that is passed over is blank, but a book does not open on a blank one. */
function otherPage(page: number, book: Book, { leaves, lastPuzzlePage, pages }: Plan, style: Style): Page {
  const area = leaves.areaOf(page);
  if (page === TITLE_PAGE) return titlePage(book, area, style);
  if (page === COPYRIGHT_PAGE && book.copyright.length > 0) return copyrightPage(book, area, style);
  if (page !== INSTRUCTIONS_PAGE || !book.hasInstructions) return [];
  const solutionsAt = pages > lastPuzzlePage ? lastPuzzlePage + 1 : undefined;
  return leaves.numbered(instructionsPage(book.puzzles, solutionsAt, area, style), page);
}

export function* drawBook(book: Book, styleFor: StyleFor, { addPage }: Printer): Work<void> {
  const { kinds } = book;
  const plan = yield* paginate(book, styleFor);
  const { leaves, solved, solutionsPerPage } = plan;
  // Solutions in a file of their own are numbered from 1.
  let next = 1;
  for (const { puzzle, number, page: firstPage } of kinds.includes('puzzle') ? solved : []) {
    for (; next < firstPage; next++) addPage(otherPage(next, book, plan, styleFor(puzzle)));
    const own = leaves.puzzlePages(puzzle, number, firstPage, styleFor(puzzle));
    for (const marks of own) addPage(leaves.numbered(marks, next++));
    yield number / solved.length / kinds.length;
  }
  if (!kinds.includes('key')) return;
  for (let start = 0; start < solved.length; start += solutionsPerPage) {
    const some = solved.slice(start, start + solutionsPerPage);
    const marks = solutionsPage(some, solutionsPerPage, leaves.areaOf(next), styleFor(some[0].puzzle));
    addPage(leaves.numbered(marks, next++));
    yield 1 - (1 - start / solved.length) / kinds.length;
  }
}

import { checkArgument, type Work } from '@lab/core';
import { text as anyText, flag, oneOf, optionsParser, satisfying } from '@lab/core/options';
import { type Draw, type Mark, type Paper, PENCIL, type Printer, parsePaper, text, tidy } from '@lab/sheet';
import { LANGUAGE_CODES, type LanguageCode } from '../language/model';
import { languageName, usualFrequencies } from '../languages/list';
import { type Column, paragraph, type Row, space } from './rows';
import { answerSection, instructionFor, puzzleSection } from './sections';
import type { Worksheet } from './worksheet';

/** The margin is this share of the paper's shorter side. */
const MARGIN_SHARE = 0.075;
const SECTION_GAP = 20;
const MAX_TITLE_LENGTH = 200;
const PARTS = ['puzzles', 'answers', 'both'] as const;

/** How a worksheet is printed. */
export interface LayoutOptions {
  /** `Cryptograms` if absent. */
  title?: string;
  /** A name such as `a4`, which is the default, or `letter`, or a size such as `6x9in`. */
  paper?: string;
  /** Adds how often each symbol occurs, and which letters are the commonest in the language. */
  frequencies?: boolean;
  /** The language of those letters; `en` if absent. */
  language?: LanguageCode;
  /** `both` if absent. The answers then follow the puzzles, on pages of their own. */
  part?: (typeof PARTS)[number];
}

const parseOptions = optionsParser<LayoutOptions>({
  title: satisfying(
    (title) => typeof title === 'string' && tidy(title).length <= MAX_TITLE_LENGTH,
    `a string of up to ${MAX_TITLE_LENGTH} characters`,
  ),
  paper: anyText,
  frequencies: flag,
  language: oneOf(LANGUAGE_CODES),
  part: oneOf(PARTS),
});

/** A worksheet that is ready for a writer. */
export interface Layout {
  draw: Draw;
  paper: Paper;
  title: string;
}

/** Stacks rows onto pages, and numbers the pages. */
class Pages {
  readonly #paper: Paper;
  readonly #margin: number;
  readonly #printer: Printer;
  #marks: Mark[] = [];
  #top: number;
  #sectionCount: number = 0;
  #pageCount: number = 0;

  constructor(paper: Paper, margin: number, printer: Printer) {
    this.#paper = paper;
    this.#margin = margin;
    this.#printer = printer;
    this.#top = margin;
  }

  addRows(rows: Row[]): void {
    for (const row of rows) {
      if (!this.#hasRoomFor(row.height)) this.endPage();
      this.#marks.push(...row.draw(this.#top));
      this.#top += row.height;
    }
  }

  /** Keeps some rows on one page, unless they are the first on it and still too many. */
  addSection(rows: Row[]): void {
    const height = rows.reduce((sum, row) => sum + row.height, SECTION_GAP);
    if (this.#sectionCount > 0 && !this.#hasRoomFor(height)) this.endPage();
    else this.#top += SECTION_GAP;
    this.addRows(rows);
    this.#sectionCount++;
  }

  endPage(): void {
    const { width, height } = this.#paper;
    this.#pageCount++;
    const number = text(String(this.#pageCount), width / 2, height - this.#margin / 2, 8, {
      align: 'middle',
      color: PENCIL,
    });
    this.#printer.addPage([...this.#marks, number]);
    this.#marks = [];
    this.#top = this.#margin;
    this.#sectionCount = 0;
  }

  #hasRoomFor(height: number): boolean {
    return this.#top + height <= this.#paper.height - this.#margin;
  }
}

function commonestLetters(language: LanguageCode): string {
  const commonest = usualFrequencies(language).slice(0, 10);
  const shares = commonest.map(({ letter, share }) => `${letter.toUpperCase()}\u00a0${Math.round(100 * share)}%`);
  return `The commonest letters in ${languageName(language)}: ${shares.join(', ')}.`;
}

export function layOut(worksheet: Worksheet, given: LayoutOptions): Layout {
  const options = parseOptions(given);
  const puzzles = worksheet?.puzzles;
  checkArgument(Array.isArray(puzzles) && puzzles.length > 0, 'the worksheet', 'what makeWorksheet gives', worksheet);
  const { frequencies = false, language = 'en', part = 'both' } = options;
  const paper = parsePaper(options.paper ?? 'a4');
  const title = tidy(options.title ?? 'Cryptograms');
  const isTest = worksheet.isTest === true;
  const total = puzzles.reduce((sum, { points = 0 }) => sum + points, 0);
  const worth = total > 0 ? [`Points in all: ${Number(total.toFixed(2))}.`] : [];
  const notes = [
    ...(isTest ? worth : new Set(puzzles.map(instructionFor))),
    ...(frequencies ? [commonestLetters(language)] : []),
  ];
  const margin = MARGIN_SHARE * Math.min(paper.width, paper.height);

  function* draw(printer: Printer): Work<void> {
    const column: Column = { left: margin, width: paper.width - 2 * margin, measure: printer.measure };
    const parts = part === 'both' ? (['puzzles', 'answers'] as const) : [part];
    for (const [partsDone, each] of parts.entries()) {
      const pages = new Pages(paper, margin, printer);
      if (each === 'answers') {
        pages.addRows(paragraph(title === '' ? 'Answers' : `${title}: answers`, column, 20));
      } else {
        pages.addRows([...paragraph(`Name: ${'_'.repeat(30)}`, column, 10, PENCIL), space(10)]);
        pages.addRows([...paragraph(title, column, 20), ...notes.flatMap((note) => paragraph(note, column, 10))]);
      }
      for (const [index, puzzle] of puzzles.entries()) {
        const number = index + 1;
        const section = each === 'answers' ? answerSection : puzzleSection;
        pages.addSection(section(puzzle, number, { column, isTest, showsCounts: frequencies }));
        yield (partsDone + number / puzzles.length) / parts.length;
      }
      pages.endPage();
    }
  }
  return { draw, paper, title };
}

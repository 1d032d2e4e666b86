// A paperback's cover: the back, the spine and the front on one sheet.
import { Random } from '@lab/core';
import { type Mark, type Page, type Paper, path, stroke } from '@lab/sheet';
import { generatePuzzle } from '../generator/generate';
import type { Puzzle } from '../puzzle';
import type { Book } from './book';
import { gridBlock } from './grid-marks';
import { type Area, type Block, gap, heading, INCH, paragraph, prose, type Style, stack } from './style';
import { titleOf } from './wording';

/** How far the colour runs past each cut edge. */
const BLEED = 0.125 * INCH;
/** The thickness that a page of white paper adds to the spine. */
const PAGE_THICKNESS = 0.002252 * INCH;
/** Folds and cuts may be a little off, so type keeps this far from those of the spine, and of the front and back. */
const SPINE_MARGIN = 0.0625 * INCH;
const MARGIN = 0.5 * INCH;
/** The foot of the back stays empty for the printer's barcode. */
const BARCODE_HEIGHT = 1.2 * INCH;
const LARGEST_SPINE_SIZE = 16;
/** Print-on-demand services bind no thinner book. */
const FEWEST_PAGES = 24;
const MAX_TITLE_WORDS = 6;
const MAX_THEMES_SHOWN = 24;

const GROUND = '#14505c';
const WHITE = '#ffffff';
const ACCENT = '#ffd166';

function panel({ x, y, width, height }: Area, fill: string): Mark {
  return stroke(path`M${x} ${y}h${width}v${height}h${-width}Z`, 1, { stroke: fill, fill });
}

/** A small solved puzzle of the title's own words, so that the cover gives no answer away. */
function emblemOf({ title, puzzles: [{ language }] }: Book, { labels }: Style): Puzzle {
  const wordsOf = (text: string): string[] => text.match(/(?<![\p{L}\p{M}])[\p{L}\p{M}]{3,12}(?![\p{L}\p{M}])/gu) ?? [];
  const words = [title, labels.title, 'ABC'].map(wordsOf).find(({ length }) => length > 0) ?? [];
  return generatePuzzle(words.slice(0, MAX_TITLE_WORDS), { language, level: 'medium' }, new Random(1));
}

function front(book: Book, area: Area, style: Style): Page {
  const { x, y, width, height } = area;
  const top = stack(
    gap(height / 30),
    heading(book.title || style.labels.title, width / 7.5, area, style, { color: WHITE }),
    gap(6),
    heading(book.subtitle, width / 17, area, style, { color: ACCENT }),
  );
  const foot = heading(book.author, width / 16, area, style, { color: WHITE });
  const texts = [...top.marksAt(y), ...foot.marksAt(y + height - foot.height)];
  const room = height - top.height - foot.height;
  const side = Math.min(0.86 * width, 0.84 * room);
  if (side < 2 * INCH) return texts;
  const card = { x: x + (width - side) / 2, y: y + top.height + (room - side) / 2, width: side, height: side };
  const inside = { ...card, x: card.x + 0.04 * side, width: 0.92 * side, height: 0.92 * side };
  const grid = gridBlock(emblemOf(book, style), 'color', inside, { ...style, isLargePrint: false }, Infinity);
  return [panel(card, WHITE), ...grid.marksAt(card.y + (side - grid.height) / 2), ...texts];
}

/** The title, what the solver is to do, and as many of the puzzles' titles as there is room for. */
function back(book: Book, area: Area, style: Style): Page {
  const { labels } = style;
  const size = Math.min(15, area.width / 27);
  const titles = [...new Set(book.puzzles.map((puzzle) => titleOf(puzzle, labels).replaceAll(' ', '\u00a0')))];
  const blockWith = (count: number): Block => {
    const shown = [...titles.slice(0, count), ...(count < titles.length ? ['…'] : [])];
    return stack(
      heading(book.title || labels.title, area.width / 12, area, style, { color: WHITE }),
      heading(book.subtitle, area.width / 22, area, style, { color: ACCENT }),
      gap(2 * size),
      paragraph(titles.length > 1 ? shown.join('\u00a0· ') : '', size, area, style, { color: WHITE }),
    );
  };
  const room = area.height - BARCODE_HEIGHT;
  let count = Math.min(MAX_THEMES_SHOWN, titles.length);
  while (count > 0 && blockWith(count).height > room) count--;
  const block = blockWith(count);
  return block.marksAt(area.y + Math.max(0, room - block.height) / 3);
}

/** The title and the author, reading downwards, if the spine is thick enough for the smallest type. */
function spine({ title, author }: Book, { x, y, width, height }: Area, style: Style): Page {
  const wording = [title || style.labels.title, author].filter(Boolean).join('  ·  ');
  const size = Math.min(LARGEST_SPINE_SIZE, width - 2 * SPINE_MARGIN, height / style.measure(wording));
  if (size < style.leastSize) return [];
  // The middle of a line lies about a quarter of its size above the baseline.
  const baseline = x + width / 2 - 0.26 * size;
  return [prose(wording, baseline, y + height / 2, size, { align: 'middle', color: WHITE, isTurned: true })];
}

/** The cover of a book of so many pages, and the sheet that it needs. */
export function layOutCover(book: Book, pages: number, style: Style): [Page, Paper] {
  const { width, height } = style.paper;
  if (pages < FEWEST_PAGES) {
    style.onNotice?.(`the book has ${pages} of the ${FEWEST_PAGES} pages that print-on-demand services ask for`);
  }
  // A leaf has two pages, even if the last is blank.
  const thickness = (pages + (pages % 2)) * PAGE_THICKNESS;
  const paper = { width: 2 * (BLEED + width) + thickness, height: 2 * BLEED + height };
  const left = { x: BLEED + MARGIN, y: BLEED + MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN };
  const right = { ...left, x: left.x + width + thickness };
  const marks = [
    panel({ x: 0, y: 0, ...paper }, GROUND),
    ...back(book, style.isRightToLeft ? right : left, style),
    ...spine(book, { ...left, x: BLEED + width, width: thickness }, style),
    ...front(book, style.isRightToLeft ? left : right, style),
  ];
  return [marks, paper];
}

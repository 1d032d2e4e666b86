// The pages at the back of a book, with several solutions on each.
import { type Page, PENCIL, tidy } from '@lab/sheet';
import { fillIn } from '../languages/labels';
import { type Puzzle, quoteAll } from '../puzzle';
import { fitsIn, gridBlock } from './grid-marks';
import { type Area, type Block, gap, heading, inFrom, paragraph, type Style, stack } from './style';
import { answersOf, SECRET_SIGN, titleOf, withCommas } from './wording';

export interface Solved {
  puzzle: Puzzle;
  number: number;
  /** The page that the puzzle is on. */
  page: number;
}

/** For each number of solutions on a page, how many stand along the page's shorter side. */
const SOLUTIONS_ABREAST: Readonly<Record<string, number>> = { 1: 1, 2: 1, 4: 2, 6: 2 };

const GAP = 14;
const NOTE_SIZES: number[] = [8, 7];
/** The share of a solution's room that the notes under it may take. */
const NOTES_SHARE = 0.35;

/** What the puzzle's own page kept back: its answers if it had clues or a count, its secret words and its message. */
function notesFor(puzzle: Puzzle, style: Style): string[] {
  const shown = answersOf(puzzle, style).filter(({ marker }) => style.list !== 'words' || marker === SECRET_SIGN);
  const answers = shown.map(({ text, marker }) => (marker ? `${marker}\u00a0${text}` : text));
  return [withCommas(answers), tidy(puzzle.message || '')];
}

/** The notes, if they have room. */
function notesBlock(puzzle: Puzzle, slot: Area, style: Style): Block | undefined {
  const notes = notesFor(puzzle, style);
  for (const size of NOTE_SIZES) {
    const block = stack(gap(3), ...notes.map((note) => paragraph(note, size, slot, style)));
    if (block.height <= NOTES_SHARE * slot.height) return block;
  }
  return undefined;
}

function captionBlock({ puzzle, number, page }: Solved, slot: Area, style: Style): Block {
  const { labels } = style;
  const where = [fillIn(labels.puzzle, number), fillIn(labels.page, page)].filter(Boolean).join(' · ');
  const size = Math.min(14, Math.max(9, slot.width / 16));
  return stack(
    heading(titleOf(puzzle, labels), size, slot, style),
    paragraph(where, 0.8 * size, slot, style, { color: PENCIL }),
    gap(3),
  );
}

/** What stands above and below a solution, and the room that they leave for its grid. */
function partsOf(solved: Solved, slot: Area, style: Style): { caption: Block; notes?: Block; room: Area } {
  const [caption, notes] = [captionBlock(solved, slot, style), notesBlock(solved.puzzle, slot, style)];
  return { caption, notes, room: { ...slot, height: slot.height - caption.height - (notes?.height ?? 0) } };
}

function titleBlock(area: Area, style: Style): Block {
  return stack(heading(style.labels.solutions, 18, area, style), gap(GAP / 2));
}

/** The place of one of a page's solutions. */
function slotOf(index: number, perPage: number, area: Area, style: Style): Area {
  const top = titleBlock(area, style).height;
  const abreast = SOLUTIONS_ABREAST[perPage];
  const columns = area.width > area.height ? perPage / abreast : abreast;
  const width = (area.width + GAP) / columns - GAP;
  const height = (area.height - top + GAP) / (perPage / columns) - GAP;
  const start = (index % columns) * (width + GAP);
  const x = Math.min(inFrom(area, start, style), inFrom(area, start + width, style));
  return { x, y: area.y + top + Math.floor(index / columns) * (height + GAP), width, height };
}

/** How many solutions a page holds, up to four, with every one of them whole and in the least size of type. */
export function solutionsThatFit(solved: Solved[], area: Area, style: Style): number {
  const fits = (perPage: number): boolean => {
    const slot = slotOf(0, perPage, area, style);
    return solved.every((one) => {
      const { notes, room } = partsOf(one, slot, style);
      return notes !== undefined && fitsIn(one.puzzle.grid, room, style);
    });
  };
  return [4, 2].find(fits) ?? 1;
}

/** A page of solutions under their heading. It has room for `perPage`, and may have fewer. */
export function solutionsPage(solved: Solved[], perPage: number, area: Area, style: Style): Page {
  const solutions = solved.flatMap((one, index) => {
    const slot = slotOf(index, perPage, area, style);
    const { caption, notes, room } = partsOf(one, slot, style);
    if (!notes) {
      const title = quoteAll([titleOf(one.puzzle, style.labels)]);
      style.onNotice?.(`the solution of ${title} has no room to list its words; put fewer solutions on a page`);
    }
    return stack(caption, gridBlock(one.puzzle, 'grey', room, style), notes ?? gap(0)).marksAt(slot.y);
  });
  return [...titleBlock(area, style).marksAt(area.y), ...solutions];
}

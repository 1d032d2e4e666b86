// The pages before a book's first puzzle.
import { type Page, PENCIL, path, stroke } from '@lab/sheet';
import { fillIn } from '../languages/labels';
import type { Puzzle } from '../puzzle';
import { type Area, type Block, gap, heading, paragraph, type Style, stack } from './style';
import { instructionFor } from './wording';

/** What a book says about itself. A text that is not given is empty. */
export interface Imprint {
  title: string;
  subtitle: string;
  author: string;
  /** The lines of the copyright page. */
  copyright: string[];
}

export function titlePage({ title, subtitle, author }: Imprint, area: Area, style: Style): Page {
  const { x, y, width, height } = area;
  const rule: Block = {
    height: 28,
    marksAt: (top: number): Page => [stroke(path`M${x + 0.4 * width} ${top + 14}h${0.2 * width}`, 1)],
  };
  const top = stack(
    heading(title || style.labels.title, width / 10, area, style),
    ...(subtitle ? [rule, heading(subtitle, width / 20, area, style)] : []),
  );
  const foot = heading(author, width / 20, area, style);
  const start = Math.min(height / 4, Math.max(0, height - top.height - foot.height) / 2);
  return [...top.marksAt(y + start), ...foot.marksAt(y + Math.max(start + top.height, 0.85 * height - foot.height))];
}

export function copyrightPage({ title, copyright }: Imprint, area: Area, style: Style): Page {
  const block = stack(...[title, ...copyright].flatMap((line) => [paragraph(line, 9, area, style), gap(4)]));
  return block.marksAt(area.y + Math.max(0, area.height - block.height));
}

/** The rules, the directions that the book uses and, if the book has solutions, where they start. */
export function instructionsPage(puzzles: Puzzle[], solutionsAt: number | undefined, area: Area, style: Style): Page {
  const { labels } = style;
  const whole = { words: puzzles.flatMap(({ words }) => words), key: puzzles.flatMap(({ key = [] }) => key) };
  const size = Math.min(14, area.width / 27);
  const texts = [instructionFor(whole, style).join(' '), ...labels.rules.split(/(?<=[.!।]) /)];
  const where = solutionsAt ? [labels.solutions, fillIn(labels.page, solutionsAt)].filter(Boolean).join(' · ') : '';
  const block = stack(
    heading(labels.instructions, area.width / 14, area, style),
    ...texts.flatMap((text) => [gap(size), paragraph(text, size, area, style)]),
    gap(2 * size),
    paragraph(where, size, area, style, { color: PENCIL }),
  );
  return block.marksAt(area.y + Math.max(0, area.height - block.height) / 4);
}

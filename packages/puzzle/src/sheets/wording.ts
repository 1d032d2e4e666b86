// What a sheet says, apart from where it says it.
import { LabError } from '@lab/core';
import { tidy } from '@lab/sheet';
import { type Direction, mirrored } from '../directions';
import { fillIn, type Labels } from '../languages/labels';
import { languageOf } from '../languages/language';
import { cellsOf } from '../letters';
import { cluesOf, type Puzzle, quoteAll } from '../puzzle';
import type { ListEntry } from './list-marks';
import type { Style } from './style';

type Wording = Pick<Style, 'list' | 'labels' | 'onNotice'>;

export const SECRET_SIGN = '★';
const NO_BREAK_SPACE = '\u00a0';

const ARROWS: Readonly<Record<Direction, string>> = {
  forward: '→',
  backward: '←',
  down: '↓',
  up: '↑',
  'down-forward': '↘',
  'down-backward': '↙',
  'up-forward': '↗',
  'up-backward': '↖',
};
/** The label for each direction, on a sheet that reads from left to right. */
const WAYS: [label: keyof Labels, directions: Direction[]][] = [
  ['across', ['forward']],
  ['down', ['down']],
  ['backwards', ['backward']],
  ['up', ['up']],
  ['diagonally', ['down-forward', 'up-forward', 'down-backward', 'up-backward']],
];

export function titleOf({ title }: Puzzle, labels: Labels): string {
  return tidy(title || '') || labels.title;
}

/** Joins texts with the comma of their script. */
export function withCommas(texts: string[]): string {
  return texts.join(texts.some((text) => /\p{sc=Arabic}/u.test(text)) ? '، ' : ', ');
}

/** Two sentences: what to do, and the directions in which the listed words run. */
export function instructionFor(
  { key, words }: Pick<Puzzle, 'key' | 'words'>,
  { labels, list, isRightToLeft }: Style,
): string[] {
  const listed = new Set(words);
  const used = new Set((key ?? []).filter(({ word }) => listed.has(word)).map(({ direction }) => direction));
  const ways = WAYS.flatMap(([label, directions]) => {
    const onGrid = isRightToLeft ? directions.map(mirrored) : directions;
    const arrows = onGrid.filter((direction) => used.has(direction)).map((direction) => ARROWS[direction]);
    return arrows.length > 0 ? [labels[label], ...arrows].filter(Boolean).join(NO_BREAK_SPACE) : [];
  });
  const task = list === 'clues' ? labels.clues : labels.find;
  return ways.length > 0 ? [task, fillIn(labels.run, withCommas(ways))] : [task];
}

/** The number of cells in each part of a word, as a crossword gives it: `(5)`, `(3, 5)`, `(4-5)`. */
function enumeration(word: string, language: string | undefined): string {
  const count = (part: string): number => cellsOf(part, language).length;
  const parts = word.split(' ').map((part) =>
    part
      .split(/\p{Pd}/u)
      .map(count)
      .filter(Boolean)
      .join('-'),
  );
  return `(${parts.filter(Boolean).join(`,${NO_BREAK_SPACE}`)})`;
}

function clueTexts(puzzle: Puzzle, { onNotice }: Wording): string[] {
  const clues = cluesOf(puzzle);
  const lacking = puzzle.words.filter((word) => !clues.get(word));
  if (lacking.length === puzzle.words.length) {
    const list = puzzle.title ? `the list ${quoteAll([puzzle.title])}` : 'the list';
    throw new LabError('no-clues', `${list} has no clues; write its lines as "otter: a river mammal"`);
  }
  if (lacking.length > 0) onNotice?.(`words that have no clue are printed as they are: ${quoteAll(lacking)}`);
  const language = languageOf(puzzle);
  return puzzle.words.map((word) => {
    const clue = tidy(clues.get(word) ?? '');
    return clue ? `${clue}${NO_BREAK_SPACE}${enumeration(tidy(word), language)}` : tidy(word);
  });
}

function numbered(texts: string[]): ListEntry[] {
  return texts.map((text, index) => ({ text, marker: `${index + 1}` }));
}

/** What a puzzle's own sheet lists. */
export function questionsOf(puzzle: Puzzle, style: Wording): ListEntry[] {
  if (style.list === 'count') return [];
  return style.list === 'clues'
    ? numbered(clueTexts(puzzle, style))
    : puzzle.words.map((word) => ({ text: tidy(word) }));
}

/** What stands under the grid, for formats without a layout: a row for each entry, after its number if it has one. */
export function listAsRows(puzzle: Puzzle, style: Wording): string[][] {
  if (style.list === 'count') return [[fillIn(style.labels.count, puzzle.words.length)]];
  return questionsOf(puzzle, style).map(({ text, marker }) => [...(marker ? [marker] : []), tidy(text)]);
}

/** What a key lists: the words, with the numbers of their clues, and then the secret ones. */
export function answersOf({ words, secret }: Puzzle, { list }: Style): ListEntry[] {
  const listed = list === 'clues' ? numbered(words.map(tidy)) : words.map((word) => ({ text: tidy(word) }));
  return [...listed, ...(secret || []).map((word) => ({ text: tidy(word), marker: SECRET_SIGN }))];
}

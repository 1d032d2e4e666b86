import { LabError } from '@lab/core';
import { conform } from '@lab/core/options';
import { PUZZLE } from '../arguments';
import { languageOf } from '../languages/language';
import { checkGridFor, checkWordCount, cluesOf, type Placement, type Puzzle, pathOf, quoteAll } from '../puzzle';
import { findWords } from '../solver/solve';
import type { SheetOptions } from './options';

interface Find {
  placement: Placement;
  /** Its cells, numbered in reading order. */
  cells: number[];
}

const MAX_PRINTED_SIDE = 200;
const MAX_LOOPED_LETTERS = 200_000;

function findAll({ grid, words, secret, language }: Puzzle): Find[] {
  const finds: Find[] = [];
  let letters = 0;
  for (const placement of findWords(grid, words.concat(secret || []), { language })) {
    const cells = pathOf(placement).map(({ row, column }) => row * grid[0].length + column);
    finds.push({ placement, cells });
    letters += cells.length;
    if (letters > MAX_LOOPED_LETTERS) {
      throw new LabError('too-large', 'the words occur too often for an answer key, whose limit is 200,000 letters');
    }
  }
  return finds;
}

/** Names a stretch of the grid by its ends. */
function spanOf(cells: number[]): string {
  return `${cells[0]} ${cells.at(-1)}`;
}

/** Leaves out a word's copies inside longer words, as `sun` in `sunflower`, if it has a place of its own. */
function ownPlaces(finds: Find[]): Placement[] {
  // Any number of words may share their letters, as `co-op` and `coop` do, so each stretch is looked at only once.
  const spans = [...new Map(finds.map(({ cells }) => [spanOf(cells), cells])).values()];
  // For each cell, the stretches that cover it.
  const covering: number[][][] = [];
  for (const cells of spans) {
    for (const cell of cells) {
      covering[cell] ??= [];
      covering[cell].push(cells);
    }
  }
  const isInside = (cells: number[]): boolean =>
    covering[cells[0]].some((host) => host.length > cells.length && host.includes(cells[cells.length - 1]));
  const inner = new Set(spans.filter(isInside).map(spanOf));
  const own = new Set(finds.filter(({ cells }) => !inner.has(spanOf(cells))));
  const housed = new Set([...own].map(({ placement }) => placement.word));
  return finds.filter((find) => own.has(find) || !housed.has(find.placement.word)).map(({ placement }) => placement);
}

/** The puzzle with its words in the order of its sheet. Clues go by their own wording, which hints at no answer. */
export function inListOrder(puzzle: Puzzle, { sort, list }: SheetOptions): Puzzle {
  if (!sort) return puzzle;
  const { compare } = new Intl.Collator([languageOf(puzzle) ?? 'en', 'en'], { numeric: true });
  const clues = cluesOf(list === 'clues' ? puzzle : {});
  return { ...puzzle, words: puzzle.words.toSorted((a, b) => compare(clues.get(a) || a, clues.get(b) || b)) };
}

/** The puzzle with its key, which is found by solving it if need be. Warns of what would spoil the sheet. */
export function withKey(given: Puzzle, options: SheetOptions): Puzzle {
  conform('puzzle', PUZZLE, given);
  const puzzle = inListOrder(given, options);
  const { grid, words } = puzzle;
  checkGridFor('for a sheet', MAX_PRINTED_SIDE, grid);
  checkWordCount(words.length);
  if (puzzle.key) return puzzle;
  const key = ownPlaces(findAll(puzzle));
  const found = new Set(key.map(({ word }) => word));
  const missing = words.filter((word) => !found.has(word));
  if (missing.length > 0) options.onNotice?.(`the list has words that are not in the grid: ${quoteAll(missing)}`);
  return { ...puzzle, key };
}
